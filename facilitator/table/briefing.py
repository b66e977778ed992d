"""What a new table is told. It comes a little at a time, between the questions that seat them."""

from facilitator.core.lines import Line
from facilitator.table import answers
from facilitator.table.data import say
from facilitator.table.play import Play


def next_part(play: Play, *, last: bool) -> list[Line]:
    """For the step that is being made. The `last` one has all that is left."""
    parts = [
        [say("safe_word.how")],
        [say("safe_word.honest")],
        [say("opening.offers_keeping" if answers.keeping(play) else "opening.offers")],
    ]
    done = len(play.steps)
    due = [line for part in parts[done : None if last else done + 1] for line in part]
    return [*due, *answers.reminder(play)] if last else due

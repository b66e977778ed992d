"""Answers and scenes, for a table that has chosen to keep them."""

from collections.abc import Iterator

from facilitator.core.game import STORY
from facilitator.core.lines import Line, Seat, Story, line
from facilitator.core.numbers import cardinal
from facilitator.core.text import words
from facilitator.core.views import Keepsake
from facilitator.table.data import say
from facilitator.table.play import KeptAnswer, Play

OPTION = "keep_answers"
RECALLED = 2  # in a recap


def keeping(play: Play) -> bool:
    return play.options[OPTION] == "on"


def narrating(play: Play) -> bool:
    """Whether what the players say now is an answer or a scene."""
    return not play.question and not play.allows(STORY) and play.talk() is not None


def of_this_moment(play: Play) -> list[KeptAnswer]:
    return [answer for answer in play.kept_answers if answer.moment == play.moment]


def reminder(play: Play) -> list[Line]:
    """Nobody should be recorded without knowing it."""
    return [say("answers.keeping")] if keeping(play) and not play.over else []


def lately(play: Play) -> Iterator[Line]:
    firsts = {answer.moment: answer for answer in reversed(play.kept_answers)}
    for moment in sorted(firsts)[-RECALLED:]:
        talk, story = firsts[moment].talk, Story(firsts[moment].story, excerpt=True)
        who = line(Seat(talk.seat)) if talk.seat else line("You")
        lead_in = talk.recalled or say("answers.said", question=talk.question, who=who)
        yield say("answers.recalled", lead_in=lead_in, story=story)


def keepsakes(play: Play, taken: int) -> Iterator[Keepsake]:
    """They are numbered after the `taken` answers that the game itself keeps."""
    last_of = {answer.talk.seat: answer for answer in play.kept_answers}
    for number, answer in enumerate(play.kept_answers, taken + 1):
        aliases = ["the last answer", "my last answer"] if answer is play.kept_answers[-1] else []
        if answer.talk.seat and answer is last_of[answer.talk.seat]:
            names = {words(play.seats[answer.talk.seat].name), f"player {cardinal(answer.talk.seat)}"}
            aliases += [f"{name}'s [last] answer" for name in sorted(names)]
        yield Keepsake(f"answer {cardinal(number)}", (answer.story,), tuple(aliases))

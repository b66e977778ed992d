"""The table's own steps, apart from seating: notes, options and ending by agreement."""

from collections.abc import Mapping

from facilitator.core.events import OptionChosen
from facilitator.core.game import END
from facilitator.core.intents import Intent, Refusal
from facilitator.core.phrases import Choices, Option
from facilitator.table import answers, players
from facilitator.table.data import PHRASES, say
from facilitator.table.events import Asked, NoteTaken, Settled, TopicsKeptOut
from facilitator.table.play import Doings, Play


def note(play: Play, intent: Intent) -> Doings:
    return _ask(play, "note")


def keep_out(play: Play, intent: Intent) -> Doings:
    return _ask(play, "topics")


def end(play: Play, intent: Intent) -> Doings:
    require_ending(play)
    return _ask(play, "end")


def require_ending(play: Play) -> None:
    if not play.allows(END):
        raise Refusal(say("already_over" if play.over else "not_begun"))


def ended(play: Play) -> Doings:
    while play.asking:
        yield Settled()
    yield from play.move(Intent(END))


def noted(play: Play, story: int) -> Doings:
    yield from (Settled(), NoteTaken(len(play.notes) + 1, story))
    yield say("notes.taken", number=len(play.notes))


def kept_out(play: Play, story: int) -> Doings:
    yield from (TopicsKeptOut(story), say("topics.taken"))


def choices(options: Mapping[str, Option]) -> Choices:
    return {
        f"{name}={value}": said for name, option in options.items() for value, said in option.choices.items()
    }


def choose(play: Play, intent: Intent) -> Doings:
    option, value = intent.word("choice").split("=")
    if play.options[option] == value:
        raise Refusal(say("options.already"))
    if option in PHRASES.options:
        yield say(f"options.{option}.{value}")
    yield OptionChosen(option, value)
    if option != answers.OPTION:
        yield from play.adjust()


def _ask(play: Play, question: str) -> Doings:
    if question in play.asking:
        raise Refusal(say("one_at_a_time"))
    yield Asked(question)


STEPS = {
    step.__name__: step
    for step in (
        note,
        keep_out,
        end,
        choose,
        players.add_player,
        players.rename,
        players.away,
        players.stand_in,
        players.back,
    )
}

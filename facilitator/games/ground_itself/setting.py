"""The book's "Getting started": the setting, and the unit of time."""

from facilitator.core.intents import Refusal
from facilitator.core.lines import Lines
from facilitator.core.phases import STAY, STORY, Doings, Move, Phase
from facilitator.games.kit.dice import own_dice, require_die, rolling
from facilitator.games.kit.guidance import guidance
from facilitator.games.kit.turns import EVERYONE, addressed, if_absent, once_round, whole_table

from . import events
from .asking import talk_of
from .data import say
from .establishing import deal
from .gaps import UNITS
from .place import Place

WELCOME = Phase(
    "welcome",
    asks=[say("welcome.premise"), say("welcome.begin")],
    moves={"begin": Move(once_round, to="setting", offers="begin", answer=True, also=("next",))},
    skip="begin",
)


def idea(place: Place) -> str:
    return "first" if place.turn == place.table.seats.after(EVERYONE) else "add"


def ask_for_ideas(place: Place) -> Lines:
    yield say(f"setting.{idea(place)}", player=addressed(place))
    if idea(place) == "first":
        yield say("hint.pass")


SETTING = Phase(
    "setting",
    asks=ask_for_ideas,
    moves={"next": Move(once_round, to=("summary", STAY), offers="next")},
    skip="next",
    adjust=Move(if_absent(once_round), to=("summary", STAY)),
    talk=lambda place: talk_of(say(f"talk.{idea(place)}"), place.turn, say("recalled.setting")),
    commands=guidance(say, lambda place: f"setting.{idea(place)}"),
)


def describe(place: Place, story: int) -> Doings:
    yield events.PlaceDescribed(story)
    yield from do_without_a_unit(place)


def do_without_a_unit(place: Place) -> Doings:
    """With variable spans, each gap rolls its own."""
    if place.variable_spans:
        yield from deal(place)


SUMMARY = Phase(
    "summary",
    when=whole_table,
    asks=say("summary"),
    moves={STORY: Move(describe, to=("choosing", "unit"))},
    skip=STORY,
)


def roll_unit(place: Place) -> Doings:
    return set_unit(place, place.table.chance.roll("time unit", place.unit_rolls))


def set_unit(place: Place, pips: int, second: int | None = None) -> Doings:
    if second is not None:
        raise Refusal(say("refuse.one_die"))
    require_die(pips, say("refuse.die"))
    yield events.UnitRolled(pips, UNITS[pips - 1])
    yield say("unit.rolled", roll=pips, unit=place.unit)
    yield say(f"unit.now.{place.unit}")


UNIT = Phase(
    "unit",
    when=own_dice,  # to roll again; the box just rolls
    asks=lambda place: say("unit.ask_own" if own_dice(place) else "unit.ask"),
    moves=rolling(roll_unit, set_unit, to="unit_rolled"),
    skip="roll",
    adjust=Move(do_without_a_unit, to=("choosing", STAY)),
)


def roll_again(place: Place) -> Doings:
    if not own_dice(place):
        yield from roll_unit(place)


UNIT_ROLLED = Phase(
    "unit_rolled",
    asks=lambda place: say("unit.keep", unit=place.unit),
    moves={
        "keep": Move(deal, to="choosing", offers="keep it", answer=True, also=("next",)),
        "yes": Move(deal, to="choosing", answer=True),
        "roll_again": Move(roll_again, to=("unit", STAY), offers="roll again", answer=True),
        "no": Move(roll_again, to=("unit", STAY), answer=True),
        "rolled": Move(set_unit),
    },
    skip="keep",
    adjust=UNIT.adjust,
)

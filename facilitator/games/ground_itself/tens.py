"""The book's "Tens", "After every cycle" and "Ending the game"."""

from facilitator.core.intents import Offer, Offers, Refusal
from facilitator.core.lines import Line, Lines, listed
from facilitator.core.numbers import ordinal
from facilitator.core.phases import OVER, STAY, Doings, Move, Phase, in_order, nothing, why_not
from facilitator.games.kit.dice import own_dice, require_die, rolling
from facilitator.games.kit.endings import END_AT_ONCE, end_game, over
from facilitator.games.kit.guidance import guidance
from facilitator.games.kit.turns import NEIGHBOUR_COVERS, addressed

from . import events
from .asking import ABOUT_THE_QUESTION, answering, present_question, unanswered
from .cards import CYCLES, TEN
from .data import say
from .gaps import UNITS, distance, span
from .place import Place
from .questions import QUESTIONS, TEN_QUESTIONS

# Its player picks one of six questions, and none can be picked twice.


def unused(place: Place) -> dict[str, str]:
    """Each with its title."""
    used = {moment.question for moment in place.moments}
    return {question: QUESTIONS[question].title for question in TEN_QUESTIONS if question not in used}


def ask_which_question(place: Place) -> Lines:
    yield say("ten.drawn", player=addressed(place), nth=ordinal(place.tens))
    yield say("ten.choose", titles=listed(unused(place).values(), "or"))
    if place.tens == 1:
        yield say("hint.preview_ten", title=next(iter(unused(place).values())))


def titles(place: Place) -> Offers:
    return (Offer("pick", f"choose {title}", slots={"ten": ten}) for ten, title in unused(place).items())


def pick(place: Place, ten: str) -> Doings:
    if ten not in unused(place):
        raise Refusal(say("refuse.used", title=QUESTIONS[ten].title))
    yield events.TenChosen(ten, place.turn)


TEN_CHOICE = Phase(
    "ten_choice",
    when=lambda place: place.drawn[-1].rank == TEN,
    asks=ask_which_question,
    moves={"pick": Move(pick, to="ten_question", offers=titles, answer=True)},
    skip=unanswered(nothing, to="gap_roll"),
    adjust=NEIGHBOUR_COVERS,
    out_of_turn=why_not(say("refuse.ten"), "focus", "move_on"),
    commands=guidance(say, lambda _: "ten_choice", title=lambda place: next(iter(unused(place).values()))),
)

# They answer it, and roll a die: the gap is that many units. With variable spans, a first die gives the unit.


def lacks_unit(place: Place) -> bool:
    return place.variable_spans and not place.gap_unit


def roll_gap(place: Place) -> Doings:
    if lacks_unit(place):
        yield from count_die(place, place.table.chance.roll("gap unit", place.tens))
    yield from count_die(place, place.table.chance.roll("gap", place.tens))


def report_gap(place: Place, pips: int, second: int | None = None) -> Doings:
    if second is not None and not lacks_unit(place):
        raise Refusal(say("refuse.one_die"))
    for die in (pips,) if second is None else (pips, second):
        yield from count_die(place, die)


def count_die(place: Place, pips: int) -> Doings:
    require_die(pips, say("refuse.die"))
    if lacks_unit(place):
        yield events.GapUnitRolled(pips, UNITS[pips - 1])
        yield say("gap.unit", roll=pips, unit=place.gap_unit)
    else:
        yield events.GapRolled(pips, place.gap_unit or place.unit)
        yield say("gap.rolled", roll=pips)


def finish_answer(place: Place) -> Doings:
    return () if own_dice(place) else roll_gap(place)


ROLLED = ("direction", "gap_roll")

TEN_QUESTION = Phase(
    "ten_question",
    asks=lambda place: [*present_question(place), say("hint.answer" if own_dice(place) else "hint.ten")],
    moves={
        "roll": Move(roll_gap, to="direction", offers="roll the gap", aside=own_dice),
        "next": Move(finish_answer, to=ROLLED, offers="next", offered=own_dice),
        "rolled": Move(report_gap, to=ROLLED),
    },
    skip=TEN_CHOICE.skip,
    talk=answering,
    commands=ABOUT_THE_QUESTION,
    adjust=NEIGHBOUR_COVERS,
    out_of_turn=TEN_CHOICE.out_of_turn,
)


def ask_for_die(place: Place) -> Line:
    own = "ask_unit" if lacks_unit(place) else "ask_count" if place.variable_spans else "ask_own"
    return say(f"gap.{own if own_dice(place) else 'ask'}", player=addressed(place))


def insist_on_die(place: Place) -> Doings:
    if own_dice(place):
        raise Refusal(ask_for_die(place))
    return roll_gap(place)


GAP_ROLL = Phase(
    "gap_roll",
    asks=ask_for_die,
    moves={
        **rolling(roll_gap, report_gap, ROLLED, "roll the gap"),
        "next": Move(insist_on_die, to="direction"),
    },
    skip="roll",
    adjust=NEIGHBOUR_COVERS,
    detour=True,
)

# They choose forward or backward, and a new cycle begins there.


WAYS = [Offer("travel", f"go {way}", slots={"direction": way}) for way in ("forward", "backward")]


def travel(place: Place, direction: str = "forward") -> Doings:
    yield say(f"gap.{direction}", span=span(place.gap_roll, place.gap_unit))
    yield events.GapCrossed(place.gap_roll, place.gap_unit, direction)
    if len(place.cycles) > 2:
        yield say("gap.distance", distance=distance(place.cycles[-1].gaps))


DIRECTION = Phase(
    "direction",
    when=lambda place: place.gap_roll,
    asks=lambda place: say("gap.direction", span=span(place.gap_roll, place.gap_unit).capitalize()),
    moves={"travel": Move(travel, to="interlude", offers=WAYS, answer=True)},
    skip="travel",
    adjust=NEIGHBOUR_COVERS,
)

# After a break, everyone answers three questions: who remains, how it looks, and what it is called.


def next_change(place: Place) -> Doings:
    if not place.changes_asked:
        yield say("changes.begin")
    yield events.ChangeAsked(place.changes_asked + 1)


INTERLUDE = Phase(
    "interlude",
    asks=say("interlude"),
    moves={"reconvene": Move(next_change, to="changes", offers="carry on", answer=True, also=("next",))},
    skip="reconvene",
)

CHANGES = Phase(
    "changes",
    asks=lambda place: [*present_question(place), say("hint.answer")],
    moves={"next": Move(next_change, to=("renaming", STAY), offers="next")},
    skip=unanswered(next_change, to=("renaming", STAY)),
    talk=answering,
    commands=ABOUT_THE_QUESTION,
)


# The fourth ten has no question of its own, and no gap. One last question is for everyone.


def close_on_the_fourth(place: Place) -> Doings:
    if place.tens == CYCLES:
        yield say("closing.fourth", player=addressed(place))
        yield events.ClosingAsked()


BY_AGREEMENT = Move(in_order(events.ClosingAsked()), to="closing")

CLOSING = Phase(
    "closing",
    when=lambda place: place.closing,
    asks=lambda place: [say("closing.together"), *present_question(place), say("closing.finish")],
    moves={"next": Move(end_game, to=OVER, offers="we're finished")},
    skip=unanswered(end_game, to=OVER),
    talk=answering,
    commands=ABOUT_THE_QUESTION,
    end=END_AT_ONCE,
)

FAREWELL = over(say("over"))

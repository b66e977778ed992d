"""A die that the box rolls, or that the table rolls and reports."""

from collections.abc import Callable

from facilitator.core.game import GameState
from facilitator.core.intents import Offer, Refusal
from facilitator.core.lines import Line
from facilitator.core.numbers import cardinal
from facilitator.core.phases import Doings, Leads, Move

PIPS = range(1, 7)
REPORTS = [Offer("rolled", f"I rolled a {cardinal(pips)}", slots={"pips": pips}) for pips in PIPS]


def own_dice(state: GameState) -> bool:
    return state.table.options["dice"] == "table"


def require_die(pips: int, otherwise: Line) -> None:
    if pips not in PIPS:
        raise Refusal(otherwise)


def rolling(
    roll: Callable[..., Doings], rolled: Callable[..., Doings], to: Leads, phrase: str = "roll the die"
) -> dict[str, Move]:
    """Both are always legal, but the box offers and listens for the one that suits the table's dice."""
    return {
        "roll": Move(roll, to, offers=phrase, aside=own_dice, answer=lambda state: not own_dice(state)),
        "rolled": Move(rolled, to, offers=REPORTS, offered=own_dice, answer=own_dice),
    }

"""Whose turn it is, and who takes it when they are away."""

from collections.abc import Callable
from typing import TypeVar

from facilitator.core.events import Event
from facilitator.core.game import GameState
from facilitator.core.lines import Line
from facilitator.core.phases import Doings, Move

EVERYONE = 0
S = TypeVar("S", bound=GameState)


class TurnPassed(Event, name="turn_passed"):
    player: int | None  # None for the whole table


class TurnCovered(Event, name="turn_covered"):
    """A neighbour finishes the turn of a player who has left, or hands it back. They keep their own too."""

    player: int


def addressed(state: GameState) -> Line:
    """As in "Ana", or "Ben, for Ana"."""
    return state.table.seats.call(state.turn)


def whole_table(state: GameState) -> bool:
    return state.turn == EVERYONE


def has_left(state: GameState) -> bool:
    """Whether the turn is with a seat that nobody plays."""
    return not whole_table(state) and not state.table.seats.plays(state.turn)


def covering(state: GameState, seat: int) -> int:
    """The seat itself, or its neighbour on the left while nobody plays for it."""
    return seat if state.table.seats.plays(seat) else state.table.seats.after(seat)


def pass_left(state: GameState) -> Doings:
    yield TurnPassed(state.table.seats.after(state.turn))


def once_round(state: GameState) -> Doings:
    """As `pass_left`, but from the last seat the turn goes back to the whole table."""
    return pass_left(state) if state.table.seats.after(state.turn) > state.turn else [TurnPassed(None)]


def if_absent(then: Callable[[S], Doings]) -> Callable[[S], Doings]:
    """For an `adjust`: do this when the player whose turn it is has left."""
    return lambda state: then(state) if has_left(state) else ()


# For a turn that is too far along to pass over.
NEIGHBOUR_COVERS = Move(lambda state: [TurnCovered(covering(state, state.turn))] if has_left(state) else ())

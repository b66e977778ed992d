"""Whose turn comes next, and who has the floor while its owner is away."""

from facilitator.core.phases import Doings, Move
from facilitator.games.kit.turns import TurnPassed, covering

from . import events
from .history import History

NEW_TURN = ("round_over", "home_year", "keep_or_retire")
THIS_TURN = (*NEW_TURN, "resolving", "destination")


def next_turn(history: History) -> Doings:
    seat = history.table.seats.after(history.traveller)
    yield events.RoundEnded(history.rounds + 1) if seat in history.had_turn else TurnPassed(seat)


def back_to_the_turn(history: History) -> Doings:
    """Between trips, where the traveller may have left, or come back."""
    if not history.table.seats.plays(history.traveller):
        yield from next_turn(history)
    elif history.turn != history.traveller:
        yield events.FloorGiven(history.traveller)


def owner(history: History) -> int:
    """Whose scene, trip or epilogue this is, whether or not they are here."""
    if history.closing:
        return history.closing.player
    if card := history.draft or history.staged:
        return card.author
    return history.traveller or history.turn


def give_floor(history: History) -> Doings:
    if (seat := covering(history, owner(history))) != history.turn:
        yield events.FloorGiven(seat)


BACK_TO_THE_TURN = Move(back_to_the_turn, to=THIS_TURN)
NEIGHBOUR_HAS_FLOOR = Move(give_floor)

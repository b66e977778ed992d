"""Facts that any game may use."""

from facilitator.core.events import Event


class TurnPassed(Event, name="turn_passed"):
    player: int | None  # None for the whole table


class TurnCovered(Event, name="turn_covered"):
    """A neighbour finishes the turn of a player who has left, or hands it back. They keep their own too."""

    player: int


class GameEnded(Event, name="game_ended"):
    pass

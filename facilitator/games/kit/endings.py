"""The last move of a game, and the phase that it leads to."""

from facilitator.core.events import Event
from facilitator.core.game import GameState
from facilitator.core.lines import Line
from facilitator.core.phases import OVER, Doings, Move, Phase


class GameEnded(Event, name="game_ended"):
    pass


def end_game(state: GameState) -> Doings:
    yield GameEnded()


def over(*farewell: Line) -> Phase:
    """It takes no move. The farewell is its prompt."""
    return Phase(OVER, when=lambda state: state.ended, asks=farewell)


END_AT_ONCE = Move(end_game, to=OVER)

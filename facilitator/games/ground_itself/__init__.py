"""The Ground Itself, by Everest Pipkin: one place, seen across four cycles of time."""

from facilitator.core.game import Game
from facilitator.games.ground_itself.game import GroundItself

GAME = Game.of(GroundItself)

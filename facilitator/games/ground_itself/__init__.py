"""The Ground Itself, by Everest Pipkin: one place, seen across four cycles of time."""

from facilitator.games.ground_itself.game import GroundItself

GAME = GroundItself

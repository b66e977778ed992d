"""Timelines: every player is Jamie Titor, inventor of time travel, and has something to put right."""

from facilitator.core.game import Game
from facilitator.games.timelines.game import Timelines

GAME = Game.of(Timelines)

"""Timelines: every player is Jamie Titor, inventor of time travel, and has something to put right."""

from facilitator.games.chained import game_of
from facilitator.games.timelines.game import Timelines

GAME = game_of(Timelines)

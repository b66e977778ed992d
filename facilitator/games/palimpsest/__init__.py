"""Palimpsest, by Paul Beakley: three time travellers fight over five minutes in a park."""

from facilitator.core.game import Game
from facilitator.games.palimpsest.game import Palimpsest

GAME = Game.of(Palimpsest)

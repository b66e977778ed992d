"""Palimpsest, by Paul Beakley: three time travellers fight over five minutes in a park."""

from facilitator.games.chained import game_of
from facilitator.games.palimpsest.game import Palimpsest

GAME = game_of(Palimpsest)

"""Palimpsest, by Paul Beakley: three time travellers fight over five minutes in a park."""

from facilitator.games.palimpsest.game import Palimpsest

GAME = Palimpsest

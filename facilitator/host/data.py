"""The phrases and lines that concern the box itself, and not the game."""

from facilitator.core.lines import Script
from facilitator.core.phrases import Phrases

PHRASES = Phrases.load("facilitator.host")
say = Script("facilitator.host")

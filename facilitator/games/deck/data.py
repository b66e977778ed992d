"""The game's phrases and lines."""

from facilitator.core.lines import Script
from facilitator.core.phrases import Phrases

PHRASES = Phrases.load(__package__)
say = Script(__package__)

"""The phrases and lines of the screenless box."""

from facilitator.core.lines import Script
from facilitator.core.phrases import Phrases

PHRASES = Phrases.load("facilitator.box")
say = Script("facilitator.box")

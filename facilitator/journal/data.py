"""The phrases and lines for saving the journal."""

from facilitator.core.lines import Script
from facilitator.core.phrases import Phrases

PHRASES = Phrases.load("facilitator.journal")
say = Script("facilitator.journal")

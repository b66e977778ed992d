"""The table's own phrases and lines."""

from facilitator.core.lines import Script
from facilitator.core.phrases import Phrases

PHRASES = Phrases.load("facilitator.table")
say = Script("facilitator.table")

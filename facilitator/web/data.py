"""The page's phrases and lines."""

from facilitator.core.lines import Script
from facilitator.core.phrases import Phrases

PHRASES = Phrases.load("facilitator.web")
say = Script("facilitator.web")

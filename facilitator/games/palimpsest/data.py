"""The game's phrases and lines."""

from facilitator.core.intents import Refusal
from facilitator.core.lines import Script, Value
from facilitator.core.phrases import Phrases

PHRASES = Phrases.load(__package__)
say = Script(__package__)


def refusal(key: str, /, **values: Value) -> Refusal:
    return Refusal(say(f"refuse.{key}", **values))

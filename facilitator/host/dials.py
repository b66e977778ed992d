"""The settings that a table changes by asking."""

from collections.abc import Sequence
from typing import Any

from facilitator.core.errors import UserError
from facilitator.core.intents import Intent
from facilitator.core.lines import Line
from facilitator.host.data import say
from facilitator.store.settings import SPEEDS, VERBOSITIES, VOLUMES, Settings, remember

_DIALS = {
    "faster": ("speed", +1),
    "slower": ("speed", -1),
    "louder": ("volume", +1),
    "quieter": ("volume", -1),
    "say_more": ("verbosity", +1),
    "say_less": ("verbosity", -1),
}
NAMES = (*_DIALS, "add_word", "only_word")


def turn(settings: Settings, intent: Intent) -> tuple[Settings, list[Line]]:
    value: Any
    if intent.name in _DIALS:
        name, way = _DIALS[intent.name]
        value = _next_notch(name, getattr(settings, name), way)
        if value is None:
            return settings, [say("setting.limit")]
        lines = [say(f"setting.{intent.name}")]
    else:
        kept = settings.safe_words if intent.name == "add_word" else ()
        name, value, lines = "safe_words", (*kept, intent.word("spare_word")), [say("setting.words")]
    try:
        settings = settings.changed(**{name: value})
    except UserError as error:
        return settings, [say("plain", words=str(error))]
    if name == "safe_words":
        return settings, lines  # these belong to this table, and are kept with its game
    try:
        remember(**{name: value})
    except UserError:
        lines.append(say("setting.forgotten"))
    return settings, lines


def _next_notch(name: str, value: Any, way: int) -> Any:
    notches: Sequence[Any]
    if name == "verbosity":
        notches = VERBOSITIES[::way]
        notches = notches[notches.index(value) + 1 :]
    else:
        notches = [n for n in (SPEEDS if name == "speed" else VOLUMES)[::way] if (n - value) * way > 0]
    return notches[0] if notches else None

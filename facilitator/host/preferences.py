"""The settings that a table changes by asking, a notch at a time."""

from collections.abc import Sequence
from typing import Any

from facilitator.core.errors import UserError
from facilitator.core.lines import Line
from facilitator.host.data import say
from facilitator.store.settings import SPEEDS, VERBOSITIES, VOLUMES, Settings, remember

NUDGES = {
    "faster": ("speed", +1),
    "slower": ("speed", -1),
    "louder": ("volume", +1),
    "quieter": ("volume", -1),
    "say_more": ("verbosity", +1),
    "say_less": ("verbosity", -1),
}


def nudge(settings: Settings, command: str) -> tuple[Settings, list[Line]]:
    name, way = NUDGES[command]
    value = _next_notch(name, getattr(settings, name), way)
    if value is None:
        return settings, [say("setting.limit")]
    lines = [say(f"setting.{command}")]
    try:
        remember(**{name: value})
    except UserError:
        lines.append(say("setting.forgotten"))
    return settings.changed(**{name: value}), lines


def _next_notch(name: str, value: Any, way: int) -> Any:
    notches: Sequence[Any]
    if name == "verbosity":
        notches = VERBOSITIES[::way]
        notches = notches[notches.index(value) + 1 :]
    else:
        notches = [n for n in (SPEEDS if name == "speed" else VOLUMES)[::way] if (n - value) * way > 0]
    return notches[0] if notches else None

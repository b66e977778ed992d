"""What the box says. A line points to names and story, so that either can be a recording, or erased."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from facilitator.core.data import read_data
from facilitator.core.numbers import cardinal


@dataclass(frozen=True)
class Seat:
    """A player's name. Seats count from 1."""

    number: int
    spelt: bool = False  # followed by its letters, if the box has only heard it


@dataclass(frozen=True)
class Story:
    """Something that the table recorded or typed. It may be blank: skipped, or erased."""

    id: int
    excerpt: bool = False  # only its first seconds, or words


@dataclass(frozen=True)
class Command:
    """A phrase to say to the box: spoken with the wake word before it, written in quotation marks."""

    phrase: str


@dataclass(frozen=True)
class Wording:
    """A word that depends on how this table plays."""

    key: str


WORDINGS = frozenset({"say", "Say", "safe_words", "wake_word", "button", "or_press"})

Part = str | Seat | Story | Command | Wording


@dataclass(frozen=True)
class Line:
    parts: tuple[Part, ...]
    typed: tuple[Part, ...] | None = None  # what a table that types reads instead; empty for nothing
    hint: str | None = None  # lines that share a hint are said only the first few times
    unless_blank: bool = False  # left out when story in it is blank
    cue: int | None = None  # comes back as Intent.cue when a player speaks during or after this line
    gap: float = 0.0  # extra seconds of silence after it


Value = Part | int | Line
Lines = Iterator[Line]


def line(*values: Value) -> Line:
    """The values end to end, with numbers in words."""
    parts: list[Part] = []
    for value in values:
        if isinstance(value, Line):
            parts += value.parts
        else:
            parts.append(cardinal(value) if isinstance(value, int) else value)
    return Line(tuple(part for part in parts if part != ""))


def listed(values: Iterable[Value], last: str = "and") -> Line:
    """As in "a, b, and c"."""
    items = list(values)
    if len(items) <= 2:
        return line(*items) if len(items) < 2 else line(items[0], f" {last} ", items[1])
    return line(*(line(item, ", ") for item in items[:-1]), f"{last} ", items[-1])


class Script:
    """A package's `lines.yaml`, or a mapping of the same shape. Nested keys join with dots.

    In a template `{name}` is a value or one of WORDINGS, and `<next>` is a Command. An entry is a
    template, or a mapping with `text` and any of `typed`, `hint` and `unless_blank`.
    """

    def __init__(self, source: str | Mapping[str, Any]) -> None:
        self._entries = dict(_flatten(read_data(source, "lines.yaml") if isinstance(source, str) else source))

    def __contains__(self, key: str) -> bool:
        return key in self._entries

    def __call__(self, key: str, /, **values: Value) -> Line:
        entry = self._entries[key]
        return Line(
            _fill(entry["text"], values),
            typed=_fill(entry["typed"], values) if "typed" in entry else None,
            hint=key if "hint" in entry else None,
            unless_blank="unless_blank" in entry,
        )

    @staticmethod
    def template(text: str) -> Line:
        """A line from a template that is kept elsewhere and takes no values."""
        return Line(_fill(text, {}))

    def fixed(self) -> Iterator[Line]:
        """The lines that take no values, which a slow voice can render ahead. Help is seldom asked for."""
        for key, entry in self._entries.items():
            if key.startswith(("example.", "meaning.")):
                continue
            if WORDINGS.issuperset(re.findall(r"\{(\w+)\}", entry["text"] + entry.get("typed", ""))):
                yield self(key)


def _flatten(data: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Mapping[str, str]]]:
    for key, value in data.items():
        if isinstance(value, str):
            yield prefix + key, {"text": value}
        elif "text" in value:
            yield prefix + key, value
        else:
            yield from _flatten(value, f"{prefix}{key}.")


def _fill(template: str, values: Mapping[str, Value]) -> tuple[Part, ...]:
    filled: list[Value] = []
    for piece in re.split(r"(\{\w+\}|<[^<>]+>)", template):
        name = piece[1:-1]
        if piece.startswith("<"):
            filled.append(Command("".join(str(part) for part in _fill(name, values))))
        elif piece.startswith("{"):
            filled.append(Wording(name) if name in WORDINGS else values[name])
        else:
            filled.append(piece)
    return line(*filled).parts

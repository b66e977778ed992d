"""How a game describes itself to the page and the journal, which know no game by name."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from facilitator.core.lines import Line, Script, Value


@dataclass(frozen=True)
class Meter:
    """A count that matters, such as the tens drawn."""

    label: str
    value: int
    out_of: int | None = None
    note: str = ""


@dataclass(frozen=True)
class Die:
    face: int
    sides: int = 6


@dataclass(frozen=True)
class Roll:
    label: str
    dice: tuple[Die, ...]


@dataclass(frozen=True)
class Tile:
    """A cycle, an event, a card or a character."""

    title: Line
    body: tuple[Line, ...] = ()
    crossed_out: tuple[Line, ...] = ()  # earlier versions, oldest first
    tags: tuple[str, ...] = ()  # one that is the name of a topic can be touched, to have it explained
    current: bool = False
    face_down: bool = False
    key: str = ""  # by which a control lies on it
    remarks: tuple[Line, ...] = ()  # what the box would have the table notice, just now
    dice: tuple[Die, ...] = ()


@dataclass(frozen=True)
class Panel:
    title: str
    shape: Literal["grid", "timeline", "stack"]
    tiles: tuple[Tile, ...]


@dataclass(frozen=True)
class Picture:
    meters: tuple[Meter, ...] = ()
    panels: tuple[Panel, ...] = ()


@dataclass(frozen=True)
class Passage:
    """A piece of the journal."""

    kind: Literal[
        "chapter", "section", "prose", "question", "answer", "story", "crossed_out", "aside", "note"
    ]
    line: Line


Passages = Iterator[Passage]


def journal_entry(script: Script, key: str, /, **values: Value) -> Passages:
    """The script's `journal.<key>`, if it has one: a line for each kind of passage, told in this order."""
    for kind in ("chapter", "section", "prose", "question", "crossed_out", "story", "aside", "note"):
        if f"journal.{key}.{kind}" in script:
            yield Passage(kind, script(f"journal.{key}.{kind}", **values))


@dataclass(frozen=True)
class Keepsake:
    """Something recorded that the table can name, in order to hear it, erase it or record it again."""

    label: str  # as in "note two" or "card three"; unique in the game, and never its content
    stories: tuple[int, ...]  # every version, the present one last
    aliases: tuple[str, ...] = ()  # other plain ways to name it
    cue: int | None = None  # of the lines that read it out, so that "erase this card" finds it

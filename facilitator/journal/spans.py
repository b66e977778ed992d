"""A line as it is read, not heard: stretches of text that know whose words they are."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from facilitator.host.wording import Piece
from facilitator.store.stories import Told

UNTRANSCRIBED = "(a recording)"


@dataclass(frozen=True)
class Span:
    text: str
    story: int | None = None  # None for the box's own words, and for names
    part: int = 0
    recorded: bool = False
    rough: bool = False
    again: bool = False  # it is not the journal's first rough one, so a shorter mark will do
    label: str = ""  # what a recording is, for somebody who cannot see where it stands

    @property
    def mark(self) -> str:
        return "(rough)" if self.again else "(rough transcript)"


def spans(pieces: Sequence[Piece], story: Callable[[int], Sequence[Told]], names: set[int]) -> list[Span]:
    """`names` are the stories that hold recorded names, which come up too often to be set apart."""
    found = []
    for piece in pieces:
        parts = () if piece.story is None or piece.story in names else story(piece.story)
        if piece.part >= len(parts):
            found.append(Span(piece.text))
            continue
        if piece.part:
            found.append(Span(" "))
        found.append(told_span(parts[piece.part], piece.story, piece.part))
    return found


def told_span(told: Told, story: int | None, part: int) -> Span:
    return Span(told.text or UNTRANSCRIBED, story, part, told.recorded, told.rough and bool(told.text))

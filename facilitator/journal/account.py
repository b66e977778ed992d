"""What goes into a journal, whatever its format."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from facilitator.core.lines import Line, Seat, Story, line, listed
from facilitator.core.views import Passage
from facilitator.host.chronicles import Chronicle
from facilitator.host.wording import Manner, Wordsmith
from facilitator.journal.spans import Span, spans

_ONLY_STORY = ("story", "crossed_out", "note")
_PARAGRAPH = 240  # characters, after which a run of sentences starts a new one


@dataclass(frozen=True)
class Entry:
    kind: str  # as in Passage
    spans: Sequence[Span]


@dataclass(frozen=True)
class Account:
    title: str
    cast: str
    name_clips: Sequence[Span]
    entries: Sequence[Entry]
    ending: str
    credit: str

    @property
    def has_rough(self) -> bool:
        return any(span.rough for entry in self.entries for span in entry.spans)


def account_of(chronicle: Chronicle) -> Account:
    story = chronicle.story
    smith = Wordsmith(chronicle.seats, story, Manner(spoken=False))
    names = {player.clip for player in chronicle.seats if player.clip is not None}
    entries = [
        Entry(passage.kind, found)
        for passage in chronicle.passages
        if not _is_blank(passage, chronicle) and (found := spans(smith.pieces(passage.line), story, names))
    ]
    seats = [line(Seat(player.seat)) for player in chronicle.seats]
    clips = [
        Span(piece.text, piece.story, recorded=True)
        for seat in seats
        for piece in smith.pieces(seat)
        if piece.recorded
    ]
    return Account(
        title=chronicle.game.title,
        cast=smith.text(line("As told by ", listed(seats))) if seats else "",
        name_clips=clips,
        entries=_in_paragraphs(_in_chapters(entries)),
        ending="The end."
        if chronicle.over
        else "To be continued."
        if entries
        else "The story has yet to begin.",
        credit=f"{chronicle.game.title}, {chronicle.game.credit}.",
    )


def _is_blank(passage: Passage, chronicle: Chronicle) -> bool:
    """A passage that was there only for story which has been skipped or erased."""
    stories = _stories(passage.line)
    bare = passage.kind in _ONLY_STORY or len(stories) == len(passage.line.parts)
    return bare and bool(stories) and not any(chronicle.story(story) for story in stories)


def _stories(said: Line) -> list[int]:
    return [part.id for part in said.parts if isinstance(part, Story)]


def _in_chapters(entries: Sequence[Entry]) -> Iterator[Entry]:
    """No chapter is left empty, and no section comes before the first chapter."""
    begun = False
    for entry, following in zip(entries, [*entries[1:], None], strict=False):
        empty = following is None or following.kind == "chapter"
        if entry.kind == "chapter" and empty and all(span.story is None for span in entry.spans):
            continue
        begun = begun or entry.kind == "chapter"
        yield Entry("chapter", entry.spans) if entry.kind == "section" and not begun else entry


def _in_paragraphs(entries: Iterable[Entry]) -> list[Entry]:
    """Sentences that follow one another run together, as they would in a book."""
    joined: list[Entry] = []
    for entry in entries:
        if joined and entry.kind == "prose" and _has_room(joined[-1]):
            joined[-1] = Entry("prose", [*joined[-1].spans, Span(" "), *entry.spans])
        else:
            joined.append(entry)
    return joined


def _has_room(entry: Entry) -> bool:
    text = "".join(span.text for span in entry.spans)
    plain = all(span.story is None for span in entry.spans)
    return entry.kind == "prose" and plain and text.endswith(".") and len(text) < _PARAGRAPH

"""What goes into a journal, whatever its format."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from facilitator.core.lines import Seat, line, listed
from facilitator.core.numbers import cardinal, ordinal
from facilitator.host.chronicles import Chronicle
from facilitator.host.wording import Manner, Wordsmith
from facilitator.journal.spans import Span, spans

_PARAGRAPH = 240  # characters, after which a run of sentences starts a new one


@dataclass(frozen=True)
class Entry:
    kind: str  # as in Passage
    spans: Sequence[Span]
    teller: str = ""  # who gave an answer, unless they are only going on
    level: int = 0  # of a heading; the title's is 1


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
    smith = Wordsmith(chronicle.seats, chronicle.story, Manner(spoken=False))
    entries = list(_entries(chronicle, smith))
    seats = [line(Seat(player.seat)) for player in chronicle.seats]
    clips = [
        Span(piece.text, piece.story, recorded=True, label=f"{piece.text}'s name")
        for seat in seats
        for piece in smith.pieces(seat)
        if piece.story is not None and chronicle.story(piece.story)[0].recorded
    ]
    return Account(
        title=chronicle.game.title,
        cast=smith.text(line("As told by ", listed(seats))) if seats else "",
        name_clips=clips,
        entries=_in_paragraphs(_in_chapters(_marked_in_full_once(entries))),
        ending="The end."
        if chronicle.over
        else "To be continued."
        if entries
        else "The story has yet to begin.",
        credit=f"{chronicle.game.title}, {chronicle.game.credit}.",
    )


def _entries(chronicle: Chronicle, smith: Wordsmith) -> Iterator[Entry]:
    names = {player.clip for player in chronicle.seats if player.clip is not None}
    question = last_teller = ""
    for passage in chronicle.passages:
        said, teller = passage.line, ""
        if passage.kind == "answer" and isinstance(said.parts[0], Seat):
            said, teller = line(said.parts[-1]), smith.text(line(said.parts[0]))
        found = spans(smith.pieces(said), chronicle.story, names)
        what = ""
        if question and passage.kind in ("answer", "story"):
            what = f"{teller}'s answer to: {question}" if teller else f"Our answer to: {question}"
        if passage.kind not in ("answer", "note"):
            question = "".join(span.text for span in found) if passage.kind == "question" else ""
        if found:
            yield Entry(
                passage.kind,
                [_labelled(span, what, chronicle) for span in found],
                teller if teller != last_teller else "",
            )
        last_teller = teller


def _labelled(span: Span, what: str, chronicle: Chronicle) -> Span:
    if span.story is None or not span.recorded:
        return span
    if not what and (kept := chronicle.keepsakes.get(span.story)):
        what = kept.label[0].upper() + kept.label[1:]
        if span.story != kept.stories[-1]:
            what += f", {ordinal(kept.stories.index(span.story) + 1)} version"
    what = what or "A recording"
    return replace(span, label=f"{what} (part {cardinal(span.part + 1)})" if span.part else what)


def _marked_in_full_once(entries: Iterable[Entry]) -> Iterator[Entry]:
    again = False
    for entry in entries:
        yield replace(entry, spans=[replace(span, again=again) for span in entry.spans])
        again = again or any(span.rough for span in entry.spans)


def _in_chapters(entries: Iterable[Entry]) -> Iterator[Entry]:
    """No heading skips a level, since a screen reader finds its way by them."""
    depth = 1
    for entry in entries:
        if entry.kind == "chapter" or (entry.kind == "section" and depth == 1):
            entry, depth = replace(entry, kind="chapter", level=2), 2
        elif entry.kind == "section":
            entry, depth = replace(entry, level=3), 3
        elif entry.kind == "question":
            entry = replace(entry, level=depth + 1)
        yield entry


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

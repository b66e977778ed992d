"""Cuts a line into pieces short enough to be heard soon and rendered in little memory."""

import re
from collections.abc import Iterator

from facilitator.voice.pronunciation import pronounceable

LONGEST = 110  # characters: about six seconds of speech
_SHORTEST_CLAUSE = 20

_CLOSERS = "\"')]\u2019\u201d"
_SENTENCE_ENDS = (".", "!", "?", "\u2026")
_CLAUSE_ENDS = (",", ";", ":", "\u2013", "\u2014")

# Where to break a long sentence, best first.
_BREAKS = [
    re.compile(r"(?<=[;:\u2013\u2014]) "),
    re.compile(r"(?<=,) "),
    re.compile(r" (?=(?:and|but|or|because|when|where|which|while|who|that|if|until) )"),
    re.compile(" "),
]


def sentences(text: str) -> list[str]:
    """The text as it is said, in pieces of at most LONGEST characters.

    It is put into words first, so that no cut falls at the dot of "Dr." or inside "$5 million".
    """
    return [piece for sentence in _whole_sentences(pronounceable(text)) for piece in _clauses(sentence)]


def gap_after(piece: str) -> float:
    """The seconds of silence that a reader would leave."""
    bare = piece.rstrip(_CLOSERS)
    if bare.endswith(_SENTENCE_ENDS):
        return 0.35
    return 0.18 if bare.endswith(_CLAUSE_ENDS) else 0.08


def _whole_sentences(text: str) -> Iterator[str]:
    words: list[str] = []
    for word in text.split():
        words.append(word)
        if word.rstrip(_CLOSERS).endswith(_SENTENCE_ENDS):
            yield " ".join(words)
            words = []
    if words:
        yield " ".join(words)


def _clauses(sentence: str) -> Iterator[str]:
    start = 0
    while len(sentence) - start > LONGEST:
        end = start + _best_break(sentence[start : start + 2 * LONGEST])
        yield sentence[start:end].strip()
        start = end + (sentence[end] == " ")
    yield sentence[start:]


def _best_break(text: str) -> int:
    latest = min(LONGEST, len(text) - _SHORTEST_CLAUSE)
    for pattern in _BREAKS:
        places = [found.start() for found in pattern.finditer(text)]
        places = [place for place in places if _SHORTEST_CLAUSE <= place <= latest]
        if places:
            return min(places, key=lambda place: abs(place - len(text) / 2))
    space = text.rfind(" ", 0, LONGEST + 1)
    return space if space > 0 else LONGEST

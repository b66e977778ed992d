"""A few sentences of a pattern that between them hold every pair of words that it allows."""

import itertools
from collections.abc import Iterable

from facilitator.language.patterns import Fork, Pattern, Word

Sentence = tuple[str, ...]


def cover(pattern: Pattern) -> list[Sentence]:
    """Every first word and last word is in it too, in its place."""
    if isinstance(pattern, Word):
        return [(pattern.text,)]
    if isinstance(pattern, Fork):
        return _thinned(sentence for branch in pattern.branches for sentence in cover(branch))
    sentences: list[Sentence] = [()]
    for part in pattern.parts:
        sentences = _joined(sentences, cover(part))
    return sentences


def _joined(heads: list[Sentence], tails: list[Sentence]) -> list[Sentence]:
    if len(heads) == 1 or len(tails) == 1:
        return [head + tail for head in heads for tail in tails]
    # Each head and each tail once, and then every way that the two can meet.
    each = [heads[i % len(heads)] + tails[i % len(tails)] for i in range(max(len(heads), len(tails)))]
    endings = {head[-1:]: head for head in reversed(heads)}
    openings = {tail[:1]: tail for tail in reversed(tails)}
    meetings = [head + tail for head in endings.values() for tail in openings.values()]
    # Where one side can be left out, the other's own first or last words are the whole's.
    alone = (tails if () in endings else []) + (heads if () in openings else [])
    return _thinned([*alone, *each, *meetings])


def _thinned(sentences: Iterable[Sentence]) -> list[Sentence]:
    seen: set[tuple[str, str]] = set()
    kept = []
    for sentence in sentences:
        pairs = set(itertools.pairwise(("", *sentence, "")))
        if not pairs <= seen:
            seen |= pairs
            kept.append(sentence)
    return kept

"""Breaking a long transcript up for the eye."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from facilitator.journal.spans import Span

# About 400 to 700 characters, up to the end of a sentence if there is one, and never leaving a scrap over.
_PARAGRAPH = re.compile(r"(?:.{400,700}?[.?!]\"?|.{550,700}?\S)(?=\s.{150})|.+", re.S)


def paragraphs_of(spans: Sequence[Span]) -> list[list[Span]]:
    """Typed story is left as it was typed. Only the last of the transcripts is marked as rough."""
    paragraphs: list[list[Span]] = [[]]
    for span in spans:
        first, *rest = _stretches(span.text) if span.recorded else [span.text]
        paragraphs[-1].append(replace(span, text=first))
        paragraphs += [[replace(span, text=text)] for text in rest]
    rough = [(paragraph, at) for paragraph in paragraphs for at, span in enumerate(paragraph) if span.rough]
    for paragraph, at in rough[:-1]:
        paragraph[at] = replace(paragraph[at], rough=False)
    return paragraphs


def _stretches(text: str) -> Iterator[str]:
    return (stretch.strip() for stretch in _PARAGRAPH.findall(text))

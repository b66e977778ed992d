"""Closing up a passage around story that was skipped or erased."""

import re
from collections.abc import Callable, Iterable, Iterator

from facilitator.core.lines import Line, Part, Story, line
from facilitator.core.views import Passage

IsBlank = Callable[[int], bool]

_ONLY_STORY = ("story", "answer", "crossed_out", "note")
_HEADINGS = ("chapter", "section", "question")
_SENTENCE_START = re.compile(r"(?<=[.?!] )")


def without_blanks(passages: Iterable[Passage], is_blank: IsBlank) -> Iterator[Passage]:
    for passage in passages:
        sentences = list(_sentences(passage.line))
        lost = [sentence for sentence in sentences if _quotes_a_blank(sentence, is_blank)]
        if lost and passage.kind in _ONLY_STORY:
            continue
        parts: list[Part] = []
        for sentence in sentences:
            if sentence not in lost:
                parts += _unnamed(sentence, is_blank)
            elif passage.kind in _HEADINGS:
                parts += _lead_in(sentence, is_blank)
        if parts and isinstance(parts[-1], str):
            parts[-1] = parts[-1].rstrip()
        if parts:
            yield Passage(passage.kind, line(*parts))


def _sentences(said: Line) -> Iterator[list[Part]]:
    sentence: list[Part] = []
    for part in said.parts:
        for piece in filter(None, _SENTENCE_START.split(part)) if isinstance(part, str) else [part]:
            sentence.append(piece)
            if isinstance(piece, str) and piece.endswith((". ", "? ", "! ")):
                yield sentence
                sentence = []
    if sentence:
        yield sentence


def _quotes_a_blank(sentence: list[Part], is_blank: IsBlank) -> bool:
    """Story is quoted by itself or after a colon. Anywhere else in a sentence it is a name."""
    return any(
        _blank(part, is_blank) and isinstance(before, str) and before.endswith(": ")
        for before, part in zip([": ", *sentence], sentence, strict=False)
    )


def _unnamed(sentence: list[Part], is_blank: IsBlank) -> list[Part]:
    """A name in brackets goes with its brackets."""
    parts: list[Part] = []
    bracketed = False
    for part in sentence:
        if not _blank(part, is_blank):
            parts.append(part.removeprefix(")") if bracketed and isinstance(part, str) else part)
            bracketed = False
        elif bracketed := str(parts[-1]).endswith(" ("):
            parts[-1] = str(parts[-1]).removesuffix(" (")
        else:
            parts.append("someone")
    return parts


def _lead_in(sentence: list[Part], is_blank: IsBlank) -> list[Part]:
    before = sentence[: next(at for at, part in enumerate(sentence) if _blank(part, is_blank))]
    if before and isinstance(before[-1], str):
        before[-1] = before[-1].removesuffix(": ") + ". "
    return before


def _blank(part: Part, is_blank: IsBlank) -> bool:
    return isinstance(part, Story) and is_blank(part.id)

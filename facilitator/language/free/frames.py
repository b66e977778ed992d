"""An intent's templates, boiled down to one wording for each set of slots that they can fill."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from hassil import expression as syntax
from hassil import parse_sentence
from hassil.sample import sample_expression

from facilitator.language.vocabulary import ANYTHING

YEAR = "<year>"  # stands where a list's name would, for a rule that any year fits


@dataclass(frozen=True)
class Blank:
    source: str  # a list, or YEAR
    slot: str  # with YEAR, the rule


@dataclass(frozen=True)
class Frame:
    pieces: tuple[str | Blank, ...] = ()
    grace: float = 0.0  # how much it sounds like the phrase that help gives

    @property
    def blanks(self) -> tuple[Blank, ...]:
        return tuple(piece for piece in self.pieces if isinstance(piece, Blank))

    def worded(self, said: Mapping[Blank, str]) -> str:
        pieces = (said[piece] if isinstance(piece, Blank) else piece for piece in self.pieces)
        return " ".join("".join(pieces).split())


def frames_of(
    templates: Iterable[str], shown: str, rules: Mapping[str, str], years: Sequence[str]
) -> list[Frame]:
    liked = {*shown.lower().split(), "and", "at"}

    def built(node: syntax.Expression) -> list[Frame]:
        match node:
            case syntax.TextChunk(text=text):
                return [Frame((text,), sum(1 if word in liked else -0.3 for word in text.split()))]
            case syntax.Alternative(items=items):
                return _best(frame for item in items for frame in built(item))
            case syntax.Group(items=items):
                gap = (" ",) if isinstance(node, syntax.Permutation) else ()
                frames = [Frame()]
                for tails in map(built, items):
                    frames = _best(
                        Frame(head.pieces + gap + tail.pieces, head.grace + tail.grace)
                        for head in frames
                        for tail in tails
                    )
                return frames
            case syntax.RuleReference(rule_name=rule):
                return [Frame((Blank(YEAR, rule),))] if rule in years else built(parsed(rules[rule]))
        assert isinstance(node, syntax.ListReference)
        return [] if node.list_name == ANYTHING else [Frame((Blank(node.list_name, node.slot_name),))]

    return _best(frame for template in templates for frame in built(parsed(template)))


def _best(frames: Iterable[Frame]) -> list[Frame]:
    best: dict[frozenset[Blank], Frame] = {}
    for frame in frames:
        blanks = frozenset(frame.blanks)
        if blanks not in best or frame.grace > best[blanks].grace:
            best[blanks] = frame
    return list(best.values())


@lru_cache(maxsize=2048)
def parsed(template: str) -> syntax.Expression:
    return parse_sentence(template).expression


@lru_cache(maxsize=4096)
def wordings(template: str) -> tuple[str, ...]:
    """Every way of saying a template that has no list or rule in it, the fullest first."""
    if not re.search(r"[(\[|]", template):
        return (template,)
    return tuple(dict.fromkeys(" ".join(way.split()) for way in sample_expression(parsed(template))))

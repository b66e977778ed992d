"""An intent's templates, boiled down to one wording for each set of slots that they can fill."""

import re
from collections.abc import Iterable, Mapping, Sequence, Set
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

    @property
    def blanks(self) -> tuple[Blank, ...]:
        return tuple(piece for piece in self.pieces if isinstance(piece, Blank))

    def grace(self, liked: Set[str]) -> float:
        """How much it sounds like the phrase that help gives, whose words are `liked`."""
        said = self.worded(dict.fromkeys(self.blanks, "")).split()
        return 1.3 * len(liked & set(said)) - 0.3 * len(said)

    def worded(self, said: Mapping[Blank, str]) -> str:
        pieces = (said[piece] if isinstance(piece, Blank) else piece for piece in self.pieces)
        return " ".join("".join(pieces).split())


def frames_of(
    templates: Iterable[str], shown: str, rules: Mapping[str, str], years: Sequence[str]
) -> list[Frame]:
    liked = {*shown.lower().split(), "and", "at"}

    def best(frames: Iterable[Frame]) -> list[Frame]:
        """Saying nothing stays in the running, since the words that it leaves out may be said elsewhere."""
        found: dict[tuple[frozenset[Blank], bool], Frame] = {}
        for frame in frames:
            key = (frozenset(frame.blanks), any(frame.pieces))
            if key not in found or frame.grace(liked) > found[key].grace(liked):
                found[key] = frame
        return list(found.values())

    def built(node: syntax.Expression) -> list[Frame]:
        match node:
            case syntax.TextChunk(text=text):
                return [Frame((text,))]
            case syntax.Alternative(items=items):
                return best(frame for item in items for frame in built(item))
            case syntax.Group(items=items):
                gap = (" ",) if isinstance(node, syntax.Permutation) else ()
                frames = [Frame()]
                for tails in map(built, items):
                    frames = best(Frame(head.pieces + gap + tail.pieces) for head in frames for tail in tails)
                return frames
            case syntax.RuleReference(rule_name=rule):
                return [Frame((Blank(YEAR, rule),))] if rule in years else built(parsed(rules[rule]))
        assert isinstance(node, syntax.ListReference)
        return [] if node.list_name == ANYTHING else [Frame((Blank(node.list_name, node.slot_name),))]

    return best(frame for template in templates for frame in built(parsed(template)))


@lru_cache(maxsize=2048)
def parsed(template: str) -> syntax.Expression:
    return parse_sentence(template).expression


@lru_cache(maxsize=4096)
def wordings(template: str) -> tuple[str, ...]:
    """Every way of saying a template that has no list or rule in it, the fullest first."""
    if not re.search(r"[(\[|]", template):
        return (template,)
    return tuple(dict.fromkeys(" ".join(way.split()) for way in sample_expression(parsed(template))))

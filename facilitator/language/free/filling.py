"""Putting what a line mentions into the blanks of an intent, in whatever order it came."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache

from facilitator.core.intents import SlotValue
from facilitator.core.phrases import Phrases
from facilitator.language.free.frames import YEAR, Blank, Frame, wordings
from facilitator.language.free.lexicon import Lexicon
from facilitator.language.free.mentions import Mention
from facilitator.language.free.tokens import Tokens, keys_of
from facilitator.language.vocabulary import Vocabulary

MOST_RIVALS = 3  # for one blank
PER_CUE_WORD = 0.2
_MARKS = {"^": ("^",), "$": ("$",), "YEAR": (YEAR,)}
TIE = 0.05
_PER_BLANK = 0.15  # so that one mention of two words beats two of one


@dataclass(frozen=True)
class Fit:
    mention: Mention
    weight: float
    claimed: frozenset[int]  # the tokens that no other blank may use
    slots: Mapping[str, SlotValue]


@dataclass(frozen=True)
class Filling:
    frame: Frame
    fits: Mapping[Blank, Fit]
    contested: bool = False  # the line fits as well with other values

    @property
    def slots(self) -> dict[str, SlotValue]:
        return {slot: value for fit in self.fits.values() for slot, value in fit.slots.items()}

    @property
    def missing(self) -> list[Blank]:
        return [blank for blank in self.frame.blanks if blank not in self.fits]

    @property
    def weight(self) -> float:
        return sum(fit.weight - _PER_BLANK for fit in self.fits.values())

    @property
    def phrase(self) -> str:
        return self.frame.worded({blank: fit.mention.entry.way for blank, fit in self.fits.items()})


def fill(intent: str, tokens: Tokens, mentions: Sequence[Mention], lexicon: Lexicon) -> Filling | None:
    """The whole frame that accounts for most, or else the nearest to whole. None if none can be filled."""
    lists = lexicon.vocabulary.lists
    frames = [
        frame
        for frame in lexicon.frames(intent)
        if all(blank.source == YEAR or lists.get(blank.source) for blank in frame.blanks)
    ]
    blanks = {blank for frame in frames for blank in frame.blanks}
    rivals = {blank: _fits(blank, tokens, mentions, lexicon) for blank in blanks}
    whole = [
        Filling(frame, fits)
        for frame in frames
        if all(rivals[blank] for blank in frame.blanks)
        for fits in _assignments(frame.blanks, rivals, frozenset(), gaps=False)
    ]
    if not whole:
        partial = (
            Filling(frame, fits)
            for frame in frames
            for fits in _assignments(frame.blanks, rivals, frozenset(), gaps=True)
        )
        return max(partial, key=lambda each: (each.weight, -len(each.missing)), default=None)
    most = max(each.weight for each in whole)
    level = [each for each in whole if each.weight > most - TIE]
    best = max(level, key=lambda each: round(each.weight, 6))
    named = _named(best)
    return replace(best, contested=any(_named(each) != named and each.frame is best.frame for each in level))


def _named(filling: Filling) -> set[SlotValue]:
    return {fit.mention.entry.value for fit in filling.fits.values()}


def _assignments(
    blanks: Sequence[Blank], rivals: Mapping[Blank, Sequence[Fit]], taken: frozenset[int], *, gaps: bool
) -> Iterator[dict[Blank, Fit]]:
    """Those in which the blanks are filled in the line's order come first."""
    if not blanks:
        yield {}
        return
    for fit in rivals[blanks[0]]:
        if not fit.claimed & taken:
            for rest in _assignments(blanks[1:], rivals, taken | fit.claimed, gaps=gaps):
                yield {blanks[0]: fit, **rest}
    if gaps:
        yield from _assignments(blanks[1:], rivals, taken, gaps=gaps)


def _fits(blank: Blank, tokens: Tokens, mentions: Sequence[Mention], lexicon: Lexicon) -> list[Fit]:
    cues = lexicon.glossary.cues
    key = next((each for each in (f"{blank.source}:{blank.slot}", blank.source) if each in cues), "")
    wanted, has_a_question = cues.get(key, ("_",)), key in lexicon.glossary.asks
    fits = []
    for mention in (
        each for each in mentions if each.entry.source == blank.source and each.slot in ("", blank.slot)
    ):
        slots = _slots(blank, mention, lexicon.vocabulary)
        cued = max(
            _cued(mention, tokens, (*wanted, *"_" * (mention.asked_for and has_a_question))),
            key=lambda found: found[0],
            default=None,
        )
        if slots and cued:
            fits.append(Fit(mention, mention.weight + PER_CUE_WORD * cued[0], cued[1], slots))
    best = sorted(fits, key=lambda fit: -fit.weight)[: MOST_RIVALS + 1]
    return sorted(best, key=lambda fit: fit.mention.start)


def _cued(mention: Mention, tokens: Tokens, cues: Sequence[str]) -> Iterator[tuple[int, frozenset[int]]]:
    """For each cue that fits, its length and what it claims. A number in a cue is spent: "one six"."""
    own = frozenset(range(mention.start, mention.end))
    if not own:  # it was not named in this line, so nothing stands round it
        yield 0, frozenset([mention.start])
        return
    keys = ("^", *(YEAR if token.kind == "year" else token.key for token in tokens), "$")
    for before, after in (pair for cue in cues for pair in _sides(cue)):
        if mention.needs_cue and mention.keepsake:
            if (before, after) == (keys_of(mention.keepsake)[:1], ()):
                yield 0, own
            continue
        start, end = mention.start + 1 - len(before), mention.end + 1 + len(after)
        fits = (
            start >= 0 and keys[start : mention.start + 1] == before and keys[mention.end + 1 : end] == after
        )
        words = [key for key in (*before, *after) if key not in ("^", "$")]
        if fits and (words or not mention.needs_cue):
            numbers = {at - 1 for at in range(start, end) if keys[at].startswith("#")}
            yield min(len(words), 2), own | numbers


@cache
def _sides(cue: str) -> list[tuple[tuple[str, ...], ...]]:
    def keys(side: str) -> tuple[str, ...]:
        return tuple(key for word in side.split() for key in _MARKS.get(word) or keys_of(word))

    return [tuple(map(keys, way.split("_"))) for way in wordings(cue)]


def _slots(blank: Blank, mention: Mention, vocabulary: Vocabulary) -> Mapping[str, SlotValue]:
    if blank.source != YEAR:
        return {blank.slot: mention.entry.value}
    found = _rule_alone(vocabulary.phrases, blank.slot).match(mention.entry.way)
    return found.slots if found else {}


@cache
def _rule_alone(phrases: tuple[Phrases, ...], rule: str) -> Vocabulary:
    owner = next(each for each in phrases if rule in each.rules)
    only = replace(
        Phrases.of({"moves": {rule: {"say": [f"<{rule}>"]}}}), lists=owner.lists, rules=owner.rules
    )
    return Vocabulary((only,), (rule,), (), ())

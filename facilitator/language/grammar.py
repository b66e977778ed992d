"""From a vocabulary to what a recogniser should expect."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property, lru_cache

from facilitator.core.intents import PAUSING
from facilitator.core.phrases import Phrases
from facilitator.core.text import bare
from facilitator.language.cover import Sentence, cover
from facilitator.language.matching import Walk
from facilitator.language.negation import denials_of
from facilitator.language.patterns import Builder, Knows, Pattern, lists_named
from facilitator.language.vocabulary import FrozenChoices, Vocabulary

# About how many times each intent is put into the grammar, which is how a recogniser is told what is likely.
EXPECTED_WEIGHT = 120
COMMAND_WEIGHT = 24
UNLIKELY_WEIGHT = 6
MOST_SHARES = 3  # its first words share that weight, but each of twenty numbers still needs enough


class More(IntEnum):
    """What further words could do to a sentence."""

    NOTHING = 0  # or nothing that matters, as "turn" after "next"
    OTHER_INTENT = 1
    SLOT = 2  # as "nine" after "nineteen ninety"


@dataclass(frozen=True)
class Fit:
    """How some words fit a grammar, from the first of them on."""

    whole: tuple[int, ...]  # the lengths at which they make a sentence, longest first
    reach: int  # how many of them begin a sentence
    more: More  # after the last of them
    pausing: int  # the length of the longest sentence that pauses, or 0


@dataclass(frozen=True, eq=False)
class _Hearable:
    pattern: Pattern

    @cached_property
    def sentences(self) -> list[Sentence]:
        return [sentence for sentence in cover(self.pattern) if sentence]


class Grammar:
    """The part of a vocabulary that can be said in words which the model `knows`."""

    def __init__(self, vocabulary: Vocabulary, knows: Knows) -> None:
        self.vocabulary = vocabulary
        self._knows = knows
        self._intents: dict[str, _Hearable] = {}
        for name in vocabulary.intents:
            used = _lists_used(vocabulary.phrases, name)
            lists = tuple(entry for entry in vocabulary.changing_lists if entry[0] in used)
            if hearable := _hearable(vocabulary.phrases, name, lists, knows):
                self._intents[name] = hearable

    def sentences(self, wake_word: str = "") -> list[str]:
        """A recogniser keeps only how often one word follows another, so these cover every pair."""
        return [
            " ".join(said)
            for name, hearable in self._intents.items()
            for said in _weighted(hearable, self._weight(name), wake_word.split())
        ]

    def denials(self, wake_word: str = "") -> list[str]:
        """To be expected beside the sentences. A call to pause needs none: in doubt, it pauses."""
        deniable = [name for name in self._intents if name not in (*PAUSING, *self.vocabulary.unlikely)]
        return [
            f"{wake_word} {said}".lstrip()
            for name in deniable
            for said in _denials(self._intents[name], self._weight(name), self._knows)
        ]

    def fit(self, words: Sequence[str]) -> Fit:
        said = [_bare(word) for word in words]
        walks = {name: Walk(hearable.pattern, said) for name, hearable in self._intents.items()}
        whole = sorted({end for walk in walks.values() for end in walk.ends if end}, reverse=True)
        reach = max((walk.reach for walk in walks.values()), default=0)
        more = max((self._more(name, walk, len(said)) for name, walk in walks.items()), default=More.NOTHING)
        pausing = max((end for name in PAUSING if name in walks for end in walks[name].ends), default=0)
        return Fit(tuple(whole), reach, more, pausing)

    def _more(self, intent: str, walk: Walk, length: int) -> More:
        if not walk.goes_on or intent in self.vocabulary.unlikely:
            return More.NOTHING
        if length in walk.ends:
            return More.SLOT if walk.slot_goes_on else More.NOTHING
        return More.SLOT if walk.slot_goes_on and intent in self.vocabulary.expected else More.OTHER_INTENT

    def _weight(self, intent: str) -> int:
        if intent in self.vocabulary.expected:
            return EXPECTED_WEIGHT
        return UNLIKELY_WEIGHT if intent in self.vocabulary.unlikely else COMMAND_WEIGHT


def _weighted(hearable: _Hearable, weight: int, wake: Sequence[str]) -> Iterator[Sentence]:
    openings: dict[str, list[Sentence]] = {}
    for sentence in hearable.sentences:
        openings.setdefault(sentence[0], []).append(sentence)
    # Only the weighted ones follow the wake word, or an intent with many forms would drown the rest.
    for alike in openings.values():
        share = max(1, weight // min(len(openings), MOST_SHARES))
        for turn in range(share):
            yield (*wake, *alike[turn * len(alike) // share])
        if len(alike) > share:
            yield from alike


@lru_cache(maxsize=64)
def _denials(hearable: _Hearable, weight: int, knows: Knows) -> list[str]:
    return [" ".join(said) for said in denials_of(_weighted(hearable, weight, ())) if all(map(knows, said))]


_bare = lru_cache(maxsize=8192)(bare)


@lru_cache(maxsize=512)
def _lists_used(phrases: tuple[Phrases, ...], intent: str) -> frozenset[str]:
    source = Vocabulary(phrases, (), (), ())
    return frozenset(name for said in source.templates(intent) for name in lists_named(said, source.rules))


@lru_cache(maxsize=256)
def _hearable(
    phrases: tuple[Phrases, ...], intent: str, lists: tuple[tuple[str, FrozenChoices], ...], knows: Knows
) -> _Hearable | None:
    """Cached by the lists that the intent uses, so that a new note does not rebuild the years."""
    source = Vocabulary(phrases, (), (), (), lists)
    pattern = Builder(source.lists, source.rules, source.spellings, knows).any_of(source.templates(intent))
    return _Hearable(pattern) if pattern else None

"""Calls to pause that other words follow, as in "I'm not comfortable with this, it's too close to home"."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from facilitator.core.intents import PAUSING
from facilitator.core.phrases import Phrases
from facilitator.language.grammar import Grammar
from facilitator.language.vocabulary import Vocabulary

_LONGEST_PLEA = 12  # words
_OBJECTS = ("the", "him", "her", "them", "my", "myself", "his", "their")
_AT_THE_TABLE = frozenset(["game", "scene", "story", "session", "topic", "conversation", "play", "playing"])


def pleas_at(words: Sequence[str], phrases: tuple[Phrases, ...]) -> Iterator[int]:
    """The lengths, longest first, at which the first of these bare words ask for a pause."""
    for length in _grammar(phrases).fit(words[:_LONGEST_PLEA]).whole:
        if not _is_a_move(words[:length], words[length:]):
            yield length


def _is_a_move(plea: Sequence[str], rest: Sequence[str]) -> bool:
    """As "I want to stop the wedding" is, for a time traveller. A guess may still pause for it."""
    stops_something = (plea[0], plea[-1]) == ("i", "stop") and bool(rest) and rest[0] in _OBJECTS
    return stops_something and _AT_THE_TABLE.isdisjoint(rest)


@lru_cache(maxsize=16)
def _grammar(phrases: tuple[Phrases, ...]) -> Grammar:
    intents = tuple(name for name in PAUSING if any(name in each.commands for each in phrases))
    return Grammar(Vocabulary(phrases, intents, (), ()), knows=bool)

"""Whether a typed line pauses the game. It needs no host, so it can be asked ahead of any queue."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from facilitator.core.text import MAX_LINE, bare, tidy
from facilitator.host.data import PHRASES
from facilitator.host.safe_words import phrase_in
from facilitator.language.courtesy import without_courtesy
from facilitator.language.grammar import Grammar
from facilitator.language.pleas import pleas_at
from facilitator.language.vocabulary import Vocabulary
from facilitator.table import steps
from facilitator.table.data import PHRASES as TABLE_PHRASES

_CLAUSE_END = re.compile(r"[.,;:!?\u2026\u2013\u2014]|\s-\s")
_QUOTED = re.compile(r"[\"\u201c\u00ab].*?[\"\u201d\u00bb]")
_OPENING_WORDS = 3  # as in "sorry, you all": a plea begins no later than this in a line of story
_UNMISTAKABLE = 5  # words of a plea, where a sentence runs on past it
_LONGEST_OPTION = 12


def pause_in(line: str, wake_word: str, safe_words: Sequence[str], *, story: bool) -> str | None:
    """The words that pause. Where `story` is expected, characters may beg and shout without pausing."""
    text = tidy(line[: 2 * MAX_LINE])
    command = addressed(text, wake_word)
    said = without_courtesy(bare(text) if command is None else command).split()
    stop = [] if len(line) <= MAX_LINE and _is_an_option(said) else [f"{wake_word} stop"]
    if phrase := phrase_in(line, [*safe_words, *stop, "x card"]):
        return phrase
    if set(said) == {"stop"} or len(said) in pleas_at(said, (PHRASES,)):
        return " ".join(said if command is None else [wake_word, *said])
    return next(_in_story(text) if story and command is None else _anywhere(text), None)


def addressed(text: str, wake_word: str) -> str | None:
    """What follows the wake word, if the text begins with it."""
    said, wake = f"{bare(text)} ", f"{bare(wake_word)} "
    return said.removeprefix(wake).strip() if said.startswith(wake) else None


def _is_an_option(words: Sequence[str]) -> bool:
    """One may begin with "stop"."""
    return len(words) in _options().fit(words[:_LONGEST_OPTION]).whole


def _anywhere(text: str) -> Iterator[str]:
    for clause in _clauses(text):
        for start in range(len(clause)):
            for length in pleas_at(clause[start:], (PHRASES,)):
                if length > 1 or length == len(clause):
                    yield " ".join(clause[start : start + length])


def _in_story(text: str) -> Iterator[str]:
    passed = 0
    for clause in _clauses(_QUOTED.sub(" quote quote quote quote ", text)):
        for start in range(min(_OPENING_WORDS + 1 - passed, len(clause))):
            for length in pleas_at(clause[start:], (PHRASES,)):
                if length >= _UNMISTAKABLE or 1 < length == len(clause):
                    yield " ".join(clause[start : start + length])
        passed += len(clause)


def _clauses(text: str) -> list[list[str]]:
    return [without_courtesy(bare(clause)).split() for clause in _CLAUSE_END.split(text)]


@cache
def _options() -> Grammar:
    choices = tuple((choice, tuple(said)) for choice, said in steps.choices(TABLE_PHRASES.options).items())
    return Grammar(Vocabulary((TABLE_PHRASES,), ("choose",), (), (), (("choice", choices),)), knows=bool)

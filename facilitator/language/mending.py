"""Other ways to take a transcript that, as written, asks for nothing that can be done."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher

from facilitator.language.negation import count_denials
from facilitator.language.readings import Transcript

FAULTLESS = 0.08  # a transcript with no more doubt than this needs none of the grammar's words
SOUNDS_LIKE = 0.5  # by their letters
LEAST_LETTERS = 4

_NUMBERS = {"won": "one", "to": "two", "too": "two", "free": "three", "for": "four", "ate": "eight"}
_ANY = "|".join(_NUMBERS)
# Only where a number is likelier than the word: last of all, after "card" or "a", or before what is counted.
_MISWRITTEN = re.compile(
    rf"\b(?:{_ANY})$|(?:(?<=\bcard )|(?<=\bplayer )|(?<=\ba ))(?:{_ANY})\b"
    rf"|\b(?:{_ANY})(?= (?:of|things|shared)\b)"
)


def retries(transcript: Transcript, said: str, expected: str) -> Iterator[str]:
    """`said` is the transcript's words, and `expected` what the grammar heard."""
    tried = {said}
    for words in (said, _with_words_of(expected, said) if transcript.doubt > FAULTLESS else said):
        retry = _MISWRITTEN.sub(lambda word: _NUMBERS[word[0]], words)
        if retry not in tried:
            tried.add(retry)
            yield retry


def _with_words_of(expected: str, said: str) -> str:
    """The grammar knows the game's words. Where it heard much the same, "paul odin" becomes its "paladin"."""
    words, others = said.split(), expected.split()
    for change, start, end, first, last in reversed(SequenceMatcher(None, words, others).get_opcodes()):
        if change != "replace":
            continue
        for new in reversed([word for word in others[first:last] if len(word) >= LEAST_LETTERS]):
            spans = [(at, at + more) for more in (1, 2) for at in range(start, end - more + 1)]
            likeness = {(a, b): SequenceMatcher(None, "".join(words[a:b]), new).ratio() for a, b in spans}
            a, b = max(likeness, key=likeness.__getitem__, default=(0, 0))
            if likeness.get((a, b), 0) >= SOUNDS_LIKE and not count_denials(words[a:b]):
                words[a:b], end = [new], a
    return " ".join(words)

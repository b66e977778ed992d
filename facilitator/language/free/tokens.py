"""A line as words and numbers, with what is left of its punctuation."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from snowballstemmer.english_stemmer import EnglishStemmer

from facilitator.core.text import words
from facilitator.language.courtesy import HESITATIONS
from facilitator.language.free.numerals import Kind, numeral_at

_BREAK = re.compile(r"[.,;:!?()\u2026\u2013\u2014]|\s-+\s|--")
_LONGEST_NUMERAL = 7
_CONTRACTIONS = re.compile(
    r"^(do|does|did|is|are|was|were|has|have|had|ca|wo|could|would|should|ai)(nt)$|"
    r"^(that|what|who|where|there|how|let|he|she|everyone|everybody)(s)$|^(i)(m|ve)$|^(you|they)(re|ve|ll)$"
)
_DENIALS = ("not", "never", "cannot", "without", "except", "hardly", "barely")

# Words that say little of what a line is about.
SLIGHT = frozenset(
    words(
        """a about ah all alright also am an and any are as at be been but by can could did do does for
        from go going gonna got guess had has have he her here hey him his how i i'd i'll i'm i've if in
        into is it it's its just kind let let's like maybe me mean might much my now of oh ok okay on
        one or our out please pretty probably quite really reckon right say shall she should so some
        sort suppose sure than thank thanks that that's the their them then there there's these they
        they're thing think this those to too up us very wanna want was we we'd we'll we're we've well
        were what what's when where which who who's will with would yeah yep yes you you're your
        actually definitely bit part dear mate dude guys folks"""
    ).split()
)


@dataclass(frozen=True)
class Token:
    text: str  # one word, or all the words of a number
    key: str  # the same for its other forms
    opens: bool = False  # a clause
    number: int = 0
    kind: Kind | None = None

    @property
    def denies(self) -> bool:
        return self.text in _DENIALS or self.text.endswith("n't")


Tokens = tuple[Token, ...]


def tokens_of(text: str) -> Tokens:
    return tuple(token for clause in _BREAK.split(text) for token in _clause(words(clause).split()))


def text_of(tokens: Sequence[Token]) -> str:
    return " ".join(token.text for token in tokens)


@lru_cache(maxsize=8192)
def keys_of(text: str) -> tuple[str, ...]:
    return tuple(token.key for token in tokens_of(text))


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    # A stemmer keeps state, so each call has its own.
    return str(EnglishStemmer().stemWord(word.removesuffix("'s").replace("'", "")))


def _clause(said: list[str]) -> Iterator[Token]:
    said = [_with_apostrophe(word) for word in said if word not in HESITATIONS]
    said = [word[:-2] if word.endswith("'s") and numeral_at([word[:-2]]) else word for word in said]
    at = 0
    while at < len(said):
        numeral = numeral_at(said[at : at + _LONGEST_NUMERAL])
        if numeral:
            length, number, kind = numeral
            key = f"#{number}{'th' * (kind == 'ordinal')}"
            yield Token(" ".join(said[at : at + length]), key, not at, number, kind)
        else:
            yield Token(said[at], stem(said[at]), not at)
        at += numeral.length if numeral else 1


def _with_apostrophe(word: str) -> str:
    found = _CONTRACTIONS.match(word)
    if not found:
        return word
    head, tail = filter(None, found.groups())
    return f"{head}n't" if tail == "nt" else f"{head}'{tail}"

"""Numbers and years in a run of words, however they were said."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Literal, NamedTuple

from facilitator.core.numbers import cardinal, ordinal

Kind = Literal["count", "ordinal", "year"]

_NOUGHTS = ("oh", "o", "zero", "nought", "aught", "ought")
_IDIOMS = {("a", "couple", "of"): 2, ("a", "couple"): 2, ("couple", "of"): 2, ("a", "pair", "of"): 2}
_CENTURIES = range(10, 22)


class Numeral(NamedTuple):
    length: int  # in words
    value: int
    kind: Kind


def numeral_at(words: Sequence[str]) -> Numeral | None:
    """The longest that these words begin with."""
    return max((*_small(words), *_years(words), *_digit_by_digit(words)), default=None)


@cache
def _spelled() -> dict[tuple[str, ...], tuple[int, Kind]]:
    counts = _IDIOMS | {tuple(cardinal(number).split()): number for number in range(100)}
    ordinals = {tuple(ordinal(number).split()): number for number in range(1, 40)}
    kinds: list[tuple[Kind, dict[tuple[str, ...], int]]] = [("count", counts), ("ordinal", ordinals)]
    return {said: (number, kind) for kind, table in kinds for said, number in table.items()}


def _small(words: Sequence[str]) -> Iterator[Numeral]:
    for length in range(1, min(len(words), 3) + 1):
        if found := _spelled().get(tuple(words[:length])):
            yield Numeral(length, *found)
    if len(words) > 1 and words[0] in _NOUGHTS and (digit := _digit(words[1])):
        yield Numeral(2, digit, "count")


def _count(words: Sequence[str]) -> Numeral | None:
    return max((each for each in _small(words) if each.kind == "count"), default=None)


def _digit(word: str) -> int | None:
    value, kind = _spelled().get((word,), (10, "count"))
    return 0 if word in _NOUGHTS else value if value < 10 and kind == "count" else None


def _years(words: Sequence[str]) -> Iterator[Numeral]:
    head = _count(words)
    if not head or head.length == len(words):
        return
    at, year = head.length, head.value * 100
    if words[at] in ("thousand", "k"):
        at, year = at + 1, head.value * 1000
        if list(words[at + 1 : at + 2]) == ["hundred"] and (hundreds := _digit(words[at])):
            at, year = at + 2, year + hundreds * 100
    elif words[at] == "hundred":
        at += 1
    else:
        rest = _count(words[at:])
        if head.value in _CENTURIES and rest and (rest.value >= 10 or words[at] in _NOUGHTS):
            yield Numeral(at + rest.length, year + rest.value, "year")
        return
    yield Numeral(at, year, "year")
    at += list(words[at : at + 1]) == ["and"]
    if rest := _count(words[at:]):
        yield Numeral(at + rest.length, year + rest.value, "year")


def _digit_by_digit(words: Sequence[str]) -> Iterator[Numeral]:
    """As in "two double oh seven"."""
    digits, times = "", 1
    for length, word in enumerate(words, 1):
        if word in ("double", "triple") and digits:
            times = 2 if word == "double" else 3
            continue
        if (digit := _digit(word)) is None:
            return
        digits, times = digits + str(digit) * times, 1
        if len(digits) == 4 and int(digits[:2]) in _CENTURIES:
            yield Numeral(length, int(digits), "year")

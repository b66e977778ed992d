"""From numbers as the box says them to numbers as print has them."""

import re
from functools import cache

from facilitator.core.numbers import cardinal

_UNITS = "one|two|three|four|five|six|seven|eight|nine"
_TEENS = "ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen"
NUMBER = rf"\b(?:(?:twen|thir|for|fif|six|seven|eigh|nine)ty(?: (?:{_UNITS}))?|{_TEENS}|{_UNITS}|zero)\b"


@cache
def _values() -> dict[str, int]:
    return {cardinal(number): number for number in range(100)}


def value_of(spelled: str) -> int:
    return _values()[spelled.lower()]


def in_figures(words: str, pattern: str) -> str:
    """Wherever the pattern fits, each number within it becomes figures."""

    def figures(found: re.Match[str]) -> str:
        return re.sub(NUMBER, lambda number: str(value_of(number[0])), found[0], flags=re.I)

    return re.sub(pattern, figures, words, flags=re.I)


def numbered(words: str, nouns: str) -> str:
    """As in "card 3" and "cards 2, 4, and 6", for nouns such as "card|note"."""
    several = rf"s {NUMBER}(?:, {NUMBER})*,? (?:and|or) {NUMBER}"
    return in_figures(words, rf"\b(?:{nouns})(?: {NUMBER}|{several})")

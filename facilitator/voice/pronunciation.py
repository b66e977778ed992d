"""Respells text so that a synthesiser says it as people do, and finds no command in it."""

import re
import unicodedata

from facilitator.core import numbers
from facilitator.voice.longhand import abbreviations, amounts, dates, emoji, roman

_RESPELLINGS = {
    "futuresplain": "future-splain",
    "futuresplains": "future-splains",
    "futuresplained": "future-splained",
    "futuresplaining": "future-splaining",
    "titor": "tytor",
    "retcon": "rett-con",
}

# Synthesisers take [[ for phonemes, < for markup and a backslash for a tag.
_MARKUP = re.compile(r"[\[\]<>{}\\*_|~^`]")
_WORD = re.compile(r"[A-Za-z]+")
_DICE = re.compile(r"\b(\d{0,2})d(\d{1,3})(s?)\b", re.IGNORECASE)
_PRIMES = re.compile(r"(?<=\d)(?:[\u2032\u2033\u2034]+|'{2,3}(?!\w))")
# As an order it is a verb, but synthesisers guess the noun.
_RECORD = re.compile(r"\b(facilitator,? |say:? \W?|^)record\b(?! of)", re.IGNORECASE)


# In this order, each takes what is its own before a later one could mistake it.
_LONGHAND = (
    dates.in_full,
    amounts.in_full,
    abbreviations.in_full,
    roman.in_full,
    abbreviations.initials_joined,
    dates.years_in_full,
    amounts.ranges_in_full,
)


def pronounceable(text: str) -> str:
    """Empty when there is nothing to say."""
    text = "".join(_printable(character) for character in emoji.in_full(text)).replace("\u2019", "'")
    text = _PRIMES.sub(_primes, amounts.before_flattening(text))
    text = " ".join(unicodedata.normalize("NFKC", text).split())
    text = _DICE.sub(_dice, text)
    for in_full in _LONGHAND:
        text = in_full(text)
    text = " ".join(_MARKUP.sub(" ", text).split())
    if not any(character.isalnum() or unicodedata.category(character) == "So" for character in text):
        return ""
    text = _RECORD.sub(r"\1rekord", text)
    return _WORD.sub(lambda found: _RESPELLINGS.get(found[0].lower(), found[0]), text)


def _printable(character: str) -> str:
    category = unicodedata.category(character)
    if category == "Cf":  # soft hyphens and the like sit inside words
        return ""
    return " " if category.startswith("C") else character


def _primes(found: re.Match[str]) -> str:
    count = len(unicodedata.normalize("NFKC", found[0]))
    words = {1: "prime", 2: "double prime", 3: "triple prime"}
    return " " + words.get(count, numbers.counted(count, "prime"))


def _dice(found: re.Match[str]) -> str:
    count, sides, plural = found.groups()
    die = f"dee {numbers.cardinal(int(sides))}"
    if plural:
        die = dates.plural(die)
    return f"{numbers.cardinal(int(count))} {die}" if count else die

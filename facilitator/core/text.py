"""Typed text, cleaned for keeping and levelled for comparing."""

import re
import unicodedata

from facilitator.core.numbers import cardinal, ordinal

MAX_LINE = 2_000  # characters of one typed line, story included

_APOSTROPHES = str.maketrans(dict.fromkeys("\u2018\u2019\u02bc\u00b4`", "'"))
_NUMBER = re.compile(r"(?<!\d)(\d{1,9})(?!\d)(st\b|nd\b|rd\b|th\b)?")
_MINUS = re.compile(r"(?<=\s)[-\u2212](?=\d)")


def tidy(text: str) -> str:
    """One line, with nothing in it that could steer a terminal or fail to be stored."""
    spaced = " ".join(text.split())
    kept = "".join(c for c in spaced if unicodedata.category(c) not in {"Cc", "Cs"} and c != "\ufeff")
    return unicodedata.normalize("NFC", " ".join(kept.split()))


def words(text: str) -> str:
    """As a recogniser would write it: lower case, no accents or punctuation, numbers spelled out."""
    text = unicodedata.normalize("NFKD", text.translate(_APOSTROPHES)).casefold()
    text = "".join(c for c in text if not unicodedata.combining(c))
    text = _NUMBER.sub(_spelled, _MINUS.sub("minus ", text))
    return " ".join(re.findall(r"[^\W_]+(?:'[^\W_]+)*", text))


def bare(text: str) -> str:
    """`words` without apostrophes, which people who type often leave out."""
    return words(text).replace("'", "")


def _spelled(match: re.Match[str]) -> str:
    digits, suffix = match.groups()
    if suffix:
        return f" {ordinal(int(digits))} "
    if len(digits) == 2 and digits[0] == "0" and digits != "00":
        return f" oh {cardinal(int(digits))} "
    return f" {cardinal(int(digits))} "

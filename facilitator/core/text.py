"""Typed text, cleaned for keeping and levelled for comparing."""

import re
import unicodedata
from collections.abc import Callable

from anyascii import anyascii

from facilitator.core.numbers import cardinal, ordinal

MAX_LINE = 2_000  # characters of one typed line, story included

_APOSTROPHES = "'\u2018\u2019\u02bc\u00b4`"
_NUMBER = re.compile(r"(?<!\d)(\d{1,9})(?!\d)(st\b|nd\b|rd\b|th\b)?")
_MINUS = re.compile(r"(?<=\s)[-\u2212](?=\d)")
_KEY_CODE = re.compile(r"(?:\x1b\[|\x9b|\^\[\[)[0-?]*[ -/]*[@-~]|\x1bO[A-Z]")  # an arrow key, say
_RUB_OUTS = "\b\x7f"
_STOPS = tuple(".!?:;,\u2026\u3002\uff1f\uff01")
_CLOSERS = "\"')]\u2019\u201d\u00bb "


class _ByCharacter(dict[int, str]):
    """A table for `str.translate` that fills itself, since a line can be megabytes long."""

    def __init__(self, change: Callable[[str], str]) -> None:
        self._change = change

    def __missing__(self, code: int) -> str:
        self[code] = self._change(chr(code))
        return self[code]


_STRAIGHT = str.maketrans(dict.fromkeys(_APOSTROPHES, "'"))
_NO_CONTROLS = _ByCharacter(lambda c: "" if unicodedata.category(c) in ("Cc", "Cs") or c == "\ufeff" else c)
_NO_ACCENTS = _ByCharacter(lambda c: "" if unicodedata.combining(c) or unicodedata.category(c) == "Cf" else c)
_UNSEEN_AS_SPACES = _ByCharacter(lambda c: " " if unicodedata.category(c) in ("Cc", "Cf", "Cs") else c)
_LETTERS = _ByCharacter(
    lambda c: c if unicodedata.category(c)[0] in "LMN" else "" if unicodedata.category(c) == "Cf" else " "
)


def tidy(text: str) -> str:
    """One line as its typist saw it, with nothing in it that could steer a terminal or fail to be stored."""
    return _printable(_rubbed_out(_KEY_CODE.sub("", text)))


def stopped(text: str) -> str:
    """With a full stop, unless it ends in a mark that a voice pauses at."""
    return text if text.rstrip(_CLOSERS).endswith(_STOPS) else f"{text}."


def untidied(text: str) -> set[str]:
    """Every way that a line with control keys or invisible characters in it might have been meant."""
    if text.isprintable() and "^[" not in text:
        return {text}
    return {tidy(text), _printable(text), _KEY_CODE.sub(" ", text).translate(_UNSEEN_AS_SPACES)}


def words(text: str) -> str:
    """As a recogniser would write it: lower case, no accents or punctuation, numbers spelled out."""
    text = unicodedata.normalize("NFKD", text.translate(_STRAIGHT)).casefold().translate(_NO_ACCENTS)
    return " ".join(re.findall(r"[^\W_]+(?:'[^\W_]+)*", _numbers_spelled(text)))


def bare(text: str) -> str:
    """`words` without apostrophes, which people who type often leave out."""
    return words(text).replace("'", "")


def accented(text: str) -> str:
    """`bare` with its accents and vowel signs, which can be all that tells two names apart."""
    text = unicodedata.normalize("NFKC", text.translate(_STRAIGHT).replace("'", "").casefold())
    return " ".join(_numbers_spelled(text).translate(_LETTERS).split())


def romanised(text: str) -> str:
    """`bare` in the letters of an English keyboard: "soren" for Søren."""
    return bare(anyascii(accented(text)))


def _printable(text: str) -> str:
    kept = " ".join(text.split()).translate(_NO_CONTROLS)
    return unicodedata.normalize("NFC", " ".join(kept.split()))


def _rubbed_out(text: str) -> str:
    if not any(key in text for key in _RUB_OUTS):
        return text
    kept: list[str] = []
    for character in text:
        if character not in _RUB_OUTS:
            kept.append(character)
        elif kept:
            kept.pop()
    return "".join(kept)


def _numbers_spelled(text: str) -> str:
    return _NUMBER.sub(_spelled, _MINUS.sub("minus ", text))


def _spelled(match: re.Match[str]) -> str:
    digits, suffix = match.groups()
    if suffix:
        return f" {ordinal(int(digits))} "
    if len(digits) == 2 and digits[0] == "0" and digits != "00":
        return f" oh {cardinal(int(digits))} "
    return f" {cardinal(int(digits))} "

"""What the words on either side say about something written short."""

import re
from collections.abc import Iterable

_OPENERS = (
    "A After All An And Are As At Before But By Can Did Do Does Each Every Everyone First For Fourth From "
    "He Her Here His How I If In Is It Its Later Meanwhile My Next No Nobody Not Now On Once One Or Our Say "
    "Second She So Some Someone Soon That The Their Then There These They Third This Those To Was We What "
    "When Where Which While Who Why With Yes Yet You Your"
)
_END = r"""["')\u201d]*(?:$| ["(\u201c]?{})"""
_NEW_SENTENCE = re.compile(_END.format(rf"(?:{'|'.join(_OPENERS.split())})\b(?!\.[ A-Z])"))
_CAPITAL = re.compile(_END.format("[A-Z]"))
_NEAR = 60  # characters


def any_of(spellings: Iterable[str]) -> str:
    """A pattern that tries the longest first. A string is split into words."""
    each = spellings.split() if isinstance(spellings, str) else spellings
    return f"(?:{'|'.join(map(re.escape, sorted(each, key=len, reverse=True)))})"


def before(found: re.Match[str]) -> str:
    return found.string[max(found.start() - _NEAR, 0) : found.start()]


def after(found: re.Match[str]) -> str:
    return found.string[found.end() : found.end() + _NEAR]


def full_stop(found: re.Match[str], *, names_follow: bool = False) -> str:
    """The dot that `found` ends with, if it ends a sentence too. Where names follow, a capital is no sign."""
    sign = _NEW_SENTENCE if names_follow else _CAPITAL
    return "." if found[0].endswith(".") and sign.match(after(found)) else ""

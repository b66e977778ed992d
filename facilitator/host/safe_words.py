"""Finding a safe word in typed text, and refusing one that would leave no way out of the pause."""

import re
from collections.abc import Iterable

from facilitator.core.errors import UserError
from facilitator.core.text import bare, untidied

_WAY_OUT = ("resume the game", "everyone is ready")


def phrase_in(line: str, phrases: Iterable[str]) -> str | None:
    """Only a Latin letter hides a phrase by touching it, since other scripts put no space between words."""
    forms = {bare(form) for form in untidied(line)}
    for phrase in phrases:
        pattern = re.compile(rf"(?<![a-z]){' ?'.join(map(re.escape, bare(phrase).split()))}(?![a-z])")
        if any(map(pattern.search, forms)):
            return phrase
    return None


def check_safe_word(phrase: str, wake_word: str) -> None:
    for needed in _WAY_OUT:
        if phrase_in(f"{wake_word} {needed}", [phrase]):
            raise UserError(
                f'"{phrase}" cannot be a safe word. Leaving a pause takes "{needed}", '
                "which would pause again."
            )

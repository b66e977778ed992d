"""Numbers as people say them."""

from functools import cache

from unicode_rbnf import FormatPurpose, RbnfEngine


@cache
def _engine() -> RbnfEngine:
    return RbnfEngine.for_language("en")


@cache
def _spell(number: int, purpose: FormatPurpose) -> str:
    return _engine().format_number(number, purpose).text.replace("-", " ").replace(",", "")


def cardinal(number: int) -> str:
    return _spell(number, FormatPurpose.CARDINAL)


def ordinal(number: int) -> str:
    return _spell(number, FormatPurpose.ORDINAL)


def year(number: int) -> str:
    return _spell(number, FormatPurpose.YEAR)


def counted(number: int, one: str, many: str | None = None) -> str:
    """As in "one card", "three cards" and "no cards"."""
    if number == 1:
        return f"one {one}"
    return f"{cardinal(number) if number else 'no'} {many or one + 's'}"

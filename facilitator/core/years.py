"""Years, as people say them."""

import re
from functools import cache

from facilitator.core import numbers

PIVOT = 40  # "thirty nine" is 2039, and "forty" is 1940

_LIFETIME = range(1900, 2100)
_WHEN = r"(?:back in|(?:spring|summer|autumn|fall|winter|christmas|class) of)"
_NOT_A_DATE = re.compile(
    r"(?:[$\u00a3\u20ac#]|\b(?:room|flight|number|route|lost|owed|paid|cost|won|stole|spent)) ?\d+"
    r"|\d+ (?:dollars?|pounds?|euros?|bucks|quid|miles?|feet|met(?:er|re)s|people|words|pieces|times"
    r"|hundred|thousand|(?:minute|hour|day|week|month|year)s?)\b|\d+(?:[,.:]\d+|'?s\b)"
)


def in_full(short: int) -> int:
    return short + (2000 if short < PIVOT else 1900)


def ways_to_say(year: int) -> list[str]:
    """The whole forms, the box's own first. Typed digits arrive as the cardinal."""
    century, rest = divmod(year, 100)
    ways = [numbers.year(year), numbers.cardinal(year)]
    if rest:
        ways.append(f"{numbers.cardinal(century)} {'oh ' if rest < 10 else ''}{numbers.cardinal(rest)}")
    if rest and century % 10 == 0:
        ways.append(f"{numbers.cardinal(year - rest)} and {numbers.cardinal(rest)}")
    return list(dict.fromkeys(ways))


def year_named_in(story: str) -> int | None:
    """The year that it names, if it names just one. A doubtful one is left out."""
    text = story.casefold().replace("\u2019", "'").replace("\u2018", "'").replace("-", " ")
    text = re.sub(r" (?:o|zero) ", " oh ", text)
    text = re.sub(r"\bninety (?=\w+ty\b)", "nineteen ", text)  # as a transcript may have it
    text = _NOT_A_DATE.sub(" ", _spoken().sub(lambda said: _in_figures()[said[0]], text))
    found = {int(year) for year in re.findall(r"\b\d{4}\b", text) if int(year) in _LIFETIME}
    found |= {in_full(int(short)) for short in re.findall(rf"(?:(?<!\w)'|\b{_WHEN} )(\d\d)\b", text)}
    return found.pop() if len(found) == 1 else None


@cache
def _in_figures() -> dict[str, str]:
    short = {f"{'oh ' * (n < 10)}{numbers.cardinal(n)}": f"{n:02}" for n in range(1, 100)}
    return short | {way: str(year) for year in _LIFETIME for way in ways_to_say(year)}


@cache
def _spoken() -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(sorted(_in_figures(), key=len, reverse=True))})\b")

"""Years, as people say them and as the cards show them."""

import re
from functools import cache

from facilitator.core import numbers
from facilitator.core.intents import Intent, Offer, Refusal
from facilitator.core.lines import Lines

from .data import say

YEARS = range(1000, 2200)
PIVOT = 40  # "thirty nine" is 2039, and "forty" is 1940
CUT_SHORT = (19, 20)  # alone, these are more likely the first half of a year
NUMERIC_MOVES = ("rolled", "links", "year", "report")  # bare numbers can be taken for any of these


def in_full(short: int) -> int:
    return short + (2000 if short < PIVOT else 1900)


def heard(intent: Intent) -> int | None:
    """The year that the slots of `<year>` add up to; None when it is unclear."""
    if "short" in intent.slots:
        short = intent.number("short")
        return None if short in CUT_SHORT else in_full(short)
    worth = {"thousands": 1000, "century": 100, "hundreds": 100, "rest": 1}
    return sum(intent.number(slot) * each for slot, each in worth.items() if slot in intent.slots)


def given(intent: Intent) -> int:
    year = heard(intent)
    if year is None or year not in YEARS:
        raise Refusal(say("refuse.unclear_year" if year is None else "refuse.far_year"))
    return year


def not_a_year(history: object, intent: Intent) -> Lines:
    if intent.name in NUMERIC_MOVES:
        yield say("refuse.unclear_year")


def offer(year: int, phrase: str) -> Offer:
    return Offer("year", phrase, slots={"century": year // 100, "rest": year % 100})


EXAMPLES = (
    offer(1999, "nineteen ninety nine"),
    offer(2004, "two thousand and four"),
    offer(2010, "twenty ten"),
    offer(2025, "twenty twenty five"),
)


def could_mean(intent: Intent, year: int) -> bool:
    """Among years that are already known, two digits fit any century."""
    return year % 100 == intent.number("short") if "short" in intent.slots else year == heard(intent)


def ways_to_say(year: int) -> list[str]:
    """The whole forms, the box's own first. Typed digits arrive as the cardinal."""
    century, rest = divmod(year, 100)
    ways = [numbers.year(year), numbers.cardinal(year)]
    if rest:
        ways.append(f"{numbers.cardinal(century)} {'oh ' if rest < 10 else ''}{numbers.cardinal(rest)}")
    if rest and century % 10 == 0:
        ways.append(f"{numbers.cardinal(year - rest)} and {numbers.cardinal(rest)}")
    return list(dict.fromkeys(ways))


# A year in a player's own sentence. The box only offers it, so a doubtful one is better left out.

_LIFETIME = range(1900, 2100)
_WHEN = r"(?:back in|(?:spring|summer|autumn|fall|winter|christmas|class) of)"
_NOT_A_DATE = re.compile(
    r"(?:[$\u00a3\u20ac#]|\b(?:room|flight|number|route|lost|owed|paid|cost|won|stole|spent)) ?\d+"
    r"|\d+ (?:dollars?|pounds?|euros?|bucks|quid|miles?|feet|met(?:er|re)s|people|words|pieces|times"
    r"|hundred|thousand|(?:minute|hour|day|week|month|year)s?)\b|\d+(?:[,.:]\d+|'?s\b)"
)


def named_in(story: str) -> Offer | None:
    """The year that it names, if it names just one."""
    text = story.casefold().replace("\u2019", "'").replace("\u2018", "'").replace("-", " ")
    text = re.sub(r" (?:o|zero) ", " oh ", text)
    text = _NOT_A_DATE.sub(" ", _spoken().sub(lambda said: _in_figures()[said[0]], text))
    found = {int(year) for year in re.findall(r"\b\d{4}\b", text) if int(year) in _LIFETIME}
    found |= {in_full(int(short)) for short in re.findall(rf"(?:(?<!\w)'|\b{_WHEN} )(\d\d)\b", text)}
    return offer(min(found), numbers.year(min(found))) if len(found) == 1 else None


@cache
def _in_figures() -> dict[str, str]:
    short = {f"{'oh ' * (n < 10)}{numbers.cardinal(n)}": f"{n:02}" for n in range(1, 100)}
    return short | {way: str(year) for year in _LIFETIME for way in ways_to_say(year)}


@cache
def _spoken() -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(sorted(_in_figures(), key=len, reverse=True))})\b")


def spoken_primes(primes: int) -> str:
    """What follows a year: nothing, " prime", " prime two"."""
    if primes < 2:
        return " prime" * primes
    return f" prime {numbers.cardinal(primes)}"


def written(year: int, primes: int = 0) -> str:
    marks = ("", "\u2032", "\u2033", "\u2034")
    return f"{year}{marks[primes]}" if primes < len(marks) else f"{year} prime {primes}"

"""Years, as the slots of a phrase give them and as the cards show them."""

from facilitator.core import numbers
from facilitator.core.intents import Intent, Offer, Refusal
from facilitator.core.phases import why_not
from facilitator.core.years import in_full, year_named_in

from .data import say

YEARS = range(1000, 2200)
CUT_SHORT = (19, 20)  # alone, these are more likely the first half of a year
NUMERIC_MOVES = ("rolled", "links", "year", "report")  # bare numbers can be taken for any of these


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


NOT_A_YEAR = why_not(say("refuse.unclear_year"), *NUMERIC_MOVES)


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


def named_in(story: str) -> Offer | None:
    return offer(year, numbers.year(year)) if (year := year_named_in(story)) else None


def spoken_primes(primes: int) -> str:
    """What follows a year: nothing, " prime", " prime two"."""
    if primes < 2:
        return " prime" * primes
    return f" prime {numbers.cardinal(primes)}"


def written(year: int, primes: int = 0) -> str:
    marks = ("", "\u2032", "\u2033", "\u2034")
    return f"{year}{marks[primes]}" if primes < len(marks) else f"{year} prime {primes}"

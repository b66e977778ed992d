"""Years, as people say them and as the cards show them."""

from facilitator.core import numbers
from facilitator.core.intents import Intent

YEARS = range(1000, 2200)
PIVOT = 40  # "thirty nine" is 2039, and "forty" is 1940
CUT_SHORT = (19, 20)  # alone, these are more likely the first half of a year


def heard(intent: Intent) -> int | None:
    """The year that the slots of the `year` rule add up to; None when it is unclear."""
    if "short" in intent.slots:
        short = intent.number("short")
        return None if short in CUT_SHORT else short + (2000 if short < PIVOT else 1900)
    worth = {"thousands": 1000, "century": 100, "hundreds": 100, "rest": 1}
    return sum(intent.number(slot) * each for slot, each in worth.items() if slot in intent.slots)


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


def spoken_primes(primes: int) -> str:
    """What follows a year: nothing, " prime", " prime two"."""
    if primes < 2:
        return " prime" * primes
    return f" prime {numbers.cardinal(primes)}"


def written(year: int, primes: int = 0) -> str:
    marks = ("", "\u2032", "\u2033", "\u2034")
    return f"{year}{marks[primes]}" if primes < len(marks) else f"{year} prime {primes}"

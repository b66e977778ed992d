"""Dates, times of day, years and decades."""

import re

from facilitator.core.numbers import cardinal, counted, ordinal, year
from facilitator.voice.longhand.context import after, any_of, before, full_stop

# Not the calendar module's, which follow the locale.
_MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_IN_FULL = {name[:3]: name for name in _MONTHS + _WEEKDAYS}
_SHORT = any_of("Jan Feb Mar Apr Jun Jul Aug Sep Sept Oct Nov Dec")
_MONTH = any_of(_MONTHS)
_DAY = r"(3[01]|[12]\d|0?[1-9])(?:st|nd|rd|th)?"
_DASH = "[-\u2013\u2014]"
_START, _END = r"(?<![\w/])(?<!\d[.,:])", r"(?![\w/%°]|[.,:]\d)"

# Jan, Mar and Sun are words too, so they need a number beside them.
_SHORT_MONTH = re.compile(rf"\b{_SHORT}\b\.?(?= '?\d)|(?:(?<=\d )|(?<=\d(?:st|nd|rd|th) )){_SHORT}\b\.?")
_SHORT_WEEKDAY = re.compile(
    rf"\b(?:Mon|Wed|Sat|Sun)\b\.?(?=,? (?:\d+(?:st|nd|rd|th)? )?{_MONTH}| \d+(?::| ?[ap]m))"
    r"|\b(?:Tues?|Thurs?|Fri)\b\.?|\bThu\.|(?<=[Oo]n )(?:Mon|Wed|Sat|Sun)\."
)
_YEAR_FIRST = re.compile(rf"{_START}([12]\d{{3}})([-/.])(\d\d?)\2(\d\d?){_END}")
_YEAR_LAST = re.compile(rf"{_START}(\d\d?)([-/.])(\d\d?)\2([12]\d{{3}}|(?<=/)\d\d){_END}")
_MONTH_DAY = re.compile(rf"\b({_MONTH}) {_DAY}(?:{_DASH}{_DAY})?{_END}")
_DAY_MONTH = re.compile(rf"{_START}([Tt]he )?{_DAY}(?:{_DASH}{_DAY})? (?:of )?({_MONTH})\b")

_HALF_DAY = r" ?([AaPp])(?:\.[Mm]\b\.?|[Mm]\b)"
_HOURS_SPAN = re.compile(
    rf"(\d:\d\d|\d ?[AaPp]\.?[Mm]\.?|\d) ?{_DASH} ?(?=\d\d?(?::\d\d|(?:\.\d\d)?{_HALF_DAY}))"
)
_CLOCK = re.compile(rf"{_START}(1[0-2]|0?[1-9])(?:[:.]([0-5]\d))?{_HALF_DAY}")
_TIME = re.compile(rf"{_START}(2[0-4]|[01]?\d):([0-5]\d)(?::([0-5]\d))?{_END}")

_ERA = re.compile(r"(?<=\d) ?(B\.?C\.?E|B\.?C|C\.?E|A\.?D)\b\.?|\b(A\.?D)\.?(?= \d)")
_YEARS = re.compile(rf"{_START}(?<!-)([12]\d{{3}}) ?{_DASH} ?([12]\d{{3}}|\d\d){_END}(?!-\d)")
_YEAR = re.compile(r"(?<!\w)(?<!\d[.,])([12][0-9]{3})('?s)?(?!\w|[.,]\d)")
_SHORT_YEAR = re.compile(r"(?<![\w'])['\u2018](\d\d)(?![\w'])")
_DECADES = re.compile(rf"(\d0'?s){_DASH}(?='?\d+0'?s)")
_DECADE = re.compile(rf"{_START}['\u2018]?([1-9]0|[1-9]00)'?s\b")


def in_full(text: str) -> str:
    """All but bare years, which wait until sums and measures have taken their numbers."""
    for short in (_SHORT_MONTH, _SHORT_WEEKDAY):
        text = short.sub(lambda found: _IN_FULL[found[0][:3]] + full_stop(found, names_follow=True), text)
    text = _YEAR_FIRST.sub(lambda found: _date(int(found[3]), int(found[4]), found[1]) or found[0], text)
    text = _YEAR_LAST.sub(_year_last, text)
    text = _HOURS_SPAN.sub(r"\1 to ", text)
    text = _CLOCK.sub(_clock, text)
    text = _TIME.sub(_time, text)
    text = _DAY_MONTH.sub(
        lambda found: f"{found[1] or 'the '}{_days(found[2], found[3])} of {found[4]}", text
    )
    text = _MONTH_DAY.sub(lambda found: f"{found[1]} {_days(found[2], found[3])}", text)
    text = _ERA.sub(_era, text)
    text = _DECADES.sub(r"\1 to ", text)
    text = _SHORT_YEAR.sub(lambda found: _two_digits(found[1]), text)
    return _DECADE.sub(lambda found: plural(cardinal(int(found[1]))), text)


def years_in_full(text: str) -> str:
    text = _YEARS.sub(lambda found: f"{found[1]} {joiner(found)} {_year(found[2])}", text)
    return _YEAR.sub(lambda found: (plural if found[2] else str)(year(int(found[1]))), text)


def joiner(span: re.Match[str]) -> str:
    """What the dash in a range stands for."""
    return "and" if before(span).lower().endswith("between ") else "to"


def plural(words: str) -> str:
    if words.endswith("y"):
        return words[:-1] + "ies"
    return words + ("es" if words.endswith("x") else "s")


def _days(*days: str | None) -> str:
    return " to ".join(ordinal(int(day)) for day in days if day)


def _two_digits(digits: str) -> str:
    number = int(digits)
    return cardinal(number) if number >= 10 else f"oh {cardinal(number) if number else 'oh'}"


def _year(digits: str) -> str:
    return year(int(digits)) if len(digits) == 4 else _two_digits(digits)


def _date(month: int, day: int, digits: str) -> str | None:
    if 1 <= month <= 12 and 1 <= day <= 31:
        return f"{_MONTHS[month - 1]} {ordinal(day)}, {_year(digits)}"
    return None


def _year_last(found: re.Match[str]) -> str:
    first, second = int(found[1]), int(found[3])
    readings = {_date(second, first, found[4]), None if found[2] == "." else _date(first, second, found[4])}
    dates = [date for date in readings if date]
    # 3/4 is in March to some at the table and in April to others, so it is read as it stands.
    return dates[0] if len(dates) == 1 else f"{cardinal(first)}, {cardinal(second)}, {_year(found[4])}"


def _clock(found: re.Match[str]) -> str:
    minutes = f" {_two_digits(found[2])}" if int(found[2] or 0) else ""
    return f"{cardinal(int(found[1]))}{minutes} {found[3].upper()}-M{full_stop(found, names_follow=True)}"


def _time(found: re.Match[str]) -> str:
    hour, seconds = int(found[1]), int(found[3] or 0)
    if found[3] and before(found).endswith((" in ", " took ", " for ")):
        said = f"{counted(hour, 'hour')}, {counted(int(found[2]), 'minute')}"
    elif int(found[2]):
        said = f"{cardinal(hour)} {_two_digits(found[2])}"
    elif hour in (0, 24):
        said = "midnight"
    elif after(found).startswith(" o'clock"):
        said = cardinal(hour)
    else:
        said = cardinal(hour) + (" o'clock" if hour <= 12 else " hundred")
    return f"{said} and {counted(seconds, 'second')}" if seconds else said


def _era(found: re.Match[str]) -> str:
    letters = "-".join((found[1] or found[2]).replace(".", ""))
    return f" {letters}{full_stop(found)}" if found[1] else letters

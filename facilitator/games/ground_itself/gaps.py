"""The time between cycles, as people say it."""

from collections.abc import Sequence
from typing import NamedTuple

from facilitator.core.numbers import counted

UNITS = ("days", "weeks", "years", "decades", "centuries", "millennia")
_YEARS = {"years": 1, "decades": 10, "centuries": 100, "millennia": 1000}


class Gap(NamedTuple):
    roll: int
    unit: str
    direction: str


def span(count: int, unit: str) -> str:
    """As in "three weeks", or "five hundred years"."""
    return counted(count * _YEARS[unit], "year") if unit in _YEARS else counted(count, unit.removesuffix("s"))


def distance(gaps: Sequence[Gap]) -> str:
    """From the first cycle. Gaps in mixed units are listed, since days cannot usefully be added to ages."""
    if len({gap.unit for gap in gaps}) > 1:
        legs = [f"{span(g.roll, g.unit)} {'on' if g.direction == 'forward' else 'back'}" for g in gaps]
        return f"{', then '.join(legs)}, from the first cycle"
    total = sum(gap.roll if gap.direction == "forward" else -gap.roll for gap in gaps)
    if total == 0:
        return "at the very time of the first cycle"
    return f"{span(abs(total), gaps[0].unit)} {'after' if total > 0 else 'before'} the first cycle"

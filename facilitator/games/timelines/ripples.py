"""The ripple table, and the dice that go into it."""

from typing import NamedTuple

UNCHANGED, BETTER, DIFFERENT, WORSE = "unchanged", "better", "different", "worse"
MOST_SHARED = 12


class Links(NamedTuple):
    """What ties two events together."""

    shared: int
    strong: bool

    @property
    def d6(self) -> int:
        return 1 + self.shared + self.strong


def outcome(sixes: int, ones: int) -> str:
    if ones > sixes:
        return WORSE
    if ones:
        return DIFFERENT
    return BETTER if sixes else UNCHANGED


def tally(d6: tuple[int, ...], d4: tuple[int, ...]) -> tuple[int, int]:
    """Sixes and ones. A one counts on either kind of die."""
    return d6.count(6), (d6 + d4).count(1)

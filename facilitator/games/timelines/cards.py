"""What a table with paper would write on its index cards."""

from dataclasses import dataclass
from typing import NamedTuple

from .events import RippleRolled


class Version(NamedTuple):
    story: int
    primes: int  # that the event had when it came to read this way


@dataclass(eq=False)
class IndexCard:
    """What players call an event of the timeline. In the code, an Event is a fact of the game."""

    number: int
    author: int
    regret: bool
    versions: list[Version]  # the present one last
    year: int = 0  # until it is placed
    primes: int = 0
    played: bool = False
    details: int | None = None

    @property
    def story(self) -> int:
        return self.versions[-1].story

    @property
    def rewritten(self) -> bool:
        return len(self.versions) > 1

    def as_regret(self) -> "Regret":
        return Regret(self.story, self, self.primes)


@dataclass
class Regret:
    """As one Jamie remembers it, whatever has happened to the timeline since."""

    story: int
    card: IndexCard | None = None  # None for a regret in the player's own words
    primes: int = 0
    resolved: bool = False


@dataclass(eq=False)
class Jamie:
    number: int
    player: int
    year: int
    primes: int
    regrets: list[Regret]
    retired: bool = False
    epilogue: int | None = None

    @property
    def open_regrets(self) -> list[Regret]:
        return [regret for regret in self.regrets if not regret.resolved]


class Links(NamedTuple):
    """What ties two events together."""

    shared: int
    strong: bool


class KnownLinks(NamedTuple):
    links: Links
    stories: tuple[int, int]  # how the two events read when the links were given


@dataclass(eq=False)
class Ripple:
    card: IndexCard
    links: Links | None = None
    roll: RippleRolled | None = None
    skipped: bool = False
    told: bool = False


@dataclass(eq=False)
class Trip:
    jamie: Jamie
    target: IndexCard
    ripples: dict[int, Ripple]  # for each later event, by its number
    changed: bool = False  # the target has gained its prime
    ended: bool = False

    @property
    def untold(self) -> list[Ripple]:
        return [ripple for ripple in self.ripples.values() if self.changed and not ripple.told]

    @property
    def unrolled(self) -> list[Ripple]:
        return [ripple for ripple in self.untold if not (ripple.roll or ripple.skipped)]

    @property
    def unlinked(self) -> list[Ripple]:
        return [ripple for ripple in self.unrolled if not ripple.links]

    @property
    def ripple(self) -> Ripple:
        """The one in hand. All are linked before any is rolled, and rolled before any is told."""
        return (self.unlinked or self.unrolled or self.untold)[0]

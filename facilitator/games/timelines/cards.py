"""What a table with paper would write on its index cards."""

from dataclasses import dataclass, field

from facilitator.games.timelines.events import RippleRolled
from facilitator.games.timelines.ripples import Links


@dataclass(frozen=True)
class Version:
    story: int
    primes: int  # that the event had when it came to read this way


@dataclass(eq=False)
class Scene:
    """An event of the timeline. It is called a scene here because an Event is a fact of the game."""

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


@dataclass
class Regret:
    """As one Jamie remembers it, whatever has happened to the timeline since."""

    story: int
    scene: Scene | None = None  # None for a regret in the player's own words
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


@dataclass(eq=False)
class Ripple:
    scene: Scene
    links: Links | None = None
    roll: RippleRolled | None = None
    skipped: bool = False
    told: bool = False


@dataclass(eq=False)
class Trip:
    jamie: Jamie
    target: Scene
    ripples: list[Ripple] = field(default_factory=list)
    changed: bool = False  # the target has gained its prime
    ended: bool = False

    def ripple(self, number: int) -> Ripple | None:
        return next((ripple for ripple in self.ripples if ripple.scene.number == number), None)


@dataclass(frozen=True)
class KnownLinks:
    links: Links
    stories: tuple[int, int]  # how the two events read when the links were given

"""A use of an ability, as far as the player has spelled it out."""

from dataclasses import dataclass

from facilitator.games.palimpsest.characters import CROSSINGS, GREEN, SUBTLE_OR_OBVIOUS, TARGETED


@dataclass(frozen=True)
class Plan:
    ability: str
    way: str | None = None
    position: int | None = None  # how many cards would be upstream of the new one
    iteration: int | None = None
    targets: tuple[str, ...] = ()
    card: int | None = None  # the one to delay, or to infer about
    distance: int | None = None
    subtle: bool | None = None

    def takes(self, character: str) -> list[str]:
        """The fields that this ability needs, in the order that the box asks for them."""
        on_a_card = self.ability in ("infer", "delay")
        needed = {
            "way": self.ability in CROSSINGS,
            "card": on_a_card,
            "position": not on_a_card,
            "iteration": character == GREEN,
            "targets": self.ability in TARGETED,
            "distance": self.ability == "delay",
            "subtle": self.ability in SUBTLE_OR_OBVIOUS,
        }
        return [name for name, wanted in needed.items() if wanted]

    def missing(self, character: str) -> str | None:
        return next((name for name in self.takes(character) if getattr(self, name) in (None, ())), None)

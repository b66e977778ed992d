"""The cards, and who is in the park between one card and the next."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from .characters import ARRIVES, CORTEZ, DIES, LEAVES, SAMUELSON, STORMWELL, actor_id

MOST_CARDS = 99

# Story that every game starts with. A card's id is minus its number.
OPENING = {
    -1: "Cortez drives in, parks, and settles on a bench in the shade of a tree.",
    -2: "A second car pulls up. It's Samuelson, plainly distressed.",
    -3: "Samuelson walks over to the bench, and a fierce argument breaks out.",
    -4: "Samuelson drives off. Cortez throws a little package into the pond.",
    -5: "Cortez pulls out of the lot, straight into the path of another vehicle, and dies in the crash.",
}
_OPENING_PEOPLE: dict[int, dict[str, str | None]] = {
    1: {CORTEZ: ARRIVES},
    2: {SAMUELSON: ARRIVES},
    3: {CORTEZ: None, SAMUELSON: None},
    4: {SAMUELSON: LEAVES, CORTEZ: None},
    5: {CORTEZ: DIES},
}


@dataclass
class Card:
    number: int
    character: str | None = None  # None for an opening card
    ability: str | None = None
    way: str | None = None
    iteration: int | None = None
    targets: tuple[str, ...] = ()
    subtle: bool = False
    delays: int | None = None
    face_up: bool = True
    versions: list[int] = field(default_factory=list)  # stories, the present one last
    context: list[int] = field(default_factory=list)  # stories that Infer added
    edits: int = 0
    people: dict[str, str | None] = field(default_factory=dict)  # of the cast, and any coming or going

    @property
    def actor(self) -> str | None:
        return actor_id(self.character, self.iteration) if self.character else None

    @property
    def crossed_out(self) -> list[int]:
        return self.versions[:-1]

    @property
    def is_exit(self) -> bool:
        return self.way == LEAVES or self.ability == "hang_up"

    @property
    def is_entrance(self) -> bool:
        return self.way == ARRIVES or self.ability == "project"

    @property
    def has_lost(self) -> bool:
        """Whether it has an earlier version, or has become a paradox."""
        return bool(self.crossed_out) or not self.face_up


def opening_cards() -> list[Card]:
    return [Card(n, versions=[-n], people=dict(people)) for n, people in _OPENING_PEOPLE.items()]


@dataclass(frozen=True)
class Park:
    """How things stand at one position in the stack."""

    present: frozenset[str]
    dead: Mapping[str, int]  # the card that each died at
    holds: tuple[Card, ...] = ()  # Overpower and Disable, while they last
    projection: Card | None = None

    @property
    def host(self) -> str | None:
        return self.projection.targets[0] if self.projection else None

    def stopped(self, person: str) -> Card | None:
        return next((hold for hold in self.holds if person in hold.targets), None)

    def after(self, card: Card) -> "Park":
        if not card.face_up:
            return self
        present, dead, projection = set(self.present), dict(self.dead), self.projection
        holds = [hold for hold in self.holds if hold.ability == "disable" or hold.actor != card.actor]
        movements = dict(card.people)
        if card.actor and card.way in (ARRIVES, LEAVES):
            movements[card.actor] = card.way
        match card.ability:
            case "use_force":
                movements = dict.fromkeys(card.targets, DIES) | movements
            case "overpower" | "disable":
                holds.append(card)
            case "project":
                projection, movements[STORMWELL] = card, ARRIVES
            case "hang_up":
                projection, movements[STORMWELL] = None, LEAVES
        for person, movement in movements.items():
            if movement == ARRIVES:
                present.add(person)
            elif movement == LEAVES:
                present.discard(person)
            elif movement == DIES:
                dead.setdefault(person, card.number)
        return Park(frozenset(present), dead, tuple(holds), projection)


def parks(stack: Sequence[Card], cast: Iterable[str]) -> list[Park]:
    """One for each position, from before the first card to after the last."""
    arriving = {person for card in stack for person, does in card.people.items() if does == ARRIVES}
    found = [Park(frozenset(cast) - arriving, {})]
    for card in stack:
        found.append(found[-1].after(card))
    return found


def unnoticed(
    stack: Sequence[Card], character: str, iteration: int | None = None, position: int | None = None
) -> list[Card]:
    """Others' subtle cards that this character cannot act on: at `position`, or else anywhere."""
    if character == STORMWELL and any(c.character == STORMWELL and c.ability == "assess" for c in stack):
        return []
    hidden: list[Card] = []
    for card in stack[:position]:
        if card.face_up and card.character != character and card.subtle:
            hidden.append(card)
        shared = iteration is None or (card.iteration or 0) <= iteration
        if card.face_up and card.character == character and card.ability == "assess" and shared:
            hidden = []
    return hidden

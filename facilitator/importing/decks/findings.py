"""What a reader makes of a file: a deck and what was left out of it, or the reason that it is no game."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from facilitator.core.decks import Deck
from facilitator.core.errors import UserError

_MOST_NAMED = 8


class NoDeck(UserError):
    """It does not look like a game at all, so another tab may be the one."""


@dataclass
class Notes:
    unit: str = "row"
    guesses: list[str] = field(default_factory=list)
    _left_out: dict[str, dict[int | str, None]] = field(default_factory=dict)

    def leave_out(self, what: str, where: int | str) -> None:
        """`where` is a row's number, or a name."""
        self._left_out.setdefault(what, {})[where] = None

    def left_out(self) -> Iterator[str]:
        for what, places in self._left_out.items():
            first = sorted(places, key=lambda place: place if isinstance(place, int) else 0)[:_MOST_NAMED]
            unit = f"{self.unit}{'s' * (len(places) > 1)} " if isinstance(first[0], int) else ""
            more = f" and {len(places) - len(first)} more" if len(places) > len(first) else ""
            yield f"{what}: {unit}{', '.join(map(str, first))}{more}"


@dataclass(frozen=True)
class Reading:
    deck: Deck
    format: str
    notes: Notes

    @property
    def counts(self) -> dict[str, int]:
        deck = self.deck
        endings = len(deck.endings) + (deck.ends_with == "last")
        return {"instructions": deck.instructions, "prompts": deck.prompts, "endings": endings}

    def remarks(self) -> Iterator[str]:
        """What its author might not expect."""
        deck = self.deck
        yield from self.notes.guesses
        if (acts := sum(part.kind != "read" for part in deck.parts)) > 1:
            yield f"Its prompts come in {acts} acts, one after another."
        if deck.ends_with == "last":
            yield "It has no card of its own for the ending, so that is the card that is shuffled last."
        elif not any(card.answered_by for card in deck.endings):
            yield "It has no closing question, so the box asks everyone what will stay with them."
        if deck.pages:
            yield f"Read out on request: {', '.join(page.heading for page in deck.pages)}."

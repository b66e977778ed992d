"""What a player asked for, however it arrived, and the two things said back about it: no, and you could."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from facilitator.core.lines import Line

SlotValue = int | str

PAUSING = ("pause", "stop", "distress")  # intents that pause, however unsure the box is of them
# Free speech that asks for nothing, or for nothing that the box can make out.
THANKS, ASIDE, LOST = "thanks", "aside", "lost"


@dataclass(frozen=True)
class Intent:
    name: str
    slots: Mapping[str, SlotValue] = field(default_factory=dict)
    cue: int | None = None  # of the last cued line that the table has heard begin, since the last step

    def number(self, slot: str) -> int:
        return int(self.slots[slot])

    def word(self, slot: str) -> str:
        return str(self.slots[slot])


@dataclass(frozen=True)
class Guess:
    """Goes with an intent that came from free speech, and not from a fixed phrase."""

    phrase: str = ""  # a fixed phrase that means the same; with LOST, one that is worth trying
    asks: str = ""  # if the intent still lacks a slot, the question that would get it


@dataclass(frozen=True)
class Offer:
    """A legal move, ready to say."""

    move: str
    phrase: str
    aside: bool = False  # legal, but not one of the stream's `options`: an overrule, or the table's own dice
    slots: Mapping[str, SlotValue] = field(default_factory=dict)

    @property
    def intent(self) -> Intent:
        """What the phrase means, for a button or a numbered choice."""
        return Intent(self.move, self.slots)


Offers = Iterator[Offer]


class Refusal(Exception):
    """A move that the rules stop. The lines say why; nothing changes."""

    def __init__(self, *lines: Line) -> None:
        super().__init__(*lines)
        self.lines = lines

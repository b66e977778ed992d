"""The facts of a deck game. Each holds its card's words, so that a save never depends on a shuffle."""

from typing import Any

from facilitator.core.events import Bookkeeping, Event
from facilitator.core.seating import Seating

Picks = tuple[tuple[int, int], ...]  # for each card in a prompt, its pile and its place there


class InstructionsRead(Bookkeeping, name="instructions_read"):
    part: int
    start: int
    stop: int


class MovedTo(Bookkeeping, name="moved_to"):
    """Out of the usual order."""

    part: int


class PromptDrawn(Event, name="prompt_drawn"):
    player: int
    text: str
    heading: str
    part: int
    place: int  # how many of that part's prompts came before it
    picks: Picks

    def public(self, seats: Seating) -> dict[str, Any]:
        player = seats[self.player].name
        return {"name": self.name, "player": player, "text": self.text, "heading": self.heading}


class PromptRerolled(Event, name="prompt_rerolled"):
    text: str
    picks: Picks

    def public(self, seats: Seating) -> dict[str, Any]:
        return {"name": self.name, "text": self.text}


class PromptPassed(Event, name="prompt_passed"):
    player: int  # who has it now


class PromptDropped(Event, name="prompt_dropped"):
    replaced: bool  # another takes its place, so it does not count


class EndingDrawn(Event, name="ending_drawn"):
    player: int | None  # who answers first; None for the table as one
    text: str
    heading: str
    place: int  # among the endings

    def public(self, seats: Seating) -> dict[str, Any]:
        player = seats[self.player].name if self.player else None
        return {"name": self.name, "player": player, "text": self.text, "heading": self.heading}


class EndingDropped(Event, name="ending_dropped"):
    pass

"""The facts that every game shares, and the step that groups facts."""

import sys
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from facilitator.core.events import Bookkeeping, Event, OptionChosen, events_in
from facilitator.core.game import Game
from facilitator.core.seating import Seating


class Entered(Bookkeeping, name="entered"):
    phase: str


class Asked(Bookkeeping, name="asked"):
    """A question of the table's own, laid over whatever was being asked before."""

    question: str  # count, name, note, topics, end, or "rename" and a seat


class Settled(Bookkeeping, name="settled"):
    """The topmost such question is answered or dropped."""


class Counted(Bookkeeping, name="counted"):
    players: int


class PlayerJoined(Event, name="player_joined"):
    called: str
    story: int | None = None

    def public(self, seats: Seating) -> dict[str, Any]:
        return {"name": self.name, "player": self.called}


class PlayerAway(Event, name="player_away"):
    player: int
    stand_in: int | None = None

    def public(self, seats: Seating) -> dict[str, Any]:
        stand_in = seats[self.stand_in].name if self.stand_in else None
        return {"name": self.name, "player": seats[self.player].name, "stand_in": stand_in}


class PlayerBack(Event, name="player_back"):
    player: int


class NoteTaken(Event, name="note_taken"):
    number: int
    story: int


class PlayerRenamed(Event, name="player_renamed"):
    seat: int
    called: str
    story: int | None = None


class AnswerKept(Bookkeeping, name="answer_kept"):
    """It answers whatever the players were talking about at that point."""

    story: int


class TopicsKeptOut(Event, name="topics_kept_out"):
    story: int


TABLE_EVENTS: tuple[type[Event], ...] = (OptionChosen, *events_in(sys.modules[__name__]))


@dataclass(frozen=True)
class Step:
    """One accepted input: one transaction, and one undo."""

    move: str  # a move of the game, or "table." and the name of one of the table's own
    events: tuple[Event, ...]
    story: int | None = None  # the story that this step brought in

    def stored(self) -> dict[str, Any]:
        return {"move": self.move, "events": [event.stored() for event in self.events], "story": self.story}

    @classmethod
    def restore(cls, stored: Mapping[str, Any], game: Game) -> "Step":
        kinds = {kind.name: kind for kind in (*TABLE_EVENTS, *game.events)}
        events = tuple(kinds[event["name"]].restore(event) for event in stored["events"])
        return cls(stored["move"], events, stored["story"])

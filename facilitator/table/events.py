"""The facts that every game shares, and the step that groups facts."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from facilitator.core.events import Bookkeeping, Event, OptionChosen
from facilitator.core.game import Game
from facilitator.core.seating import Seating


@dataclass(frozen=True)
class Entered(Bookkeeping, name="entered"):
    phase: str


@dataclass(frozen=True)
class Asked(Bookkeeping, name="asked"):
    """A question of the table's own, laid over whatever was being asked before."""

    question: str  # count, name, note, topics or end


@dataclass(frozen=True)
class Settled(Bookkeeping, name="settled"):
    """The topmost such question is answered or dropped."""


@dataclass(frozen=True)
class Counted(Bookkeeping, name="counted"):
    players: int


@dataclass(frozen=True)
class PlayerJoined(Event, name="player_joined"):
    called: str
    story: int | None = None

    def public(self, seats: Seating) -> dict[str, Any]:
        return {"name": self.name, "player": self.called}


@dataclass(frozen=True)
class PlayerAway(Event, name="player_away"):
    player: int
    stand_in: int | None = None

    def public(self, seats: Seating) -> dict[str, Any]:
        stand_in = seats[self.stand_in].name if self.stand_in else None
        return {"name": self.name, "player": seats[self.player].name, "stand_in": stand_in}


@dataclass(frozen=True)
class PlayerBack(Event, name="player_back"):
    player: int


@dataclass(frozen=True)
class NoteTaken(Event, name="note_taken"):
    number: int
    story: int


@dataclass(frozen=True)
class TopicsKeptOut(Event, name="topics_kept_out"):
    story: int


TABLE_EVENTS: tuple[type[Event], ...] = (
    Entered,
    Asked,
    Settled,
    Counted,
    PlayerJoined,
    PlayerAway,
    PlayerBack,
    OptionChosen,
    NoteTaken,
    TopicsKeptOut,
)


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

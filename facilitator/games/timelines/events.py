"""What can happen in Timelines, besides the kit's events. `number` is the one that an index card keeps."""

from typing import Any

from facilitator.core.events import Bookkeeping, Event
from facilitator.core.seating import Seating


class JamieDescribed(Event, name="jamie_described"):
    question: str
    story: int
    skipped: bool = False


class TitleAsked(Bookkeeping, name="title_asked"):
    player: int


class EventTitled(Event, name="event_titled"):
    number: int
    story: int
    player: int
    regret: bool  # False for a scene that is added between trips


class YearHeard(Bookkeeping, name="year_heard"):
    year: int | None  # None when the table says that it was misheard


class OrderAsked(Bookkeeping, name="order_asked"):
    """The new event comes no earlier than `position`, where another of its year stands."""

    position: int


class EventPlaced(Event, name="event_placed"):
    number: int
    year: int
    position: int


class DraftDropped(Bookkeeping, name="draft_dropped"):
    """The event that was being written stays off the timeline."""


class EventStaged(Event, name="scene_opened"):
    number: int
    player: int


class EventPlayed(Event, name="scene_closed"):
    number: int
    story: int | None  # where it was, who was there and what mattered; None when the scene was skipped


class FloorGiven(Bookkeeping, name="floor_given"):
    """Whom the box addresses, with no new turn: a neighbour of a player who left, or the whole table."""

    player: int | None


class JamieMade(Event, name="jamie_made"):
    jamie: int
    player: int
    year: int
    primes: int
    regrets: tuple[int, ...]


class JamieKept(Bookkeeping, name="jamie_kept"):
    """As they are: not retired, and with no more to cross off."""


class JamieRetired(Event, name="jamie_retired"):
    jamie: int


class RegretAdded(Event, name="regret_added"):
    """Either an event as it now stands, or a regret in the player's own words."""

    jamie: int
    number: int | None = None
    story: int | None = None


class RegretResolved(Event, name="regret_resolved"):
    jamie: int
    index: int  # among all that this Jamie has ever regretted, from 0


class TripBegun(Event, name="trip"):
    position: int
    number: int
    jamie: int
    player: int


class EventRewritten(Event, name="event_rewritten"):
    """It gains a prime, and new words."""

    number: int
    story: int
    player: int


class EventHeld(Event, name="event_held"):
    """It gains a prime, and keeps its words."""

    number: int
    skipped: bool = False


class LinksHalfGiven(Bookkeeping, name="links_half_given"):
    shared: int | None
    strong: bool | None


class LinksGiven(Event, name="links_given"):
    """Between the trip's target and this later event."""

    number: int
    shared: int
    strong: bool


class LinksForgotten(Bookkeeping, name="links_forgotten"):
    number: int


class RippleSkipped(Event, name="ripple_skipped"):
    """Before its roll."""

    number: int


class RippleRolled(Event, name="ripple"):
    number: int
    shared: int
    strong: bool
    sixes: int
    ones: int
    outcome: str
    narrator: int | None
    d6: tuple[int, ...] = ()  # no faces when the table rolls
    d4: tuple[int, ...] = ()

    def public(self, seats: Seating) -> dict[str, Any]:
        shown = {key: value for key, value in self.stored().items() if key not in ("d6", "d4")}
        shown["narrator"] = seats[self.narrator].name if self.narrator else None
        return shown | ({"d6": list(self.d6), "d4": list(self.d4)} if self.d6 else {})


class TripEnded(Event, name="trip_ended"):
    paradox_dice: int


class TripAbandoned(Event, name="trip_abandoned"):
    """The game was ended before the trip had changed anything."""


class RoundEnded(Event, name="round_ended"):
    round: int


class EpilogueAsked(Bookkeeping, name="epilogue_asked"):
    jamie: int
    player: int


class EpilogueTold(Event, name="epilogue"):
    jamie: int
    story: int

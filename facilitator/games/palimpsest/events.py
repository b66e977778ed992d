"""What can happen in Palimpsest, besides the kit's events. `card` is a card's number, never its position."""

from facilitator.core.events import Bookkeeping, Event

# Set-up, and the order of play


class CharacterTaken(Event, name="character_taken"):
    character: str
    player: int


class Briefed(Bookkeeping, name="briefed"):
    character: str


class SceneOpened(Event, name="scene_opened"):
    pass


class TurnBegan(Event, name="turn_began"):
    character: str
    player: int


class Passed(Event, name="passed"):
    character: str


class OrderJumped(Event, name="order_jumped"):
    character: str
    ahead_of: str


# Abilities


class Drafted(Bookkeeping, name="drafted"):
    """A half-made move: the fields of a `Draft`."""

    ability: str
    way: str | None = None
    position: int | None = None
    iteration: int | None = None
    targets: tuple[str, ...] = ()
    card: int | None = None
    distance: int | None = None
    subtle: bool | None = None


class DraftDropped(Bookkeeping, name="draft_dropped"):
    pass


class AbilityUsed(Event, name="ability_used"):
    character: str
    ability: str
    card: int  # the new one, or the one that Infer adds to


class CardAdded(Event, name="card_added"):
    card: int
    position: int  # how many cards are upstream of it
    character: str
    ability: str
    way: str | None = None  # arrives, leaves or describes
    iteration: int | None = None
    targets: tuple[str, ...] = ()
    subtle: bool = False
    delays: int | None = None


class CardDelayed(Event, name="card_delayed"):
    card: int
    distance: int


class CardDescribed(Event, name="card_described"):
    card: int
    story: int


class ContextAdded(Event, name="context_added"):
    card: int
    story: int | None  # None when it was skipped


# The read-through


class EditProposed(Bookkeeping, name="edit_proposed"):
    card: int
    concerns: str | None = None  # another character, whose player must agree


class ConsentAnswered(Event, name="consent_answered"):
    card: int
    character: str
    given: bool  # if not, that player gives their own version


class FlipProposed(Bookkeeping, name="flip_proposed"):
    card: int


class LoopQueried(Bookkeeping, name="loop_queried"):
    card: int


class QueryClosed(Bookkeeping, name="query_closed"):
    """Whichever of those was open is answered or dropped."""


class CardEdited(Event, name="card_edited"):
    card: int
    character: str  # whose version it is
    story: int


class CardFlipped(Event, name="card_flipped"):
    card: int


class CardRestored(Event, name="card_restored"):
    card: int


class Objected(Event, name="objected"):
    card: int


class ReadThroughInterrupted(Bookkeeping, name="reading_interrupted"):
    """For something other than a change. The read-through carries on from this card."""

    card: int


class ReadThroughSkipped(Bookkeeping, name="reading_skipped"):
    pass


class DisruptionAdded(Event, name="disruption_added"):
    amount: int
    cause: str  # death, closed_loop, send_our_version, convince, delay, order_jumped, objection or paradox
    card: int | None = None


class TurnRoll(Event, name="turn_roll"):
    roll: int
    disruption: int
    paradoxes: int
    loses_ability: bool
    ends: bool


class AbilityLost(Event, name="ability_lost"):
    character: str
    ability: str


class OverruleCalled(Bookkeeping, name="overrule_called"):
    """The next move is let through, whichever rule it breaks."""

    standing: bool = True


class Overruled(Event, name="overruled"):
    rule: str


# The prologue, the facts and the cast


class AdditionAsked(Bookkeeping, name="addition_asked"):
    to: str  # facts or prologue


class FactAdded(Event, name="fact_added"):
    number: int
    story: int


class PrologueExtended(Event, name="prologue_extended"):
    number: int
    story: int


class AdditionDropped(Bookkeeping, name="addition_dropped"):
    pass


class PersonAdded(Event, name="person_added"):
    person: str
    copy_of: str | None = None
    card: int | None = None  # where a copy arrives


class PersonNamed(Event, name="person_named"):
    person: str
    story: int


class PersonMoved(Event, name="person_moved"):
    person: str
    card: int
    movement: str  # arrives, leaves, dies or stays


# The end


class TimelineLocked(Event, name="timeline_locked"):
    cause: str  # roll, abilities or agreement


class GoalReviewed(Event, name="goal_reviewed"):
    character: str

"""What can happen in Palimpsest. `card` is the number that a card was made with, never its position."""

from dataclasses import dataclass

from facilitator.core.events import Bookkeeping, Event

# Set-up, and the order of play


@dataclass(frozen=True)
class CharacterTaken(Event, name="character_taken"):
    character: str
    player: int


@dataclass(frozen=True)
class Briefed(Bookkeeping, name="briefed"):
    character: str


@dataclass(frozen=True)
class SceneOpened(Event, name="scene_opened"):
    pass


@dataclass(frozen=True)
class TurnBegan(Event, name="turn_began"):
    character: str
    player: int


@dataclass(frozen=True)
class TurnCovered(Event, name="turn_covered"):
    """Another player finishes the turn of one who has left, or hands it back."""

    player: int


@dataclass(frozen=True)
class Passed(Event, name="passed"):
    character: str


@dataclass(frozen=True)
class OrderJumped(Event, name="order_jumped"):
    character: str
    ahead_of: str


# Abilities


@dataclass(frozen=True)
class Drafted(Bookkeeping, name="drafted"):
    """A half-made move: the fields of a `Plan`."""

    ability: str
    way: str | None = None
    position: int | None = None
    iteration: int | None = None
    targets: tuple[str, ...] = ()
    card: int | None = None
    distance: int | None = None
    subtle: bool | None = None


@dataclass(frozen=True)
class DraftDropped(Bookkeeping, name="draft_dropped"):
    pass


@dataclass(frozen=True)
class AbilityUsed(Event, name="ability_used"):
    character: str
    ability: str
    card: int  # the new one, or the one that Infer adds to


@dataclass(frozen=True)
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


@dataclass(frozen=True)
class CardDelayed(Event, name="card_delayed"):
    card: int
    distance: int


@dataclass(frozen=True)
class CardDescribed(Event, name="card_described"):
    card: int
    story: int


@dataclass(frozen=True)
class ContextAdded(Event, name="context_added"):
    card: int
    story: int | None  # None when it was skipped


# The read-through


@dataclass(frozen=True)
class EditProposed(Bookkeeping, name="edit_proposed"):
    card: int
    concerns: str | None = None  # another character, whose player must agree


@dataclass(frozen=True)
class ConsentAnswered(Event, name="consent_answered"):
    card: int
    character: str
    given: bool  # if not, that player gives their own version


@dataclass(frozen=True)
class FlipProposed(Bookkeeping, name="flip_proposed"):
    card: int


@dataclass(frozen=True)
class LoopQueried(Bookkeeping, name="loop_queried"):
    card: int


@dataclass(frozen=True)
class QueryClosed(Bookkeeping, name="query_closed"):
    """Whichever of those was open is answered or dropped."""


@dataclass(frozen=True)
class CardEdited(Event, name="card_edited"):
    card: int
    character: str  # whose version it is
    story: int


@dataclass(frozen=True)
class CardFlipped(Event, name="card_flipped"):
    card: int


@dataclass(frozen=True)
class CardRestored(Event, name="card_restored"):
    card: int


@dataclass(frozen=True)
class Objected(Event, name="objected"):
    card: int


@dataclass(frozen=True)
class ReadingInterrupted(Bookkeeping, name="reading_interrupted"):
    """For something other than a change. The read-through carries on from this card."""

    card: int


@dataclass(frozen=True)
class ReadingSkipped(Bookkeeping, name="reading_skipped"):
    pass


@dataclass(frozen=True)
class DisruptionAdded(Event, name="disruption_added"):
    amount: int
    cause: str  # death, closed_loop, send_our_version, convince, delay, order_jumped, objection or paradox
    card: int | None = None


@dataclass(frozen=True)
class TurnRoll(Event, name="turn_roll"):
    roll: int
    disruption: int
    paradoxes: int
    loses_ability: bool
    ends: bool


@dataclass(frozen=True)
class AbilityLost(Event, name="ability_lost"):
    character: str
    ability: str


@dataclass(frozen=True)
class OverruleCalled(Bookkeeping, name="overrule_called"):
    """The next move is let through, whichever rule it breaks."""

    standing: bool = True


@dataclass(frozen=True)
class Overruled(Event, name="overruled"):
    rule: str


# The prologue, the facts and the cast


@dataclass(frozen=True)
class AdditionAsked(Bookkeeping, name="addition_asked"):
    to: str  # facts or prologue


@dataclass(frozen=True)
class FactAdded(Event, name="fact_added"):
    number: int
    story: int


@dataclass(frozen=True)
class PrologueExtended(Event, name="prologue_extended"):
    number: int
    story: int


@dataclass(frozen=True)
class AdditionDropped(Bookkeeping, name="addition_dropped"):
    pass


@dataclass(frozen=True)
class PersonAdded(Event, name="person_added"):
    person: str
    copy_of: str | None = None
    card: int | None = None  # where a copy arrives


@dataclass(frozen=True)
class PersonNamed(Event, name="person_named"):
    person: str
    story: int


@dataclass(frozen=True)
class PersonMoved(Event, name="person_moved"):
    person: str
    card: int
    movement: str  # arrives, leaves, dies or stays


# The end


@dataclass(frozen=True)
class TimelineLocked(Event, name="timeline_locked"):
    cause: str  # roll, abilities or agreement


@dataclass(frozen=True)
class GoalReviewed(Event, name="goal_reviewed"):
    character: str


@dataclass(frozen=True)
class GameEnded(Event, name="game_ended"):
    pass


EVENTS = (
    CharacterTaken,
    Briefed,
    SceneOpened,
    TurnBegan,
    TurnCovered,
    Passed,
    OrderJumped,
    Drafted,
    DraftDropped,
    AbilityUsed,
    CardAdded,
    CardDelayed,
    CardDescribed,
    ContextAdded,
    EditProposed,
    ConsentAnswered,
    FlipProposed,
    LoopQueried,
    QueryClosed,
    CardEdited,
    CardFlipped,
    CardRestored,
    Objected,
    ReadingInterrupted,
    ReadingSkipped,
    DisruptionAdded,
    TurnRoll,
    AbilityLost,
    OverruleCalled,
    Overruled,
    AdditionAsked,
    FactAdded,
    PrologueExtended,
    AdditionDropped,
    PersonAdded,
    PersonNamed,
    PersonMoved,
    TimelineLocked,
    GoalReviewed,
    GameEnded,
)

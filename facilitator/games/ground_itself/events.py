"""What can happen in The Ground Itself."""

from dataclasses import dataclass

from facilitator.core.events import Bookkeeping, Event


@dataclass(frozen=True)
class TurnPassed(Event, name="turn_passed"):
    player: int | None


@dataclass(frozen=True)
class TurnCovered(Event, name="turn_covered"):
    """A player left in mid-turn. A neighbour takes their card, and keeps their own turn too."""

    player: int


@dataclass(frozen=True)
class PlaceDescribed(Event, name="place_described"):
    story: int


@dataclass(frozen=True)
class UnitRolled(Event, name="time_unit"):
    roll: int
    unit: str


@dataclass(frozen=True)
class FacesDealt(Bookkeeping, name="faces_dealt"):
    hands: tuple[tuple[tuple[int, str], ...], ...]  # rank and suit, for each seat


@dataclass(frozen=True)
class FacePlayed(Event, name="face_card_played"):
    rank: int  # 11 to 13
    suit: str
    player: int


@dataclass(frozen=True)
class PlaceEstablished(Event, name="place_established"):
    pass


@dataclass(frozen=True)
class PlaceNamed(Event, name="place_named"):
    cycle: int
    story: int


@dataclass(frozen=True)
class CardAwaited(Bookkeeping, name="card_awaited"):
    """It is this player's turn to draw from the table's own deck."""

    player: int


@dataclass(frozen=True)
class CardDoubted(Bookkeeping, name="card_doubted"):
    rank: int
    suit: str


@dataclass(frozen=True)
class CardDrawn(Event, name="card_drawn"):
    rank: int
    suit: str
    nth: int
    player: int


@dataclass(frozen=True)
class SituationEntered(Event, name="focused_situation"):
    situation: str
    player: int


@dataclass(frozen=True)
class QuestionSkipped(Event, name="question_skipped"):
    pass


@dataclass(frozen=True)
class TenChosen(Event, name="ten_question"):
    question: str
    player: int


@dataclass(frozen=True)
class GapUnitRolled(Event, name="gap_unit"):
    """With variable spans, the first of a gap's two dice."""

    roll: int
    unit: str


@dataclass(frozen=True)
class GapRolled(Event, name="gap_rolled"):
    roll: int
    unit: str


@dataclass(frozen=True)
class GapCrossed(Event, name="gap"):
    roll: int
    unit: str
    direction: str


@dataclass(frozen=True)
class ChangeAsked(Event, name="change_question"):
    number: int  # 1 to 3


@dataclass(frozen=True)
class ClosingAsked(Event, name="closing_question"):
    pass


@dataclass(frozen=True)
class GameEnded(Event, name="game_ended"):
    pass


EVENTS = (
    TurnPassed,
    TurnCovered,
    PlaceDescribed,
    UnitRolled,
    FacesDealt,
    FacePlayed,
    PlaceEstablished,
    PlaceNamed,
    CardAwaited,
    CardDoubted,
    CardDrawn,
    SituationEntered,
    QuestionSkipped,
    TenChosen,
    GapUnitRolled,
    GapRolled,
    GapCrossed,
    ChangeAsked,
    ClosingAsked,
    GameEnded,
)

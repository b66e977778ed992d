"""What can happen in The Ground Itself, besides the kit's events."""

from facilitator.core.events import Bookkeeping, Event


class PlaceDescribed(Event, name="place_described"):
    story: int


class UnitRolled(Event, name="time_unit"):
    roll: int
    unit: str


class FacesDealt(Bookkeeping, name="faces_dealt"):
    hands: tuple[tuple[tuple[int, str], ...], ...]  # rank and suit, for each seat


class FacePlayed(Event, name="face_card_played"):
    rank: int  # 11 to 13
    suit: str
    player: int


class PlaceEstablished(Event, name="place_established"):
    pass


class PlaceNamed(Event, name="place_named"):
    cycle: int
    story: int


class CardAwaited(Bookkeeping, name="card_awaited"):
    """It is this player's turn to draw from the table's own deck."""

    player: int


class CardDoubted(Bookkeeping, name="card_doubted"):
    rank: int
    suit: str


class CardDrawn(Event, name="card_drawn"):
    rank: int
    suit: str
    nth: int
    player: int


class SituationEntered(Event, name="focused_situation"):
    situation: str
    player: int


class QuestionSkipped(Event, name="question_skipped"):
    pass


class TenChosen(Event, name="ten_question"):
    question: str
    player: int


class GapUnitRolled(Event, name="gap_unit"):
    """With variable spans, the first of a gap's two dice."""

    roll: int
    unit: str


class GapRolled(Event, name="gap_rolled"):
    roll: int
    unit: str


class GapCrossed(Event, name="gap"):
    roll: int
    unit: str
    direction: str


class ChangeAsked(Event, name="change_question"):
    number: int  # 1 to 3


class ClosingAsked(Event, name="closing_question"):
    pass

"""The state of a game, and how each event changes it."""

from dataclasses import dataclass, field

from facilitator.core.events import Event
from facilitator.core.game import Tabletop
from facilitator.games.kit.endings import GameEnded
from facilitator.games.kit.turns import EVERYONE, TurnCovered, TurnPassed

from . import events
from .cards import FACES, TEN, Card
from .gaps import Gap
from .questions import CHANGES, CLOSING, QUESTIONS, number_question


@dataclass
class Moment:
    """One question put to the table, and what became of it."""

    cycle: int  # 0 while the place is being established
    question: str  # empty for a ten, until its player picks
    player: int = EVERYONE
    card: Card | None = None
    situation: str | None = None
    skipped: bool = False

    @property
    def told(self) -> bool:
        return bool(self.question) and not self.skipped and self.situation != "move_on"


@dataclass
class Cycle:
    gaps: list[Gap] = field(default_factory=list)  # all that lie between the first cycle and this one
    name: int | None = None  # a story, when this cycle has a name of its own


@dataclass
class Place:
    table: Tabletop
    turn: int = EVERYONE
    last_seat: int = EVERYONE  # play goes on from here
    summary: int | None = None
    unit: str = ""
    unit_rolls: int = 0
    hands: list[list[Card]] = field(default_factory=list)  # as they were dealt
    face_up: bool = False
    established: bool = False
    cycles: list[Cycle] = field(default_factory=lambda: [Cycle()])
    moments: list[Moment] = field(default_factory=list)
    drawn: list[Card] = field(default_factory=list)
    awaiting_card: bool = False
    doubted: Card | None = None
    gap_unit: str = ""
    gap_roll: int = 0
    changes_asked: int = 0
    closing: bool = False
    ended: bool = False

    @property
    def moment(self) -> Moment:
        return self.moments[-1]

    @property
    def finished(self) -> list[Moment]:
        """Without the one that a player is still answering."""
        between = self.awaiting_card or self.gap_roll or not (self.turn and (self.face_up or self.drawn))
        return self.moments if between else self.moments[:-1]

    @property
    def tens(self) -> int:
        return self.count(TEN)

    @property
    def own_cards(self) -> bool:
        return self.table.options["cards"] == "table"

    @property
    def tarot(self) -> bool:
        return self.table.options["tarot"] == "on"

    @property
    def variable_spans(self) -> bool:
        return self.table.options["variable_spans"] == "on"

    def count(self, rank: int) -> int:
        return sum(card.rank == rank for card in self.drawn)

    def unplayed_faces(self) -> list[Card]:
        played = {moment.card for moment in self.moments}
        return [card for card in FACES if card not in played]

    def hand(self, seat: int) -> list[Card]:
        """What this player may play. With the table's own cards the box cannot know, so it is any of them."""
        unplayed = self.unplayed_faces()
        if self.own_cards:
            return unplayed
        return [card for card in self.hands[seat - 1] if card in unplayed] if seat <= len(self.hands) else []

    def wording(self, question: str) -> str:
        return self.table.book.get(question) or QUESTIONS[question].text


def apply(place: Place, event: Event) -> None:
    match event:
        case TurnPassed(player):
            place.turn = place.last_seat = player or EVERYONE
            place.face_up = False
        case TurnCovered(player):
            place.turn = place.moment.player = player
        case events.PlaceDescribed(story):
            place.summary = story
        case events.UnitRolled(_, unit):
            place.unit = unit
            place.unit_rolls += 1
        case events.FacesDealt(hands):
            place.hands = [[Card(*card) for card in hand] for hand in hands]
        case events.FacePlayed(rank, suit, player):
            place.turn = place.last_seat = player
            place.face_up = True
            place.moments.append(Moment(0, Card(rank, suit).name(), player, Card(rank, suit)))
        case events.PlaceEstablished():
            place.established, place.turn = True, EVERYONE
        case events.PlaceNamed(cycle, story):
            place.cycles[cycle - 1].name = story
        case events.CardAwaited(player):
            place.turn = place.last_seat = player
            place.awaiting_card, place.doubted = True, None
        case events.CardDoubted(rank, suit):
            place.doubted = Card(rank, suit)
        case events.CardDrawn(rank, suit, nth, player):
            place.turn = place.last_seat = player
            place.awaiting_card, place.doubted = False, None
            place.drawn.append(Card(rank, suit))
            question = "" if rank == TEN else number_question(rank, nth)
            place.moments.append(Moment(len(place.cycles), question, player, Card(rank, suit)))
        case events.SituationEntered(situation):
            place.moment.situation = situation
        case events.QuestionSkipped():
            place.moment.skipped = True
        case events.TenChosen(question):
            place.moment.question = question
        case events.GapUnitRolled(_, unit):
            place.gap_unit = unit
        case events.GapRolled(roll, unit):
            place.gap_roll, place.gap_unit = roll, unit
        case events.GapCrossed(roll, unit, direction):
            place.cycles.append(Cycle([*place.cycles[-1].gaps, Gap(roll, unit, direction)]))
            place.turn, place.gap_roll, place.gap_unit, place.changes_asked = EVERYONE, 0, "", 0
        case events.ChangeAsked(number):
            place.changes_asked = number
            place.moments.append(Moment(len(place.cycles), CHANGES[number - 1]))
        case events.ClosingAsked():
            place.closing, place.turn = True, EVERYONE
            place.moments.append(Moment(len(place.cycles), CLOSING))
        case GameEnded():
            place.ended = True

"""The state of a game, and how each event changes it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from facilitator.core.chance import Chance
from facilitator.core.events import Event
from facilitator.core.game import GameState
from facilitator.core.seating import Seating
from facilitator.games.ground_itself import events
from facilitator.games.ground_itself.cards import FACES, TEN, Card, number_deck
from facilitator.games.ground_itself.gaps import Gap
from facilitator.games.ground_itself.questions import (
    CHANGES,
    CLOSING,
    QUESTIONS,
    face_question,
    number_question,
)


@dataclass
class Moment:
    """One question put to the table, and what became of it."""

    cycle: int  # 0 while the place is being established
    question: str | None  # None for a ten, until its player picks
    player: int | None = None
    card: Card | None = None
    nth: int = 0
    situation: str | None = None
    skipped: bool = False


@dataclass
class Cycle:
    gaps: list[Gap] = field(default_factory=list)  # all that lie between the first cycle and this one
    name: int | None = None  # a story, when this cycle has a name of its own


class Place(GameState):
    def __init__(
        self, seats: Seating, options: Mapping[str, str], chance: Chance, book: Mapping[str, str]
    ) -> None:
        super().__init__(seats, options, chance, book)
        self.last_seat = 0  # play goes on from here
        self.summary: int | None = None
        self.unit: str | None = None
        self.unit_rolls = 0
        self.hands: list[list[Card]] = []
        self.face_up = False
        self.established = False
        self.cycles = [Cycle()]
        self.moments: list[Moment] = []
        self.drawn: list[Card] = []
        self.awaiting_card = False
        self.doubted: Card | None = None
        self.gap_unit: str | None = None
        self.gap_rolled: int | None = None
        self.changes_asked = 0
        self.closing = False

    def apply(self, event: Event) -> None:
        match event:
            case events.TurnPassed(player):
                self._pass_to(player)
                self.face_up = False
            case events.TurnCovered(player):
                self.turn = self.moment.player = player
            case events.PlaceDescribed(story):
                self.summary = story
            case events.UnitRolled(_, unit):
                self.unit = unit
                self.unit_rolls += 1
            case events.FacesDealt(hands):
                self.hands = [[Card(*card) for card in hand] for hand in hands]
            case events.FacePlayed(rank, suit, player):
                self._pass_to(player)
                self.face_up = True
                self.moments.append(Moment(0, face_question(Card(rank, suit)), player, Card(rank, suit)))
            case events.PlaceEstablished():
                self.established, self.turn = True, None
            case events.PlaceNamed(cycle, story):
                self.cycles[cycle - 1].name = story
            case events.CardAwaited(player):
                self._pass_to(player)
                self.awaiting_card, self.doubted = True, None
            case events.CardDoubted(rank, suit):
                self.doubted = Card(rank, suit)
            case events.CardDrawn(rank, suit, nth, player):
                self._pass_to(player)
                self.awaiting_card, self.doubted = False, None
                self.drawn.append(Card(rank, suit))
                question = None if rank == TEN else number_question(rank, nth)
                self.moments.append(Moment(len(self.cycles), question, player, Card(rank, suit), nth))
            case events.SituationEntered(situation):
                self.moment.situation = situation
            case events.QuestionSkipped():
                self.moment.skipped = True
            case events.TenChosen(question):
                self.moment.question = question
            case events.GapUnitRolled(_, unit):
                self.gap_unit = unit
            case events.GapRolled(roll, unit):
                self.gap_rolled, self.gap_unit = roll, unit
            case events.GapCrossed(roll, unit, direction):
                self.cycles.append(Cycle([*self.cycles[-1].gaps, Gap(roll, unit, direction)]))
                self.gap_rolled = self.gap_unit = self.turn = None
                self.changes_asked = 0
            case events.ChangeAsked(number):
                self.changes_asked = number
                self.moments.append(Moment(len(self.cycles), CHANGES[number - 1]))
            case events.ClosingAsked():
                self.closing, self.turn = True, None
                self.moments.append(Moment(len(self.cycles), CLOSING))

    def _pass_to(self, player: int | None) -> None:
        self.turn = player
        self.last_seat = player or 0

    @property
    def moment(self) -> Moment:
        return self.moments[-1]

    @property
    def player(self) -> int:
        """Whose turn it is, in the phases where it must be somebody's."""
        assert self.turn is not None
        return self.turn

    @property
    def whole_table(self) -> bool:
        return self.turn is None

    @property
    def dealt(self) -> bool:
        return bool(self.hands)

    @property
    def holds_ten(self) -> bool:
        return self.drawn[-1].rank == TEN

    @property
    def asking_name(self) -> bool:
        return self.changes_asked == len(CHANGES)

    @property
    def tens(self) -> int:
        return self.count(TEN)

    @property
    def own_cards(self) -> bool:
        return self.options["cards"] == "table"

    @property
    def tarot(self) -> bool:
        return self.options["tarot"] == "on"

    @property
    def variable_spans(self) -> bool:
        return self.options["variable_spans"] == "on"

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

    def deck(self) -> list[Card]:
        """The number cards still to come, top first."""
        cards = number_deck(self.chance, self.options["spaced_tens"] == "on")
        return [card for card in cards if card not in self.drawn and self.count(card.rank) < 4]

    def wording(self, question: str) -> str:
        return self.book.get(question) or QUESTIONS[question].text

"""The state of a game, and how each event changes it."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field

from facilitator.core.chance import Chance
from facilitator.core.events import Event
from facilitator.core.intents import Refusal
from facilitator.core.lines import Value
from facilitator.core.seating import Seating
from facilitator.games.chained import GameState
from facilitator.games.palimpsest import events
from facilitator.games.palimpsest.characters import (
    ABILITIES,
    ARRIVES,
    CHARACTERS,
    CORTEZ,
    GREEN,
    SAMUELSON,
    SELF_EVIDENT,
)
from facilitator.games.palimpsest.plans import Plan
from facilitator.games.palimpsest.stack import Card, opening_cards


@dataclass
class Person:
    """One of the cast: anybody whom no player plays."""

    name: int | None = None  # a story
    copy_of: str | None = None


@dataclass
class Deed:
    """One use of an ability, and what its read-through changed."""

    character: str
    ability: str
    card: int
    changes: list[tuple[str, int]] = field(default_factory=list)  # edited, flipped or restored, and the card
    charged: list[int] = field(default_factory=list)  # cards whose per-card cost is paid
    unopposed: list[int] = field(default_factory=list)  # a card for each edit that nobody has objected to
    cost: int = 0

    @property
    def reached(self) -> int:
        """The card that the one pass downstream has got to."""
        return self.changes[-1][1] if self.changes else self.card


class Scene(GameState):
    def __init__(
        self, seats: Seating, options: Mapping[str, str], chance: Chance, book: Mapping[str, str]
    ) -> None:
        super().__init__(seats, options, chance, book)
        self.seat_of = {character: seat for seat, character in enumerate(CHARACTERS, 1)}
        self.order = list(CHARACTERS)
        self.abilities = {character: list(held) for character, held in ABILITIES.items()}
        self.character = GREEN  # whose turn, brief or goal it is
        self.stack = opening_cards()
        self.cast = {CORTEZ: Person(), SAMUELSON: Person()}
        self.facts: list[int] = []
        self.prologue: list[int] = []
        self.disruption = 1
        self.deeds: list[Deed] = []
        self.rolls: list[events.TurnRoll] = []
        self.passes = 0  # in a row
        self.briefing = False
        self.opened = False
        self.locked: str | None = None  # the cause
        self.reviewing = False
        self.ended = False
        self.additions: list[str] = []  # story that is due: "facts", "prologue", or a person to name
        self._clear_turn()

    def _clear_turn(self) -> None:
        self.draft: Plan | None = None
        self.overruling = False
        self.acting = False
        self.undescribed = False
        self.bookmark: int | None = None
        self.read_out = False
        self.owes_ability = False
        self._close_query()

    def _close_query(self) -> None:
        self.editing: int | None = None
        self.consenting: str | None = None
        self.editor: str | None = None  # another character, whose player gives their own version
        self.flipping: int | None = None
        self.looping: int | None = None

    def apply(self, event: Event) -> None:
        self._apply_to_order(event)
        self._apply_to_ability(event)
        self._apply_to_reading(event)
        self._apply_to_margins(event)

    def _apply_to_order(self, event: Event) -> None:
        match event:
            case events.CharacterTaken(character, player):
                self.seat_of[character] = player
            case events.Briefed(character):
                self.briefing, self.character, self.turn = True, character, self.seat_of[character]
            case events.SceneOpened():
                self.briefing, self.opened = False, True
            case events.TurnBegan(character, player):
                self._clear_turn()
                self.character, self.turn = character, player
            case events.TurnCovered(player):
                self.turn = player
            case events.Passed():
                self.passes += 1
            case events.OrderJumped(character, ahead_of):
                self.order.remove(character)
                self.order.insert(self.order.index(ahead_of), character)
                self.passes = 0
            case events.TurnRoll():
                self.rolls.append(event)
                self.owes_ability = event.loses_ability
            case events.AbilityLost(character, ability):
                self.abilities[character].remove(ability)
                self.owes_ability = False
            case events.TimelineLocked(cause):
                self._clear_turn()
                self.locked, self.turn, self.briefing, self.additions = cause, None, False, []
            case events.GoalReviewed(character):
                self.reviewing, self.character, self.turn = True, character, self.seat_of[character]
            case events.GameEnded():
                self.ended, self.turn = True, None

    def _apply_to_ability(self, event: Event) -> None:
        match event:
            case events.Drafted():
                self.draft = Plan(**asdict(event))
            case events.DraftDropped():
                self.draft, self.overruling = None, False
            case events.OverruleCalled(standing):
                self.overruling = standing
            case events.AbilityUsed(character, ability, card):
                self._clear_turn()
                self.deeds.append(Deed(character, ability, card))
                self.acting, self.undescribed, self.passes = True, ability not in SELF_EVIDENT, 0
            case events.CardAdded(
                number, position, character, ability, way, iteration, targets, subtle, delays
            ):
                added = Card(number, character, ability, way, iteration, targets, subtle, delays)
                self.stack.insert(position, added)
            case events.CardDelayed(card, distance):
                position = self.position(card)
                self.stack.insert(position + distance, self.stack.pop(position))
            case events.CardDescribed(card, story):
                self.card(card).versions.append(story)
                self.undescribed = False
            case events.ContextAdded(card, context):
                self.card(card).context += [context] if context else []
                self.undescribed = False
            case events.DisruptionAdded(amount, cause, charged):
                self.disruption += amount
                if self.acting:
                    self.deed.cost += amount
                if charged and cause in ("closed_loop", "send_our_version", "convince"):
                    self.deed.charged.append(charged)

    def _apply_to_reading(self, event: Event) -> None:
        match event:
            case events.EditProposed(card, concerns):
                self.editing, self.consenting, self.overruling, self.read_out = card, concerns, False, False
            case events.ConsentAnswered(_, character, given):
                self.consenting, self.editor = None, None if given else character
            case events.FlipProposed(card):
                self.flipping, self.read_out = card, False
            case events.LoopQueried(card):
                self.looping = card
            case events.QueryClosed():
                self._close_query()
            case events.CardEdited(card, _, story):
                self.card(card).versions.append(story)
                self.card(card).edits += 1
                self.deed.unopposed.append(card)
                self._changed("edited", card)
            case events.CardFlipped(card):
                self.card(card).face_up = False
                self._changed("flipped", card)
            case events.CardRestored(card):
                self.card(card).face_up = True
                self._changed("restored", card)
            case events.Objected(card):
                self.deed.unopposed.remove(card)
            case events.ReadingInterrupted(card):
                self.bookmark = card
            case events.ReadingSkipped():
                self.read_out = True

    def _changed(self, how: str, card: int) -> None:
        self.deed.changes.append((how, card))
        self.overruling, self.read_out, self.bookmark = False, False, None
        self._close_query()

    def _apply_to_margins(self, event: Event) -> None:
        match event:
            case events.AdditionAsked(to):
                self.additions.append(to)
            case events.FactAdded(_, story):
                self.facts.append(story)
            case events.PrologueExtended(_, story):
                self.prologue.append(story)
            case events.PersonAdded(person, copy_of, arrival):
                self.cast[person] = Person(copy_of=copy_of)
                if arrival:
                    self.card(arrival).people[person] = ARRIVES
                else:
                    self.additions.append(person)
            case events.PersonNamed(person, story):
                self.cast[person].name = story
            case events.PersonMoved(person, card, movement):
                self.card(card).people[person] = movement
        if isinstance(
            event, events.FactAdded | events.PrologueExtended | events.PersonNamed | events.AdditionDropped
        ):
            self.additions.pop(0)

    @property
    def deed(self) -> Deed:
        return self.deeds[-1]

    @property
    def paradoxes(self) -> int:
        return sum(not card.face_up for card in self.stack)

    @property
    def iterations(self) -> int:
        return sum(card.character == GREEN and card.way == ARRIVES for card in self.stack)

    def card(self, number: int) -> Card:
        return self.stack[self.position(number)]

    def position(self, number: int) -> int:
        return next(position for position, card in enumerate(self.stack) if card.number == number)

    def is_full(self, card: Card) -> bool:
        limit = self.options["card_limit"]
        return limit != "none" and card.edits >= int(limit)

    def plays(self, character: str) -> bool:
        return self.seats.plays(self.seat_of[character])

    def played_by(self, seat: int) -> str:
        return next(character for character, taken in self.seat_of.items() if taken == seat)

    def refusal(self, key: str, /, **values: Value) -> Refusal:
        return Refusal(self.script(f"refuse.{key}", **values))

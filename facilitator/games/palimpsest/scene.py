"""The state of a game, and how each event changes it."""

from dataclasses import asdict, dataclass, field

from facilitator.core.events import Event
from facilitator.core.game import Tabletop
from facilitator.games.kit.endings import GameEnded
from facilitator.games.kit.turns import EVERYONE, TurnCovered

from . import events
from .characters import (
    ARRIVES,
    CHARACTERS,
    CORTEZ,
    GREEN,
    PALADIN,
    SAMUELSON,
    STORMWELL,
    actor_id,
    iteration_id,
)
from .stack import Card, opening_cards

FIRST_SEATS = {character: seat for seat, character in enumerate(CHARACTERS, 1)}


@dataclass
class Person:
    """One of the cast: anybody whom no player plays."""

    name: int | None = None  # a story
    copy_of: str | None = None


@dataclass(frozen=True)
class Draft:
    """A use of an ability, as far as the player has spelled it out."""

    character: str
    ability: str
    way: str | None = None
    position: int | None = None  # how many cards would be upstream of the new one
    iteration: int | None = None
    targets: tuple[str, ...] = ()
    card: int | None = None  # the one to delay, or to infer about
    distance: int | None = None
    subtle: bool | None = None

    @property
    def actor(self) -> str:
        return actor_id(self.character, self.iteration)

    @property
    def at(self) -> int:
        """The position, once there is one."""
        return self.position or 0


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

    def cards(self, how: str) -> list[int]:
        return [card for kind, card in self.changes if kind == how]


@dataclass
class TurnSoFar:
    draft: Draft | None = None
    overruling: bool = False
    acting: bool = False  # the ability has been used
    undescribed: bool = False
    bookmark: int = 0  # the card at which the read-through was interrupted
    read_out: bool = False
    owes_ability: bool = False


@dataclass
class Query:
    """What a read-through has stopped for, each with its card."""

    editing: int = 0
    flipping: int = 0
    looping: int = 0
    consenting: str | None = None  # another character, whose player must agree to the edit
    editor: str | None = None  # the same, once that player gives their own version


@dataclass
class Scene:
    table: Tabletop
    abilities: dict[str, list[str]]  # that each character has left
    turn: int = EVERYONE
    character: str = GREEN  # whose turn, brief or goal it is
    seat_of: dict[str, int] = field(default_factory=FIRST_SEATS.copy)
    order: list[str] = field(default_factory=lambda: list(CHARACTERS))
    stack: list[Card] = field(default_factory=opening_cards)
    cast: dict[str, Person] = field(default_factory=lambda: {CORTEZ: Person(), SAMUELSON: Person()})
    facts: list[int] = field(default_factory=list)
    prologue: list[int] = field(default_factory=list)
    additions: list[str] = field(default_factory=list)  # story that is due: "facts", "prologue", or a name
    disruption: int = 1
    deeds: list[Deed] = field(default_factory=list)
    rolls: list[events.TurnRoll] = field(default_factory=list)
    passes: int = 0  # in a row
    now: TurnSoFar = field(default_factory=TurnSoFar)
    query: Query = field(default_factory=Query)
    briefing: bool = False
    opened: bool = False
    locked: bool = False
    reviewing: bool = False
    ended: bool = False

    @property
    def deed(self) -> Deed:
        return self.deeds[-1]

    @property
    def paradoxes(self) -> int:
        return sum(not card.face_up for card in self.stack)

    @property
    def iterations(self) -> int:
        return sum(card.character == GREEN and card.way == ARRIVES for card in self.stack)

    @property
    def everyone(self) -> list[str]:
        return [*self.cast, *map(iteration_id, range(1, self.iterations + 1)), PALADIN, STORMWELL]

    def card(self, number: int) -> Card:
        return self.stack[self.position(number)]

    def position(self, number: int) -> int:
        return next(position for position, card in enumerate(self.stack) if card.number == number)

    def is_full(self, card: Card) -> bool:
        limit = self.table.options["card_limit"]
        return limit != "none" and card.edits >= int(limit)

    def plays(self, character: str) -> bool:
        return self.table.seats.plays(self.seat_of[character])

    def played_by(self, seat: int) -> str:
        return next(character for character, taken in self.seat_of.items() if taken == seat)


def apply(scene: Scene, event: Event) -> None:
    _apply_to_order(scene, event)
    _apply_to_ability(scene, event)
    _apply_to_read_through(scene, event)
    _apply_to_margins(scene, event)


def _apply_to_order(scene: Scene, event: Event) -> None:
    match event:
        case events.CharacterTaken(character, player):
            scene.seat_of[character] = player
        case events.Briefed(character):
            scene.briefing, scene.character, scene.turn = True, character, scene.seat_of[character]
        case events.SceneOpened():
            scene.briefing, scene.opened = False, True
        case events.TurnBegan(character, player):
            scene.character, scene.turn, scene.now, scene.query = character, player, TurnSoFar(), Query()
        case TurnCovered(player):
            scene.turn = player
        case events.Passed():
            scene.passes += 1
        case events.OrderJumped(character, ahead_of):
            scene.order.remove(character)
            scene.order.insert(scene.order.index(ahead_of), character)
            scene.passes = 0
        case events.TurnRoll():
            scene.rolls.append(event)
            scene.now.owes_ability = event.loses_ability
        case events.AbilityLost(character, ability):
            scene.abilities[character].remove(ability)
            scene.now.owes_ability = False
        case events.TimelineLocked():
            scene.locked, scene.turn, scene.now, scene.query = True, EVERYONE, TurnSoFar(), Query()
            scene.briefing, scene.additions = False, []
        case events.GoalReviewed(character):
            scene.reviewing, scene.character, scene.turn = True, character, scene.seat_of[character]
        case GameEnded():
            scene.ended, scene.turn = True, EVERYONE


def _apply_to_ability(scene: Scene, event: Event) -> None:
    match event:
        case events.Drafted():
            scene.now.draft = Draft(scene.character, **asdict(event))
        case events.DraftDropped():
            scene.now = TurnSoFar()
        case events.OverruleCalled(standing):
            scene.now.overruling = standing
        case events.AbilityUsed(character, ability, card):
            scene.deeds.append(Deed(character, ability, card))
            scene.now, scene.passes = TurnSoFar(acting=True, undescribed=True), 0
        case events.CardAdded(number, position, character, ability, way, iteration, targets, subtle, delays):
            card_added = Card(number, character, ability, way, iteration, targets, subtle, delays)
            scene.stack.insert(position, card_added)
        case events.CardDelayed(card, distance):
            position = scene.position(card)
            scene.stack.insert(position + distance, scene.stack.pop(position))
        case events.CardDescribed(card, story):
            scene.card(card).versions.append(story)
            scene.now.undescribed = False
        case events.ContextAdded(card, context):
            scene.card(card).context += [context] if context else []
            scene.now.undescribed = False
        case events.DisruptionAdded(amount, cause, charged):
            scene.disruption += amount
            if scene.now.acting:
                scene.deed.cost += amount
            if charged and cause in ("closed_loop", "send_our_version", "convince"):
                scene.deed.charged.append(charged)


def _apply_to_read_through(scene: Scene, event: Event) -> None:
    match event:
        case events.EditProposed(card, concerns):
            scene.query = Query(editing=card, consenting=concerns)
            scene.now.overruling = scene.now.read_out = False
        case events.ConsentAnswered(card, character, given):
            scene.query = Query(editing=card, editor=None if given else character)
        case events.FlipProposed(card):
            scene.query, scene.now.read_out = Query(flipping=card), False
        case events.LoopQueried(card):
            scene.query = Query(looping=card)
        case events.QueryClosed():
            scene.query = Query()
        case events.CardEdited(card, _, story):
            scene.card(card).versions.append(story)
            scene.card(card).edits += 1
            scene.deed.unopposed.append(card)
            _note_change(scene, "edited", card)
        case events.CardFlipped(card):
            scene.card(card).face_up = False
            _note_change(scene, "flipped", card)
        case events.CardRestored(card):
            scene.card(card).face_up = True
            _note_change(scene, "restored", card)
        case events.Objected(card):
            scene.deed.unopposed.remove(card)
        case events.ReadThroughInterrupted(card):
            scene.now.bookmark = card
        case events.ReadThroughSkipped():
            scene.now.read_out = True


def _note_change(scene: Scene, how: str, card: int) -> None:
    scene.deed.changes.append((how, card))
    scene.now, scene.query = TurnSoFar(acting=True), Query()


def _apply_to_margins(scene: Scene, event: Event) -> None:
    match event:
        case events.AdditionAsked(to):
            scene.additions.append(to)
        case events.FactAdded(_, story):
            scene.facts.append(story)
        case events.PrologueExtended(_, story):
            scene.prologue.append(story)
        case events.PersonAdded(person, copy_of, arrival):
            scene.cast[person] = Person(copy_of=copy_of)
            if arrival:
                scene.card(arrival).people[person] = ARRIVES
            else:
                scene.additions.append(person)
        case events.PersonNamed(person, story):
            scene.cast[person].name = story
        case events.PersonMoved(person, card, movement):
            scene.card(card).people[person] = movement
    if isinstance(
        event, events.FactAdded | events.PrologueExtended | events.PersonNamed | events.AdditionDropped
    ):
        scene.additions.pop(0)

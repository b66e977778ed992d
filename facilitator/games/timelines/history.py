"""The state of a game, and how each event changes it."""

from dataclasses import dataclass, field

from facilitator.core.events import Event
from facilitator.core.game import Tabletop
from facilitator.games.kit.endings import GameEnded
from facilitator.games.kit.turns import EVERYONE, TurnPassed

from . import events
from .cards import IndexCard, Jamie, KnownLinks, Links, Regret, Ripple, Trip, Version

NOTHING_GIVEN = events.LinksHalfGiven(None, None)


@dataclass
class History:
    table: Tabletop
    turn: int = EVERYONE  # whom the box addresses
    described: dict[str, int] = field(default_factory=dict)  # a story for each opening question
    cards: list[IndexCard] = field(default_factory=list)  # by number, those that were dropped too
    timeline: list[IndexCard] = field(default_factory=list)
    authors: set[int] = field(default_factory=set)  # who has been asked for a Regret
    titling: bool = False
    draft: IndexCard | None = None
    year_heard: int = 0
    rival: IndexCard | None = None  # of the draft's year, and perhaps after it
    staged: IndexCard | None = None
    jamies: list[Jamie] = field(default_factory=list)
    new_regrets: list[int] = field(default_factory=list)  # stories
    traveller: int = 0  # whose turn it is, or last was; 0 before the first
    had_turn: set[int] = field(default_factory=set)
    rounds: int = 0
    round_over: bool = False
    undecided: bool = False  # whether to keep or retire
    reviewing: bool = False  # a new Jamie's Regrets
    trips: list[Trip] = field(default_factory=list)
    known_links: dict[tuple[IndexCard, IndexCard], KnownLinks] = field(default_factory=dict)
    half_given: events.LinksHalfGiven = NOTHING_GIVEN
    paradox: int = 1  # four-sided dice
    closing: Jamie | None = None  # whose epilogue is being told
    ended: bool = False

    def card(self, number: int) -> IndexCard:
        return self.cards[number - 1]

    def jamie_of(self, seat: int) -> Jamie | None:
        return next((jamie for jamie in self.jamies if jamie.player == seat and not jamie.retired), None)

    @property
    def jamie(self) -> Jamie:
        """The traveller's, in the phases where they must have one."""
        jamie = self.jamie_of(self.traveller)
        assert jamie
        return jamie

    @property
    def trip(self) -> Trip:
        return self.trips[-1]

    @property
    def travelling(self) -> bool:
        return bool(self.trips) and not self.trip.ended

    @property
    def setting_up(self) -> bool:
        return not self.traveller

    @property
    def any_played(self) -> bool:
        return any(card.played for card in self.timeline)

    @property
    def mended(self) -> Regret | None:
        """The Regret that the latest trip rewrote, while its traveller still carries it."""
        if not (self.trips and self.trip.ended and not self.trip.jamie.retired):
            return None
        target, carried = self.trip.target, self.trip.jamie.open_regrets
        return next((each for each in carried if each.card is target and each.story != target.story), None)

    @property
    def in_focus(self) -> IndexCard | None:
        """The event that "it" would mean."""
        if self.closing or self.ended:
            return None
        if self.travelling:
            return self.trip.ripple.card if self.trip.untold else self.trip.target
        return self.staged


def apply(history: History, event: Event) -> None:
    _apply_to_timeline(history, event)
    _apply_to_jamies(history, event)
    _apply_to_trip(history, event)


def _apply_to_timeline(history: History, event: Event) -> None:
    match event:
        case events.JamieDescribed(question, story):
            history.described[question] = story
        case events.TitleAsked(player):
            history.titling, history.turn = True, player
            history.authors.add(player)
        case events.EventTitled(number, story, player, regret):
            history.titling, history.draft = False, IndexCard(number, player, regret, [Version(story, 0)])
            history.cards.append(history.draft)
        case events.YearHeard(year):
            history.year_heard = year or 0
        case events.OrderAsked(position):
            history.rival = history.timeline[position]
        case events.EventPlaced(number, year, position):
            history.card(number).year = year
            history.timeline.insert(position, history.card(number))
            history.draft, history.year_heard, history.rival = None, 0, None
        case events.DraftDropped():
            history.titling, history.draft, history.year_heard, history.rival = False, None, 0, None
        case events.EventStaged(number, player):
            history.staged, history.turn = history.card(number), player
        case events.EventPlayed(number, story):
            history.card(number).played, history.card(number).details = True, story
            history.staged = None


def _apply_to_jamies(history: History, event: Event) -> None:
    jamies = history.jamies
    match event:
        case TurnPassed(int(player)):
            history.turn = history.traveller = player
            history.had_turn.add(player)
            history.round_over = history.reviewing = False
            history.undecided = history.jamie_of(player) is not None
        case events.FloorGiven(player):
            history.turn = player or EVERYONE
        case events.JamieMade(jamie, player, year, primes, regrets):
            cards = [history.card(number) for number in regrets]
            jamies.append(Jamie(jamie, player, year, primes, [card.as_regret() for card in cards]))
            history.reviewing = any(card.rewritten for card in cards)
        case events.JamieKept():
            history.undecided = history.reviewing = False
        case events.JamieRetired(jamie):
            jamies[jamie - 1].retired, history.undecided = True, False
        case events.RegretAdded(jamie, int(number), _):
            jamies[jamie - 1].regrets.append(history.card(number).as_regret())
        case events.RegretAdded(jamie, _, int(story)):
            jamies[jamie - 1].regrets.append(Regret(story))
            history.new_regrets.append(story)
        case events.RegretResolved(jamie, index):
            jamies[jamie - 1].regrets[index].resolved = True
            if jamies[jamie - 1].player == history.traveller:
                history.reviewing &= bool(jamies[jamie - 1].open_regrets)
        case events.RoundEnded(rounds):
            history.rounds, history.round_over, history.turn = rounds, True, EVERYONE
            history.had_turn.clear()
        case events.EpilogueAsked(jamie, player):
            history.closing, history.turn = jamies[jamie - 1], player
        case events.EpilogueTold(jamie, story):
            jamies[jamie - 1].epilogue = story
        case GameEnded():
            history.ended, history.closing, history.turn = True, None, EVERYONE


def _apply_to_trip(history: History, event: Event) -> None:
    match event:
        case events.TripBegun(position, number, jamie):
            later = {card.number: Ripple(card) for card in history.timeline[position + 1 :]}
            history.trips.append(Trip(history.jamies[jamie - 1], history.card(number), later))
            history.undecided = history.reviewing = False
        case events.EventRewritten(number) | events.EventHeld(number):
            card = history.card(number)
            card.primes += 1
            if isinstance(event, events.EventRewritten):
                card.versions.append(Version(event.story, card.primes))
            if card is history.trip.target:
                history.trip.changed = True
            else:
                history.trip.ripples[number].told = True
        case events.LinksHalfGiven():
            history.half_given = event
        case events.LinksGiven(number, shared, strong):
            target, ripple = history.trip.target, history.trip.ripples[number]
            ripple.links, history.half_given = Links(shared, strong), NOTHING_GIVEN
            stories = target.story, ripple.card.story
            history.known_links[target, ripple.card] = KnownLinks(ripple.links, stories)
        case events.LinksForgotten(number):
            history.known_links.pop((history.trip.target, history.card(number)), None)
        case events.RippleSkipped(number):
            history.trip.ripples[number].skipped, history.half_given = True, NOTHING_GIVEN
        case events.RippleRolled(number):
            history.trip.ripples[number].roll = event
        case events.TripEnded(paradox):
            history.paradox, history.trip.ended = paradox, True
        case events.TripAbandoned():
            history.trips.pop()

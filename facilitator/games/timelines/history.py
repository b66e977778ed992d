"""The state of a game, and how each event changes it."""

from collections.abc import Mapping

from facilitator.core.chance import Chance
from facilitator.core.events import Event
from facilitator.core.seating import Seating
from facilitator.games.chained import GameState
from facilitator.games.timelines import events
from facilitator.games.timelines.cards import Jamie, KnownLinks, Regret, Ripple, Scene, Trip, Version
from facilitator.games.timelines.ripples import BETTER, UNCHANGED, Links

QUESTIONS = ("age", "gender", "machine", "invention", "skills")
MOST_EVENTS = 20

_NOTHING_GIVEN = events.LinksHalfGiven(None, None)


class History(GameState):
    def __init__(
        self, seats: Seating, options: Mapping[str, str], chance: Chance, book: Mapping[str, str]
    ) -> None:
        super().__init__(seats, options, chance, book)
        self.described: dict[str, int] = {}
        self.scenes: list[Scene] = []  # by number, those that never reached the timeline too
        self.timeline: list[Scene] = []
        self.authors: set[int] = set()  # who has been asked for a Regret
        self.titling = False
        self.draft: Scene | None = None
        self.year_heard: int | None = None
        self.rival: Scene | None = None  # of the draft's year, and perhaps after it
        self.staged: Scene | None = None
        self.jamies: list[Jamie] = []
        self.new_regrets: list[int] = []
        self.traveller = 0  # whose turn it is, or last was; 0 before the first
        self.had_turn: set[int] = set()
        self.rounds = 0
        self.round_over = False
        self.undecided = False  # whether to keep or retire
        self.reviewing = False  # a new Jamie's Regrets
        self.trips: list[Trip] = []
        self.known_links: dict[tuple[Scene, Scene], KnownLinks] = {}
        self.half_given = _NOTHING_GIVEN
        self.paradox = 1
        self.closing: Jamie | None = None  # whose epilogue is being told
        self.ended = False

    def apply(self, event: Event) -> None:
        self._apply_to_timeline(event)
        self._apply_to_jamies(event)
        self._apply_to_trip(event)

    def _apply_to_timeline(self, event: Event) -> None:
        match event:
            case events.JamieDescribed(question, story):
                self.described[question] = story
            case events.TitleAsked(player):
                self.titling, self.turn = True, player
                self.authors.add(player)
            case events.EventTitled(number, story, player, regret):
                self.titling, self.draft = False, Scene(number, player, regret, [Version(story, 0)])
                self.scenes.append(self.draft)
            case events.YearHeard(year):
                self.year_heard = year
            case events.OrderAsked(position):
                self.rival = self.timeline[position]
            case events.EventPlaced(number, year, position):
                self.scene(number).year = year
                self.timeline.insert(position, self.scene(number))
                self.draft = self.year_heard = self.rival = None
            case events.DraftDropped():
                self.titling = False
                self.draft = self.year_heard = self.rival = None
            case events.SceneOpened(number, player):
                self.staged, self.turn = self.scene(number), player
            case events.SceneClosed(number, story):
                self.scene(number).played, self.scene(number).details = True, story
                self.staged = None

    def _apply_to_jamies(self, event: Event) -> None:
        match event:
            case events.TurnPassed(player):
                self.turn = self.traveller = player
                self.had_turn.add(player)
                self.round_over = self.reviewing = False
                self.undecided = self.jamie_of(player) is not None
            case events.FloorGiven(player):
                self.turn = player
            case events.JamieMade(jamie, player, year, primes, regrets):
                remembered = [self._as_it_stands(number) for number in regrets]
                self.jamies.append(Jamie(jamie, player, year, primes, remembered))
                self.reviewing = any(len(self.scene(number).versions) > 1 for number in regrets)
            case events.JamieKept():
                self.undecided = self.reviewing = False
            case events.JamieRetired(jamie):
                self.jamies[jamie - 1].retired, self.undecided = True, False
            case events.RegretAdded(jamie, int(number), _):
                self.jamies[jamie - 1].regrets.append(self._as_it_stands(number))
            case events.RegretAdded(jamie, _, int(story)):
                self.jamies[jamie - 1].regrets.append(Regret(story))
                self.new_regrets.append(story)
            case events.RegretResolved(jamie, index):
                self.jamies[jamie - 1].regrets[index].resolved = True
                if self.jamies[jamie - 1].player == self.traveller:
                    self.reviewing &= bool(self.jamies[jamie - 1].open_regrets)
            case events.RoundEnded(rounds):
                self.rounds, self.round_over, self.turn = rounds, True, None
                self.had_turn.clear()
            case events.EpilogueAsked(jamie, player):
                self.closing, self.turn = self.jamies[jamie - 1], player
            case events.EpilogueTold(jamie, story):
                self.jamies[jamie - 1].epilogue = story
            case events.GameEnded():
                self.ended, self.closing, self.turn = True, None, None

    def _apply_to_trip(self, event: Event) -> None:
        match event:
            case events.TripBegun(position, number, jamie):
                later = [Ripple(scene) for scene in self.timeline[position + 1 :]]
                self.trips.append(Trip(self.jamies[jamie - 1], self.scene(number), later))
                self.undecided = self.reviewing = False
            case events.EventRewritten(number, story):
                self._add_prime(number)
                self.scene(number).versions.append(Version(story, self.scene(number).primes))
            case events.EventHeld(number):
                self._add_prime(number)
            case events.LinksHalfGiven():
                self.half_given = event
            case events.LinksGiven(number, shared, strong):
                pair = (self.trip.target, self.scene(number))
                self.known_links[pair] = KnownLinks(Links(shared, strong), (pair[0].story, pair[1].story))
                self._ripple(number).links, self.half_given = Links(shared, strong), _NOTHING_GIVEN
            case events.LinksForgotten(number):
                self.known_links.pop((self.trip.target, self.scene(number)), None)
            case events.RippleSkipped(number):
                self._ripple(number).skipped, self.half_given = True, _NOTHING_GIVEN
            case events.RippleRolled(number):
                self._ripple(number).roll = event
            case events.TripEnded(paradox):
                self.paradox, self.trip.ended = paradox, True
            case events.TripAbandoned():
                self.trips.pop()

    def _as_it_stands(self, number: int) -> Regret:
        scene = self.scene(number)
        return Regret(scene.story, scene, scene.primes)

    def _add_prime(self, number: int) -> None:
        self.scene(number).primes += 1
        if ripple := self.trip.ripple(number):
            ripple.told = True
        else:
            self.trip.changed = True

    def _ripple(self, number: int) -> Ripple:
        ripple = self.trip.ripple(number)
        assert ripple
        return ripple

    def scene(self, number: int) -> Scene:
        return self.scenes[number - 1]

    def jamie_of(self, seat: int) -> Jamie | None:
        return next((jamie for jamie in self.jamies if jamie.player == seat and not jamie.retired), None)

    def present(self, seat: int) -> int:
        """The seat itself, or its neighbour on the left while nobody plays for it."""
        return seat if self.seats.plays(seat) else self.seats.after(seat)

    def narrator(self, outcome: str) -> int | None:
        if outcome == UNCHANGED:
            return None
        return self.player if outcome == BETTER else self.seats.before(self.traveller)

    @property
    def player(self) -> int:
        """Whom the box addresses, in the phases where it must be somebody."""
        assert self.turn is not None
        return self.turn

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
    def describing(self) -> bool:
        return len(self.described) < len(QUESTIONS)

    @property
    def setting_up(self) -> bool:
        return not self.traveller

    @property
    def needs_jamie(self) -> bool:
        return self.jamie_of(self.traveller) is None

    def _waiting_ripples(self) -> list[Ripple]:
        ripples = self.trip.ripples if self.travelling and self.trip.changed else []
        return [ripple for ripple in ripples if not ripple.told]

    @property
    def unlinked(self) -> Ripple | None:
        return next((r for r in self._waiting_ripples() if not (r.links or r.skipped)), None)

    @property
    def unrolled(self) -> Ripple | None:
        return next((r for r in self._waiting_ripples() if not (r.roll or r.skipped)), None)

    @property
    def untold(self) -> Ripple | None:
        return next(iter(self._waiting_ripples()), None)

    @property
    def remembered(self) -> KnownLinks | None:
        """What was last said of the links that are being asked for."""
        return self.known_links.get((self.trip.target, self.unlinked.scene)) if self.unlinked else None

    @property
    def lacks_strength(self) -> bool:
        return self.half_given.shared is not None

    @property
    def in_focus(self) -> Scene | None:
        """The event that "it" would mean."""
        if self.closing or self.ended:
            return None
        if self.travelling:
            ripple = self.unlinked or self.unrolled or self.untold
            return ripple.scene if ripple else self.trip.target
        return self.staged

"""What a game must offer. docs/architecture.md walks through adding one."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Self

from facilitator.core.chance import Chance
from facilitator.core.events import Event
from facilitator.core.intents import Intent, Offer
from facilitator.core.lines import Line, Script
from facilitator.core.phases import OVER, UNOPENED, Phases
from facilitator.core.phrases import COMMON, Choices, Phrases
from facilitator.core.seating import Seating
from facilitator.core.views import Keepsake, Passage, Picture

# Moves that the table makes in a game's machine. No game gives them phrases.
OPEN = "open"  # everyone is seated
STORY = "story"  # story arrived, as slot "story"; a phase that takes this move expects story
SKIP = "skip"  # "skip this"; where story was expected, slot "story" is a blank that can be recorded later
END = "end"  # the table has agreed to end the game
ADJUST = "adjust"  # a player joined, left or came back, or an option changed
TABLE_MOVES = frozenset({OPEN, STORY, SKIP, END, ADJUST})


@dataclass(frozen=True)
class Reminder:
    """Said once in a game, after a move, when the game has offered it for this long."""

    name: str
    seconds: float
    line: Line


@dataclass(frozen=True)
class Book:
    """The wording found in an owner's copy of a rulebook."""

    wording: Mapping[str, str]
    missing: Sequence[str]


class GameState(ABC):
    """The state of one game, and its rules. Only `apply` changes the state.

    For a move called `draw`, `on_draw(intent)` yields its events or raises Refusal; each event is applied
    as it is yielded. `offer_draw()` yields its ready phrases, if the one shown in the data will not do.
    Both are optional. For a command called `recall`, `ask_recall(intent)` yields lines.
    """

    id: ClassVar[str]
    title: ClassVar[str]
    credit: ClassVar[str]
    names: ClassVar[tuple[str, ...]]  # templates for choosing this game; the first is plain
    players: ClassVar[range]
    events: ClassVar[Sequence[type[Event]]]
    phases: ClassVar[Phases]
    phrases: ClassVar[Phrases]
    script: ClassVar[Script]
    preset: ClassVar[Mapping[int, str]] = {}  # story that every game starts with, under negative ids

    def __init__(
        self, seats: Seating, options: Mapping[str, str], chance: Chance, book: Mapping[str, str]
    ) -> None:
        self.seats = seats  # the table keeps seats and options up to date, in replay too
        self.options = options
        self.chance = chance
        self.book = book
        self.phase = UNOPENED
        self.turn: int | None = None

    @property
    def over(self) -> bool:
        return self.phase == OVER

    @property
    def own_dice(self) -> bool:
        return self.options["dice"] == "table"

    def decide(self, intent: Intent) -> Iterable[Event]:
        rule = getattr(self, f"on_{intent.name}", None)
        return rule(intent) if rule else ()

    def offers(self) -> Iterator[Offer]:
        for move in self.phases.legal(self.phase):
            if offer := getattr(self, f"offer_{move}", None):
                yield from (o if isinstance(o, Offer) else Offer(move, o) for o in offer())
            elif move not in TABLE_MOVES:
                yield Offer(move, (self.phrases.moves.get(move) or COMMON.moves[move]).shown)

    @abstractmethod
    def apply(self, event: Event) -> None:
        """Take in a fact, with no guard, so that a save still opens after a rule is corrected."""

    @abstractmethod
    def narrate(self, event: Event) -> Iterable[Line]:
        """The news of an event that has just been applied."""

    @abstractmethod
    def prompt(self) -> Iterable[Line]:
        """What the box is waiting for. Said after each step, and for "what's my question"."""

    @abstractmethod
    def where(self) -> Iterable[Line]:
        """A sentence or two for "where are we". The prompt follows."""

    @abstractmethod
    def recap(self) -> Iterable[Line]:
        """The story so far, for a table that comes back to it. `where` and the prompt follow."""

    @abstractmethod
    def sheet(self, seat: int) -> Iterable[Line]:
        """What a sighted player would have in front of them."""

    @abstractmethod
    def taken_back(self, move: str, events: Sequence[Event]) -> Line:
        """What a step was, as a noun phrase with no story in it. Asked just before the step is undone."""

    @abstractmethod
    def state(self) -> dict[str, Any]:
        """This game's part of the event stream's `state`."""

    @abstractmethod
    def picture(self) -> Picture: ...

    @abstractmethod
    def chronicle(self, event: Event, outcome: Self) -> Iterable[Passage]:
        """The journal's account of an event that has just been applied. `outcome` is the game as it ends."""

    def afterword(self) -> Iterable[Passage]:
        """The end of the journal, from the state as it stands."""
        return ()

    def answers(self) -> Iterable[str]:
        """The moves that need no wake word because the prompt asks for them. None while players narrate."""
        return ()

    def lists(self) -> Mapping[str, Choices]:
        """Slot lists that change in play. The table adds `player`, whose values are seats."""
        return {}

    def keepsakes(self) -> Iterable[Keepsake]:
        return ()

    def out_of_turn(self, intent: Intent) -> Iterable[Line]:
        """Why a move is not legal in this phase, when there is more to say than "not now"."""
        return ()

    def switching(self, option: str, value: str) -> Iterable[Line]:
        """What to say as an option is about to change. Raises Refusal when it is too late for that."""
        return ()

    def reminder(self) -> Reminder | None:
        return None

    @classmethod
    def read_book(cls, text: str) -> Book | None:
        """The exact wording in an owner's copy, for games that can use it."""
        return None


@dataclass(frozen=True, eq=False)
class Game:
    id: str
    title: str
    credit: str
    names: tuple[str, ...]  # templates for choosing this game; the first is plain
    players: range
    phrases: Phrases
    script: Script
    moves: tuple[str, ...]  # legal in some phase
    preset: Mapping[int, str]  # story that every game starts with, under negative ids
    read_book: Callable[[str], Book | None]
    events: Sequence[type[Event]]
    phases: Phases
    start: type[GameState]

    @classmethod
    def of(cls, s: type[GameState]) -> "Game":
        about = s.id, s.title, s.credit, s.names, s.players, s.phrases, s.script
        return cls(*about, s.phases.moves, s.preset, s.read_book, s.events, s.phases, s)


Catalogue = Mapping[str, Game]  # by id

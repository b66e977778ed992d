"""Runs the games that are still a chain of subclasses, until each has its phases."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from types import SimpleNamespace
from typing import Any, ClassVar, NamedTuple, Self

from transitions import Machine

from facilitator.core.chance import Chance
from facilitator.core.events import Event
from facilitator.core.game import TABLE_MOVES, Book, Game
from facilitator.core.intents import Intent, Offer
from facilitator.core.lines import Line, Script
from facilitator.core.phases import OVER, STAY, UNOPENED, Doings, Move, Phase, Phases, Reminder
from facilitator.core.phrases import COMMON, Choices, Phrases
from facilitator.core.seating import Seating
from facilitator.core.views import Keepsake, Passage, Picture


class Row(NamedTuple):
    """`moves` and `phases` are names with spaces between. The first row whose condition holds is taken."""

    phases: str
    moves: str
    leads_to: str
    when: str | None = None  # a property of the game, read after the move's events are applied


def _holds(condition: str, game: object) -> bool:
    return bool(getattr(game, condition))


class Rows:
    def __init__(self, *rows: Row) -> None:
        names = [UNOPENED, *(name for row in rows for name in [*row.phases.split(), row.leads_to]), OVER]
        self.names = tuple(name for name in dict.fromkeys(names) if name != STAY)
        self._machine = Machine(model=None, states=list(self.names), initial=UNOPENED, auto_transitions=False)
        self._legal: dict[str, dict[str, None]] = {name: {} for name in self.names}
        for row in rows:
            for move in row.moves.split():
                condition = partial(_holds, row.when) if row.when else None
                for phase in row.phases.split():
                    self._machine.add_transition(move, phase, row.leads_to, conditions=condition)
                    self._legal[phase][move] = None

    @property
    def moves(self) -> tuple[str, ...]:
        return tuple(self._machine.events)

    def legal(self, phase: str) -> tuple[str, ...]:
        """In the order of the rows, which is the order that players hear them in."""
        return tuple(self._legal[phase])

    def after(self, phase: str, move: str, game: object) -> str:
        """The phase that follows; the same one when no row's condition holds."""
        position = SimpleNamespace(state=phase)
        self._machine.events[move].trigger(position, game)
        return str(position.state)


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
    phases: ClassVar[Rows]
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


def _decide(state: GameState, intent: Intent) -> Doings:
    for event in state.decide(intent):
        yield event
        yield from state.narrate(event)


def _apply(state: GameState, event: Event) -> None:
    state.phase = event.stored().get("phase", state.phase)
    state.apply(event)


class _Phases(Phases):
    def __init__(self, s: Any) -> None:
        self._rows: Rows = s.phases
        self._machine = self._rows._machine
        self._phases = {name: Phase(name, s.prompt) for name in self._rows.names}

    def legal(self, phase: str) -> dict[str, Move]:
        return dict.fromkeys(self._rows.legal(phase), Move(_decide))

    def answers(self, phase: str, state: Any) -> list[str]:
        return list(state.answers())

    def offers(self, phase: str, state: Any) -> Iterator[Offer]:
        yield from state.offers()


def game_of(s: Any) -> Game:
    return Game(
        **{name: getattr(s, name) for name in "id title credit names players phrases script preset".split()},  # noqa: SIM905
        start=lambda table: s(table.seats, table.options, table.chance, table.book),
        events=s.events,
        apply=_apply,
        phases=_Phases(s),
        commands={name: getattr(s, f"ask_{name}") for name in s.phrases.commands}
        | {"where": s.where, "recap": s.recap, "sheet": lambda state, player: state.sheet(player)},
        out_of_turn=lambda state, intent, prompt: state.out_of_turn(intent),
        switching=s.switching,
        taken_back=partial(s.taken_back, s),
        lists=s.lists,
        keepsakes=s.keepsakes,
        public=s.state,
        picture=s.picture,
        chronicle=s.chronicle,
        afterword=s.afterword,
    )

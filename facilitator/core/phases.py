"""A game's phases, and the state machine that is built from them."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from inspect import getmembers, isfunction, signature
from types import ModuleType, SimpleNamespace
from typing import Any, TypeVar

from transitions import Machine

from facilitator.core.events import Event
from facilitator.core.intents import Intent, Offer
from facilitator.core.lines import Line

UNOPENED = "unopened"
OVER = "over"
STAY = "="

# Moves that the table makes in a game's machine. No game gives them phrases.
OPEN = "open"  # everyone is seated
STORY = "story"  # story arrived, as slot "story"; a phase that takes this move expects story
SKIP = "skip"  # "skip this"; where story was expected, slot "story" is a blank that can be recorded later
END = "end"  # the table has agreed to end the game
ADJUST = "adjust"  # a player joined, left or came back, or an option changed
TABLE_MOVES = frozenset({OPEN, STORY, SKIP, END, ADJUST})

# What a step is made from. Each event is applied as it comes, so what follows sees its effect.
Doings = Iterable[Event | Line]
Condition = Callable[[Any], object]  # of a game's state
Leads = str | tuple[str, ...]
Explanation = Callable[..., Iterable[Line]]  # words that change nothing; see `call` for what it is given
T = TypeVar("T")


@dataclass(frozen=True)
class Move:
    """`does` yields the move's events and news, or raises Refusal. See `call` for what it is given."""

    does: Callable[..., Doings]
    to: Leads = STAY  # of several, the first phase whose `when` holds afterwards, or else the last
    offers: str | Sequence[Offer] | Callable[[Any], Iterable[Offer]] = ()  # its ready phrases
    aside: bool | Condition = False  # offered, but not as one of the ways to carry the game on
    answer: bool | Condition = False  # needs no wake word, since the box has just asked for it
    also: tuple[str, ...] = ()  # other moves that mean the same here, and are not offered
    offered: bool | Condition = True  # it is legal even while it is not

    def __post_init__(self) -> None:
        if not callable(self.does):
            raise TypeError(f"a move needs a function, not {self.does!r}")

    @property
    def leads(self) -> tuple[str, ...]:
        return (self.to,) if isinstance(self.to, str) else self.to


@dataclass(frozen=True)
class Reminder:
    """Said once in a game, after a move, when the game has offered it for this long."""

    name: str
    seconds: float
    line: Line


@dataclass(frozen=True)
class Talk:
    """An answer or a scene that players give in their own words, which a table can choose to keep."""

    question: Line  # what it answers, as the journal gives it
    seat: int | None = None  # whose it is; None for several players'
    recalled: Line | None = None  # a few words that lead in to it in a recap, in place of the question


@dataclass(frozen=True, eq=False)
class Phase:
    name: str  # saves hold it
    asks: Line | Sequence[Line] | Callable[[Any], Line | Iterable[Line]]
    moves: Mapping[str, Move] = field(default_factory=dict)  # in the order that players hear them in
    when: Condition | None = None  # for a move that has several leads to choose among
    skip: Move | str | None = None  # a move of its own, or the name of the one that a skip amounts to
    adjust: Move | None = None  # what an absence, a return or a changed option does
    end: Move | None = None  # in place of the game's usual ending
    out_of_turn: Explanation | None = None  # why a move is not legal here, beyond "not now"
    commands: Mapping[str, Explanation] = field(default_factory=dict)  # in place of the game's usual replies
    reminder: Reminder | None = None
    talk: Callable[[Any], Talk | None] | None = None  # for a phase in which players narrate
    brief: bool | Condition = False  # its story is a name or a few words, and so ends by itself
    suggests: Callable[[str], Offer | None] | None = None  # its answer, if the story just told holds it
    detour: bool = False  # off the main path, which the docs draw


def nothing(state: object) -> Doings:
    """For a move that only changes the phase."""
    return ()


def in_order(*parts: Event | Line | Callable[..., Doings]) -> Callable[..., Doings]:
    """A move made of events, news and other moves. Each of those sees what the earlier ones did."""

    def does(state: object, intent: Intent | None = None) -> Doings:
        for part in parts:
            yield from call(part, state, intent or Intent("")) if callable(part) else [part]

    return does


def why_not(reason: Line, *moves: str) -> Explanation:
    """For an `out_of_turn` that has one thing to say, about these moves."""
    return lambda state, intent: [reason] if intent.name in moves else []


def call(function: Callable[..., T], state: object, intent: Intent) -> T:
    """Give the state, and each slot that a parameter is named after. A parameter `intent` gets them all."""
    given = {**intent.slots, "intent": intent}
    return function(state, **{name: given[name] for name in _parameters(function) if name in given})


@cache
def _parameters(function: Callable[..., object]) -> list[str]:
    return list(signature(function).parameters)[1:]


def phases_in(*chapters: ModuleType) -> list[Phase]:
    return [found for chapter in chapters for found in vars(chapter).values() if isinstance(found, Phase)]


def replies_in(module: ModuleType) -> dict[str, Explanation]:
    """Its public functions, each for the command that it is named after."""
    functions = {name: found for name, found in getmembers(module, isfunction) if not name.startswith("_")}
    return {name: found for name, found in functions.items() if found.__module__ == module.__name__}


class Phases:
    """The first phase opens the game, and OVER closes it. A mistake in them raises ValueError."""

    def __init__(self, phases: Iterable[Phase], end: Move) -> None:
        """`end` is what ending by agreement does."""
        listed = list(phases)
        unopened = Phase(UNOPENED, (), {OPEN: Move(nothing, to=listed[0].name)})
        self._phases = {phase.name: phase for phase in (unopened, *listed)}
        if len(self._phases) <= len(listed) or OVER not in self._phases:
            raise ValueError(f"each phase needs a name of its own, and one must be {OVER!r}")
        self._moves = {name: dict(_every_move(phase, end)) for name, phase in self._phases.items()}
        self._machine = Machine(None, list(self._phases), UNOPENED, auto_transitions=False)
        for phase, moves in self._moves.items():
            for name, move in moves.items():
                self._connect(phase, name, move.leads)
        triggers = {phase: self._machine.get_triggers(phase) for phase in self._phases}
        self._legal = {
            phase: sorted(triggers[phase], key=list(self._moves[phase]).index) for phase in triggers
        }

    def _connect(self, phase: str, move: str, leads: tuple[str, ...]) -> None:
        for lead in leads:
            target = self._phases.get(phase if lead == STAY else lead)
            if target is None:
                raise ValueError(f"{move!r} in {phase!r} leads to {lead!r}, which is no phase")
            if lead == leads[-1]:
                self._machine.add_transition(move, phase, target.name)
            elif when := target.when:
                self._machine.add_transition(move, phase, target.name, lambda s, when=when: bool(when(s)))
            else:
                raise ValueError(f"{move!r} in {phase!r} may lead to {lead!r}, which needs a `when`")

    def __getitem__(self, phase: str) -> Phase:
        return self._phases[phase]

    def __iter__(self) -> Iterator[Phase]:
        return iter(self._phases.values())

    @property
    def moves(self) -> tuple[str, ...]:
        return tuple(self._machine.events)

    def legal(self, phase: str) -> dict[str, Move]:
        return {name: self._moves[phase][name] for name in self._legal[phase]}

    def after(self, phase: str, move: str, state: object) -> str:
        """The phase that follows, once the move's events have been applied."""
        position = SimpleNamespace(state=phase)
        self._machine.events[move].trigger(position, state)
        return str(position.state)

    def leads(self, phase: str, move: str) -> list[str]:
        return [str(transition.dest) for transition in self._machine.get_transitions(move, phase)]

    def prompt(self, phase: str, state: object) -> Iterable[Line]:
        asks = self[phase].asks
        lines = asks(state) if callable(asks) else asks
        return [lines] if isinstance(lines, Line) else lines

    def answers(self, phase: str, state: object) -> list[str]:
        return [name for name, move in self.legal(phase).items() if _holds(move.answer, state)]

    def offers(self, phase: str, state: object) -> Iterator[Offer]:
        for name, move in self.legal(phase).items():
            if not _holds(move.offered, state):
                continue
            offers = move.offers(state) if callable(move.offers) else move.offers
            for offer in [Offer(name, offers)] if isinstance(offers, str) else offers:
                yield replace(offer, aside=True) if _holds(move.aside, state) else offer


def _every_move(phase: Phase, end: Move) -> Iterator[tuple[str, Move]]:
    for name, move in phase.moves.items():
        if not isinstance(move, Move):
            raise ValueError(f"{name!r} in {phase.name!r} has no handler")
        yield name, move
        yield from ((other, Move(move.does, move.to)) for other in move.also)
    if phase.name in (UNOPENED, OVER):
        return
    skip = phase.moves.get(phase.skip) if isinstance(phase.skip, str) else phase.skip
    if skip is None:
        raise ValueError(f"{phase.name!r} must say what skipping it does")
    yield SKIP, Move(skip.does, skip.to)
    yield END, phase.end or end
    if phase.adjust:
        yield ADJUST, phase.adjust


def _holds(condition: bool | Condition, state: object) -> bool:
    return bool(condition(state) if callable(condition) else condition)

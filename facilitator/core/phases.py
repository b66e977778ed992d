"""A game's state machine: which moves are legal in each phase, and where each leads."""

from collections import defaultdict
from functools import partial
from types import SimpleNamespace
from typing import NamedTuple

from transitions import Machine

UNOPENED = "unopened"
OVER = "over"
STAY = "="


class Row(NamedTuple):
    """`moves` and `phases` are names with spaces between. The first row whose condition holds is taken."""

    phases: str
    moves: str
    leads_to: str
    when: str | None = None  # a property of the game, read after the move's events are applied


def _holds(condition: str, game: object) -> bool:
    return bool(getattr(game, condition))


class Phases:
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

    def arrows(self) -> dict[tuple[str, str], list[str]]:
        """The moves between each pair of phases, for drawing."""
        found: dict[tuple[str, str], list[str]] = defaultdict(list)
        for move, event in self._machine.events.items():
            for transitions in event.transitions.values():
                for transition in transitions:
                    found[str(transition.source), str(transition.dest)].append(move)
        return {pair: list(dict.fromkeys(moves)) for pair, moves in found.items()}

"""The table's answer to one input: what to save, and then what to say."""

from collections.abc import Sequence
from dataclasses import dataclass

from facilitator.core.lines import Line
from facilitator.table.events import Step

CARRY_ON = "carry on"
LOBBY = "lobby"


@dataclass(frozen=True)
class Keep:
    """Where the story that came with the input belongs."""

    story: int
    append: bool = False


@dataclass(frozen=True)
class Reply:
    lines: Sequence[Line] = ()
    step: Step | None = None
    undone: Step | None = None
    keep: Keep | None = None
    erased: tuple[int, ...] = ()
    refused: bool = False
    chosen: str | None = None  # where to go from here: the id of a new game, CARRY_ON or LOBBY

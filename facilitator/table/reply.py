"""The table's answer to one input: what to save, and then what to say."""

from collections.abc import Sequence
from dataclasses import dataclass

from facilitator.core.game import Game
from facilitator.core.lines import Line
from facilitator.table.events import Step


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
    # Where the table goes from here, if anywhere.
    begin: Game | None = None
    reopen: str | None = None
    to_lobby: bool = False

    @property
    def leaves(self) -> bool:
        return bool(self.begin or self.reopen or self.to_lobby)

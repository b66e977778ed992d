"""How things stand after an input. It never changes, so any thread may read it."""

from dataclasses import dataclass

from facilitator.core.game import Game
from facilitator.core.phrases import Sayable
from facilitator.core.seating import Seating
from facilitator.host.wording import Manner
from facilitator.store.settings import Settings
from facilitator.table.attention import Attention
from facilitator.table.hold import Question


@dataclass(frozen=True)
class Snapshot:
    settings: Settings  # with the safe words and wake word that work now
    manner: Manner
    attention: Attention
    sayable: Sayable
    commands: tuple[str, ...]  # those that would act now, which a pause narrows
    check: Question | None  # a yes or no of the box's own, which lies over `attention`
    paused: bool
    on_break: bool
    finished: bool  # the table has said goodbye
    can_keep: bool  # there is something for "keep what I had"
    recording_room: float  # seconds of speech that the story being asked for can still take
    game: Game | None  # None in the lobby
    save: str | None
    seats: Seating
    turn: int | None
    begun: bool
    over: bool

"""Trying the safe word, seat by seat. The game is really paused meanwhile, so a real call is honoured too."""

from collections.abc import Iterator

from facilitator.core.lines import Line, Seat
from facilitator.core.seating import Seating
from facilitator.host.data import say


def drill(seats: Seating, *, button: bool) -> Iterator[list[Line]]:
    """What to say at the start, and then after each "Paused"."""
    tries = [say("drill.seat", player=Seat(player.seat)) for player in seats if not player.away]
    first, *others = tries or [say("drill.anyone")]
    yield [say("drill.begin"), first]
    for line in others:
        yield [line]
    if button:
        yield [say("drill.button")]
    yield [say("drill.end")]

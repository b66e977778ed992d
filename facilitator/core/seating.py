"""Who sits where. Seats count from 1, and play passes to the left: upwards."""

from collections.abc import Iterator
from dataclasses import dataclass

from facilitator.core.lines import Line, Seat, line


@dataclass
class Player:
    seat: int
    name: str
    clip: int | None = None  # the story that holds a recorded name
    earlier_clips: tuple[int, ...] = ()
    away: bool = False
    stand_in: int | None = None


class Seating:
    def __init__(self) -> None:
        self._players: list[Player] = []

    def __len__(self) -> int:
        return len(self._players)

    def __iter__(self) -> Iterator[Player]:
        return iter(self._players)

    def __getitem__(self, seat: int) -> Player:
        return self._players[seat - 1]

    def add(self, name: str, clip: int | None) -> None:
        self._players.append(Player(len(self) + 1, name, clip))

    def plays(self, seat: int) -> bool:
        """Whether somebody takes this seat's turns."""
        player = self[seat]
        return not player.away or (player.stand_in is not None and not self[player.stand_in].away)

    def round_from(self, seat: int) -> list[int]:
        """The seats that play, from the one after `seat` round to `seat` itself. 0 gives them in order."""
        seats = ((seat + step) % len(self) + 1 for step in range(len(self)))
        return [other for other in seats if self.plays(other)]

    def after(self, seat: int) -> int:
        return self.round_from(seat)[0]

    def before(self, seat: int) -> int:
        """The nearest other player to the right, or `seat` when nobody else plays."""
        others = [other for other in self.round_from(seat) if other != seat]
        return others[-1] if others else seat

    def call(self, seat: int) -> Line:
        """Whom to address for this seat's turn: "Ana", or "Ben, for Ana"."""
        stand_in = self[seat].stand_in
        if stand_in is not None and self.plays(seat):
            return line(Seat(stand_in), ", for ", Seat(seat))
        return line(Seat(seat))

"""Dice and shuffles fixed by the game's seed, so that neither undo nor a restart can change them."""

from collections.abc import Iterable
from dataclasses import dataclass
from hashlib import sha256
from typing import TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class Chance:
    seed: int

    def roll(self, purpose: str, ordinal: int, sides: int = 6) -> int:
        return self._draw(purpose, ordinal) % sides + 1

    def shuffled(self, purpose: str, things: Iterable[T]) -> list[T]:
        placed = sorted(enumerate(things), key=lambda pair: self._draw(purpose, pair[0]))
        return [thing for _, thing in placed]

    def _draw(self, purpose: str, ordinal: int) -> int:
        # A hash, because the random module does not promise the same shuffle in every Python.
        return int.from_bytes(sha256(f"{self.seed}/{purpose}/{ordinal}".encode()).digest())

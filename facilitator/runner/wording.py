"""From lines to words: fills in names, story, and how this table addresses the box."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from facilitator.core.lines import Command, Line, Part, Seat, Story, Wording
from facilitator.core.seating import Seating
from facilitator.store.stories import Told

SAFE_WORDS = ("pause the game", "safe word")
WAKE_WORD = "facilitator"


@dataclass(frozen=True)
class Manner:
    spoken: bool
    wake_word: str = WAKE_WORD
    safe_words: tuple[str, ...] = SAFE_WORDS
    button: str = "the space bar"


@dataclass(frozen=True)
class Piece:
    """A stretch of a line: the box's own words, or the table's."""

    text: str
    story: int | None = None
    recorded: bool = False  # played in the player's own voice; `text` is for screens


class Wordsmith:
    def __init__(self, seats: Seating, story: Callable[[int], Told | None], manner: Manner) -> None:
        self._seats = seats
        self._story = story
        self._manner = manner

    def text(self, line: Line) -> str:
        return "".join(piece.text for piece in self.pieces(line))

    def pieces(self, line: Line) -> list[Piece]:
        """Empty when the line is not for this table."""
        parts = line.parts if self._manner.spoken or line.typed is None else line.typed
        if line.unless_blank and any(isinstance(p, Story) and self._story(p.id) is None for p in parts):
            return []
        return list(_joined([self._piece(part) for part in parts]))

    def _piece(self, part: Part) -> Piece:
        manner = self._manner
        match part:
            case Seat(number):
                player = self._seats[number]
                clip = self._story(player.clip) if player.clip else None
                if clip is None:
                    return Piece(player.name)
                name = clip.text if clip.text and not clip.rough else player.name
                return Piece(name, player.clip, clip.recorded)
            case Story(story):
                told = self._story(story)
                return Piece("(blank)") if told is None else Piece(shown(told), story, told.recorded)
            case Command(phrase):
                return Piece(f'"{manner.wake_word}, {phrase}"' if manner.spoken else f'"{phrase}"')
            case Wording(key):
                return Piece(self._wording(key))
        return Piece(part)

    def _wording(self, key: str) -> str:
        verb = "say" if self._manner.spoken else "type"
        return {
            "say": verb,
            "Say": verb.capitalize(),
            "safe_words": ", or ".join(f'"{phrase}"' for phrase in self._manner.safe_words),
            "wake_word": self._manner.wake_word,
            "button": self._manner.button,
        }[key]


def shown(told: Told) -> str:
    if told.recorded and not told.text:
        return "(a recording)"
    return f"(roughly: {told.text})" if told.rough else told.text


def _joined(pieces: list[Piece]) -> Iterator[Piece]:
    """Runs of the box's own words are spoken as one. Story that ends a sentence takes no second stop."""
    words, stopped = "", False
    for piece in pieces:
        if piece.story is None:
            words += piece.text.removeprefix(".") if stopped else piece.text
        else:
            if words:
                yield Piece(words)
            words = ""
            yield piece
        stopped = piece.story is not None and piece.text.endswith((".", "!", "?"))
    if words:
        yield Piece(words)

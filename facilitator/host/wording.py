"""From lines to words: fills in names, story, and how this table addresses the box."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from textwrap import shorten

from facilitator.core.lines import Command, Line, Part, Seat, Story, Wording
from facilitator.core.names import heard_name
from facilitator.core.seating import Seating
from facilitator.core.text import bare
from facilitator.store.settings import SAFE_WORDS, WAKE_WORD
from facilitator.store.stories import Told

_EXCERPT = 200  # characters


@dataclass(frozen=True)
class Manner:
    spoken: bool
    wake_word: str = WAKE_WORD
    safe_words: tuple[str, ...] = SAFE_WORDS
    button: str = "any key"


@dataclass(frozen=True)
class Piece:
    """A stretch of a line: the box's own words, or the table's."""

    text: str
    story: int | None = None
    part: int = 0  # of the story; "add to that" makes further parts
    recorded: bool = False  # played in the player's own voice; `text` is for screens
    excerpt: bool = False  # only its first seconds are played


class Wordsmith:
    def __init__(self, seats: Seating, story: Callable[[int], Sequence[Told]], manner: Manner) -> None:
        self._seats = seats
        self._story = story
        self._manner = manner

    def text(self, line: Line) -> str:
        return "".join(piece.text for piece in self.pieces(line))

    def pieces(self, line: Line) -> list[Piece]:
        """Empty when the line is not for this table."""
        parts = line.parts if self._manner.spoken or line.typed is None else line.typed
        if line.unless_blank and any(isinstance(p, Story) and not self._story(p.id) for p in parts):
            return []
        return list(_joined([piece for part in parts for piece in self._pieces(part)]))

    def _pieces(self, part: Part) -> Iterator[Piece]:
        manner = self._manner
        match part:
            case Seat(number, spelt):
                player = self._seats[number]
                if player.clip is None or not (clip := self._story(player.clip)):
                    yield Piece(player.name)
                else:
                    text = clip[0].text
                    name = heard_name(text) if clip[0].rough else text
                    # The box must not call on somebody with a clip that says "I'm Priya".
                    in_own_voice = clip[0].recorded and (not name or bare(name) == bare(text))
                    yield Piece(name or player.name, player.clip, 0, in_own_voice)
                    if spelt and name and clip[0].rough and manner.spoken:
                        letters = ", ".join(filter(str.isalpha, name.upper()))
                        yield Piece(f", spelt {letters}", player.clip)
            case Story(story, excerpt=True) if parts := self._story(story):
                told = replace(parts[0], text=shorten(parts[0].text, _EXCERPT, placeholder="..."))
                yield Piece(shown(told), story, 0, told.recorded, excerpt=True)
            case Story(story):
                parts = self._story(story)
                for number, told in enumerate(parts):
                    yield Piece(" " * bool(number) + shown(told), story, number, told.recorded)
                if not parts:
                    yield Piece("(blank)")
            case Command(phrase):
                yield Piece(f'"{manner.wake_word}, {phrase}"' if manner.spoken else f'"{phrase}"')
            case Wording(key):
                yield Piece(self._wording(key))
            case _:
                yield Piece(part)

    def _wording(self, key: str) -> str:
        verb = "say" if self._manner.spoken else "type"
        return {
            "say": verb,
            "Say": verb.capitalize(),
            "safe_words": ", or ".join(f'"{phrase}"' for phrase in self._manner.safe_words),
            "wake_word": self._manner.wake_word,
            "button": self._manner.button,
            "or_press": f" or press {self._manner.button}" if self._manner.button else "",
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
        stopped = piece.story is not None and piece.text.removesuffix(")").endswith((".", "!", "?"))
    if words:
        yield Piece(words)

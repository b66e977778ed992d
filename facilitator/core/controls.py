"""What a step needs from a hand, in the few kinds that the page can draw."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from facilitator.core.events import Event
from facilitator.core.intents import Intent, Offer, SlotValue
from facilitator.core.lines import Line
from facilitator.core.phrases import Phrase
from facilitator.core.views import Roll

Words = str | Line
Weight = Literal["main", "aside", "rare"]  # under the question; beside those; among the other moves


@dataclass(frozen=True)
class Spot:
    """A tile of the picture, by its key, or the gap on one side of it."""

    tile: str
    side: Literal["on", "before", "after"] = "on"


@dataclass(frozen=True)
class Button:
    label: Words
    intent: Intent
    weight: Weight = "main"
    at: Spot | None = None  # it lies in the picture
    note: Words = ""
    in_full: Words = ""  # where the label leans on what is around it, as "Edit" does on its card

    @classmethod
    def of(cls, offer: Offer) -> "Button":
        return cls(offer.phrase, offer.intent, "aside" if offer.aside else "main")


@dataclass(frozen=True)
class Menu:
    """One choice among several. Unless it is the main control, it opens from its label."""

    label: Words
    buttons: Sequence[Button]
    weight: Weight = "main"
    at: Spot | None = None
    kind: Literal["choice", "count", "die"] = "choice"


@dataclass(frozen=True)
class Option:
    value: SlotValue
    label: Words
    note: Words = ""


@dataclass(frozen=True)
class One:
    label: str
    options: Sequence[Option]
    start: SlotValue | None = None


@dataclass(frozen=True)
class People:
    label: str
    options: Sequence[Option]
    most: int


@dataclass(frozen=True)
class Count:
    label: str
    most: int
    start: int = 0


@dataclass(frozen=True)
class Year:
    label: str
    within: range


@dataclass(frozen=True)
class Text:
    label: str
    most: int  # characters


Need = One | People | Count | Year | Text


@dataclass(frozen=True)
class Form:
    """A move that needs several answers, or one that is typed."""

    label: Words
    needs: Sequence[Need]
    means: Callable[..., Button]  # given an answer to each need
    go: str  # on the button that sends it
    weight: Weight = "main"
    at: Spot | None = None
    total: range | None = None  # of its counts and its people together
    barred: Sequence[tuple[SlotValue, ...]] = ()  # answers that cannot go together


Control = Button | Menu | Form
Controls = Iterator[Control]


@dataclass(frozen=True, eq=False, kw_only=True)
class Screen:
    """How a game is played by hand and eye. Each function takes the game's state first."""

    # By move or command, or by "phase.move". One that is not here gets a button for each of its offers.
    # A command's controls stand with the moves if they are an aside, and otherwise in the page's drawer.
    controls: Mapping[str, Callable[[Any], Iterable[Control]]] = field(default_factory=dict)
    # By phase, the seat that must answer, where that is not the turn's. 0 is the whole table.
    answering: Mapping[str, Callable[[Any], int]] = field(default_factory=dict)
    # The dice that the last step, with these events, has shown the table.
    rolls: Callable[[Any, Sequence[Event]], Iterable[Roll]] = lambda state, events: ()
    # The box's own words, with figures where print would have them.
    in_print: Callable[[Any, str], str] = lambda state, words: words
    for_the_ear: frozenset[str] = frozenset()  # hints that only tell how to word a move


@dataclass(frozen=True)
class AtHand:
    """The present step, for a player with a screen."""

    moves: Sequence[Control]
    commands: Mapping[str, Sequence[Control]] = field(default_factory=dict)  # the table's, by name
    questions: Sequence[Control] = ()  # the game's own commands
    answering: int | None = None  # a seat, which may be the next to be filled
    rolls: Sequence[Roll] = ()
    help: Sequence[Line] = ()
    in_print: Callable[[str], str] = str


def is_plain(phrase: Phrase) -> bool:
    """Whether it is said with no slot, so that one button can stand for it."""
    return not {"{", "<"} & set(phrase.templates[0])


def none(state: object) -> Sequence[Control]:
    """For a move that is only another way to say one that has a control."""
    return ()


def die(weight: Weight) -> Menu:
    """For the table's own die."""
    faces = [Button(str(n), Intent("rolled", {"pips": n}), in_full=f"I rolled a {n}") for n in range(1, 7)]
    return Menu("Your roll" if weight == "main" else "Enter our own roll", faces, weight, kind="die")

"""What a game is. docs/adding-a-game.md builds one."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from facilitator.core.books import BookLayout
from facilitator.core.chance import Chance
from facilitator.core.controls import Screen
from facilitator.core.events import Event
from facilitator.core.intents import Intent
from facilitator.core.lines import Line, Script, line
from facilitator.core.phases import ADJUST, END, OPEN, SKIP, STORY, TABLE_MOVES, Explanation, Phases
from facilitator.core.phrases import COMMON, Choices, Phrases
from facilitator.core.seating import Seating
from facilitator.core.views import Keepsake, Passage, Picture

__all__ = [
    "ADJUST",
    "END",
    "HOW_TO_PLAY",
    "OPEN",
    "RECAP",
    "SHEET",
    "SKIP",
    "STORY",
    "TABLE_MOVES",
    "WHERE",
    "Book",
    "Catalogue",
    "Game",
    "GameState",
    "Recipe",
    "Tabletop",
    "made_from",
]

# The table's commands that each game replies to in its own way.
WHERE = "where"  # a sentence or two; the prompt follows
RECAP = "recap"  # the story so far; `where` and the prompt follow
HOW_TO_PLAY = "how_to_play"  # needs no state, so it can be asked while the table is being seated
SHEET = "sheet"  # what slot "player" would have in front of them, if they could see


@dataclass(frozen=True)
class Book:
    """The wording found in an owner's copy of a rulebook."""

    wording: Mapping[str, str]
    missing: Sequence[str]


@dataclass(frozen=True)
class Tabletop:
    """What a game is played with. The table keeps seats and options up to date, in replay too."""

    seats: Seating
    options: Mapping[str, str]
    chance: Chance
    book: Mapping[str, str]


class GameState(Protocol):
    """The fields that every game's own dataclass has."""

    table: Tabletop
    turn: int  # a seat, or 0 for the whole table
    ended: bool


@dataclass(frozen=True)
class Recipe:
    """How a game was made from plain data. Each save holds that data, and so outlives its file."""

    kind: str  # saves hold it
    make: Callable[[str, Mapping[str, Any]], "Game"]  # from an id and material
    material: Mapping[str, Any]

    def stored(self) -> dict[str, Any]:
        return {"kind": self.kind, "material": self.material}


def _none(*_: object) -> Sequence[Any]:
    return ()


@dataclass(frozen=True, eq=False, kw_only=True)
class Game:
    """Each function takes the game's state first, and only `apply` changes it."""

    id: str
    title: str
    credit: str
    names: tuple[str, ...]  # templates for choosing this game; the first is plain
    players: range
    phrases: Phrases
    about: str = ""  # for a table that is choosing: what it is, and how long it takes
    script: Script
    preset: Mapping[int, str] = field(default_factory=dict)  # story that it starts with, under negative ids
    book_layout: BookLayout | None = None  # for `import-book`
    recipe: Recipe | None = None  # for one of many games that share their rules

    start: Callable[[Tabletop], GameState]
    events: Sequence[type[Event]]
    apply: Callable[[Any, Event], None]  # with no guard, so that a save still opens after a rule is corrected
    phases: Phases
    commands: Mapping[str, Explanation]  # WHERE, RECAP, SHEET, and those of `phrases`

    # Why a move is not legal, given the prompt, where the phase has nothing to say.
    out_of_turn: Callable[[Any, Intent, Sequence[Line]], Iterable[Line]] = _none
    # What to say as an option is about to take a value. Raises Refusal when it is too late for that.
    switching: Callable[[Any, str, str], Iterable[Line]] = _none
    # What the step with this move and these events was, as a noun phrase with no story in it.
    taken_back: Callable[[str, Sequence[Event]], Line] = lambda move, events: line("that step")
    # Slot lists that change in play. The table adds `player`, whose values are seats.
    lists: Callable[[Any], Mapping[str, Choices]] = lambda state: {}
    keepsakes: Callable[[Any], Iterable[Keepsake]] = _none
    # Its part of the event stream's `state`.
    public: Callable[[Any], dict[str, Any]] = lambda state: {}
    picture: Callable[[Any], Picture] = lambda state: Picture()
    screen: Screen = field(default_factory=Screen)  # where a button for each offer is not enough
    # The journal's account of an event that has just been applied. It is also given the final state.
    chronicle: Callable[[Any, Event, Any], Iterable[Passage]] = _none
    afterword: Callable[[Any], Iterable[Passage]] = _none

    def __post_init__(self) -> None:
        faults = {
            "moves with no handler": set(self.phrases.moves) - set(self.phases.moves),
            "moves with no phrase": set(self.moves) - {*self.phrases.moves, *COMMON.moves, *TABLE_MOVES},
            "commands with no reply": {WHERE, RECAP, SHEET, *self.phrases.commands} - set(self.commands),
        }
        for fault, names in faults.items():
            if names:
                raise ValueError(f"{self.title} has {fault}: {', '.join(sorted(names))}")

    @property
    def moves(self) -> tuple[str, ...]:
        """Those legal in some phase. Where words said out of turn fit two, the earlier is meant."""
        return tuple(dict.fromkeys([*self.phrases.moves, *self.phases.moves]))


Catalogue = Mapping[str, Game]  # by id


def made_from(stored: Mapping[str, Any], game_id: str, catalogue: Catalogue) -> Game:
    """From a stored recipe, by the rules of any game of its kind. Raises KeyError if there is none."""
    makers = {game.recipe.kind: game.recipe.make for game in catalogue.values() if game.recipe}
    return makers[stored["kind"]](game_id, stored["material"])

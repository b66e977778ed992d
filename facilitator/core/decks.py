"""A deck of prompts as plain data: what the importer reads, and what the deck game plays.

Saves hold it, so a field may be added with a default, and none may change its meaning.
"""

from collections.abc import Mapping
from dataclasses import dataclass, fields, is_dataclass
from typing import Any, Literal

KIND = "deck"  # of its Recipe


@dataclass(frozen=True)
class Card:
    """Plain words, fit to be heard. They are never a template."""

    text: str = ""
    heading: str = ""
    back: str = ""
    example: str = ""
    # Who answers an instruction or an ending: nobody, each player in turn, or the table as one.
    answered_by: Literal["", "each", "all"] = ""


@dataclass(frozen=True)
class Pile:
    cards: tuple[Card, ...]
    label: str = ""
    hint: str = ""
    recalled: bool = False  # a recap lists all that has been drawn from it


PartKind = Literal[
    "read",  # one pile of instructions, in order
    "shuffled",  # one pile of prompts
    "runs",  # the piles are shuffled, and each stays in order
    "rounds",  # a card from each pile in turn
    "combined",  # each prompt joins a card from every pile, and uses it up
    "rolled",  # the same, but the cards go back
]


@dataclass(frozen=True)
class Part:
    kind: PartKind
    piles: tuple[Pile, ...]
    size: int  # how many cards it can deal
    count: int | None = None  # how many of them its author wants in a game
    first_picks: tuple[int, ...] = ()  # for the first roll

    @classmethod
    def of(cls, kind: PartKind, cards: list[Card], count: int | None = None) -> "Part":
        return cls(kind, (Pile(tuple(cards)),), len(cards), count)


@dataclass(frozen=True)
class Deck:
    parts: tuple[Part, ...]
    endings: tuple[Card, ...] = ()
    # Every ending in order; one of them at random; or the last card of the last shuffled pile.
    ends_with: Literal["all", "one", "last"] = "all"
    # From 1, the prompts before the ending. Below 0, those behind it. Between, the share that it hides in.
    ending_at: float = 0
    evenly: bool = False  # a game takes as many prompts from each part, whatever their sizes
    title: str = ""
    author: str = ""
    about: str = ""
    licence: str = ""
    reminder: str = ""
    remind_every: int = 0
    pages: tuple[Card, ...] = ()  # read on request, by their headings
    chapters: tuple[tuple[str, int], ...] = ()  # a name, and the part that it begins with

    @property
    def instructions(self) -> int:
        return sum(part.size for part in self.parts if part.kind == "read")

    @property
    def prompts(self) -> int:
        return sum(part.size for part in self.parts if part.kind != "read")

    def stored(self) -> dict[str, Any]:
        return dict(_stored(self))

    @classmethod
    def restore(cls, stored: Mapping[str, Any]) -> "Deck":
        nested: dict[str, Any] = {
            "parts": tuple(map(_part, stored["parts"])),
            "endings": _cards(stored.get("endings", ())),
            "pages": _cards(stored.get("pages", ())),
            "chapters": tuple((name, part) for name, part in stored.get("chapters", ())),
        }
        return cls(**{**stored, **nested})


def _stored(value: Any) -> Any:
    if is_dataclass(value):
        given = ((field, getattr(value, field.name)) for field in fields(value))
        return {field.name: _stored(each) for field, each in given if each != field.default}
    return list(map(_stored, value)) if isinstance(value, tuple) else value


def _part(stored: Mapping[str, Any]) -> Part:
    piles = tuple(Pile(**{**pile, "cards": _cards(pile["cards"])}) for pile in stored["piles"])
    return Part(**{**stored, "piles": piles, "first_picks": tuple(stored.get("first_picks", ()))})


def _cards(stored: Any) -> tuple[Card, ...]:
    return tuple(Card(**card) for card in stored)

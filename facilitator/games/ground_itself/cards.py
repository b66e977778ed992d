"""The two decks: twelve face cards and forty number cards."""

from typing import NamedTuple

from facilitator.core.chance import Chance
from facilitator.core.numbers import cardinal

SUITS = ("clubs", "hearts", "diamonds", "spades")
TEN, JACK = 10, 11
CYCLES = 4
EXAMPLES = 3  # how many cards the box offers, when the deck is the table's own

_RANKS = {1: "ace", 11: "jack", 12: "queen", 13: "king"}
_TAROT = {"clubs": "wands", "hearts": "cups", "diamonds": "pentacles", "spades": "swords", "jack": "knight"}


def rank_name(rank: int, tarot: bool = False) -> str:
    return suit_name(_RANKS.get(rank) or cardinal(rank), tarot)


def suit_name(suit: str, tarot: bool = False) -> str:
    return _TAROT.get(suit, suit) if tarot else suit


class Card(NamedTuple):
    rank: int
    suit: str

    def name(self, tarot: bool = False) -> str:
        return f"{rank_name(self.rank, tarot)} of {suit_name(self.suit, tarot)}"


FACES = tuple(Card(rank, suit) for suit in SUITS for rank in range(JACK, JACK + 3))
NUMBERS = tuple(Card(rank, suit) for suit in SUITS for rank in range(1, TEN + 1))


def number_deck(chance: Chance, spaced: bool) -> list[Card]:
    """An honest shuffle; or, when `spaced`, four piles of nine, each with a ten in its lower half."""
    deck = chance.shuffled("number cards", NUMBERS)
    if not spaced:
        return deck
    tens = [card for card in deck if card.rank == TEN]
    others = [card for card in deck if card.rank != TEN]
    spread: list[Card] = []
    for cycle, ten in enumerate(tens):
        pile = others[cycle * 9 : cycle * 9 + 9]
        pile.insert(3 + chance.roll("depth of ten", cycle), ten)
        spread += pile
    return spread

"""Which card comes next from a part of the deck, and its words."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import groupby

from facilitator.core.decks import Card, Part
from facilitator.core.text import stopped

from .deal import Deal
from .events import Picks

_AT_A_STRETCH = 60  # words of instructions, after which the box waits
_IN_PASSING = 30


def stretch(part: Part, start: int) -> int:
    """Where to stop reading instructions: at one that the table must answer, or when it has heard enough."""
    cards, words = part.piles[0].cards, 0
    for stop, card in enumerate(cards[start:], start + 1):
        words += len(card.text.split())
        if card.answered_by or (words >= _AT_A_STRETCH and not is_brief(cards[stop:])):
            return stop
    return part.size


def is_brief(cards: Sequence[Card]) -> bool:
    """Whether they can be read on the way to something else."""
    return sum(len(card.text.split()) for card in cards) <= _IN_PASSING and not any(
        c.answered_by for c in cards
    )


def picks_for(deal: Deal, number: int, place: int) -> Picks:
    """Empty when every card that could go there has been dropped."""
    part = deal.deck.parts[number]
    drawn = [each for each in deal.prompts if each.part == number]
    times = Counter(pick for each in drawn for pick in each.picks)
    if part.kind == "rolled":
        chosen = dict(enumerate(part.first_picks)) if not drawn else {}
        return tuple(
            (pile, chosen[pile] if chosen.get(pile, size) < size else _rolled(deal, pile, size))
            for pile, size in enumerate(len(each.cards) for each in part.piles)
            if size
        )
    if part.kind == "rounds":
        # A column that is shorter than the game goes round again.
        dropped = {each.picks[0] for each in drawn if each.dropped}
        left = [pick for pick in shuffled(deal, number, place % len(part.piles)) if pick not in dropped]
        return tuple(sorted(left, key=times.__getitem__)[:1])
    if part.kind == "combined":
        unused = (_first_unused(iter(shuffled(deal, number, pile)), times) for pile in range(len(part.piles)))
        return tuple(pick for picks in unused for pick in picks)
    if part.kind == "runs":
        piles = deal.table.chance.shuffled(f"runs {number}", enumerate(part.piles))
        return _first_unused(((n, card) for n, pile in piles for card in range(len(pile.cards))), times)
    return _first_unused(iter(shuffled(deal, number, 0)), times)


def rerolled(deal: Deal, piles: Collection[int]) -> Picks:
    """Each of those piles gives another entry, if it has one."""

    def other(pile: int, card: int) -> int:
        size = len(deal.part.piles[pile].cards)
        return (card + 1 + _rolled(deal, pile, size - 1)) % size if pile in piles and size > 1 else card

    return tuple((pile, other(pile, card)) for pile, card in deal.held.picks)


def shuffled(deal: Deal, number: int, pile: int) -> list[tuple[int, int]]:
    cards = range(len(deal.deck.parts[number].piles[pile].cards))
    return [(pile, card) for card in deal.table.chance.shuffled(f"part {number} pile {pile}", cards)]


def _first_unused(picks: Iterator[tuple[int, int]], used: Collection[tuple[int, int]]) -> Picks:
    return next(((pick,) for pick in picks if pick not in used), ())


def _rolled(deal: Deal, pile: int, size: int) -> int:
    return deal.table.chance.roll(f"pile {pile}", deal.rolls, size) - 1


def card_of(part: Part, picks: Picks) -> Card:
    cards = {pile: part.piles[pile].cards[card] for pile, card in picks}
    if part.kind == "rolled":
        return Card(" ".join(map(stopped, _labelled(part, cards))))
    if part.kind == "combined":
        texts = [card.text for card in cards.values()]
        runs_on = [text[0].islower() for text in texts[1:]]
        return Card(" ".join(t if on else stopped(t) for t, on in zip(texts, [*runs_on, True], strict=True)))
    ((pile, card),) = cards.items()
    return Card(card.text, part.piles[pile].label or card.heading)


def _labelled(part: Part, cards: dict[int, Card]) -> Iterator[str]:
    """Neighbouring columns with one label are read as a list."""
    for label, piles in groupby(range(len(part.piles)), lambda pile: part.piles[pile].label):
        texts = [cards[pile].text for pile in piles if pile in cards]
        entries = ", ".join(texts) if label else " ".join(map(stopped, texts))
        yield f"{label}{':' * (stopped(label) != label)} {entries}" if label and entries else label or entries

"""How many prompts a game has, and how many of them come from each part of the deck."""

from collections.abc import Sequence
from math import ceil, floor

from facilitator.core.decks import Part

from .deal import Deal

SHORT, USUAL, LONG = 10, 20, 30
ROLLS_EACH = 3  # in a usual game of a Generator, whose turns are whole scenes
_MOST_ROLLS = 10_000


def prompts_left(deal: Deal, length: str | None = None) -> int:
    if deal.stage == "ending" or deal.ended:
        return 0
    counts = plan(deal, length)
    return sum(max(0, counts[part] - deal.used[part]) for part in range(deal.at, len(counts)))


def plan(deal: Deal, length: str | None = None) -> list[int]:
    """A count for each part. A length that the table asks for overrules the author's."""
    parts, length = deal.deck.parts, length or deal.table.options["length"]
    usual = _usual(deal)
    if length == "usual":
        return usual
    if length == "all":
        return _sizes(parts)
    if length.isdigit():
        return _shared(deal, int(length))
    if length == "short":
        return _shared(deal, _whole_rounds(deal, min(SHORT, ceil(sum(usual) / 2)), most=sum(usual)))
    longer = sum(usual) * 3 // 2
    return _shared(deal, _whole_rounds(deal, longer if parts[-1].kind == "rolled" else max(LONG, longer)))


def _usual(deal: Deal) -> list[int]:
    parts, players = deal.deck.parts, len(deal.table.seats)
    if parts[-1].kind == "rolled":
        return _shared(deal, ROLLS_EACH * players)
    if deal.deck.ending_at:
        return _until_the_ending(deal)
    shares = _shared(deal, _whole_rounds(deal, USUAL))
    # An act may be where each player makes a character, so nobody is left out of one.
    each = players if sum(map(bool, shares)) * players <= LONG else 0
    return [
        min(size, max(share, each) if part.count is None else part.count)
        for part, size, share in zip(parts, _sizes(parts), shares, strict=True)
    ]


def _until_the_ending(deal: Deal) -> list[int]:
    """The author has put the ending among the prompts, and those behind it are never reached."""
    parts, at = deal.deck.parts, deal.deck.ending_at
    sizes = [
        min(size, size if p.count is None else p.count) for p, size in zip(parts, _sizes(parts), strict=True)
    ]
    if 0 < at < 1:
        at = 1 - deal.table.chance.roll("ending", 0, floor((sum(sizes) + 1) * at) + 1)
    left, counts = max(1, int(at if at >= 1 else sum(sizes) + at)), []
    for size in sizes:
        counts.append(min(size, left))
        left -= counts[-1]
    return counts


def _sizes(parts: Sequence[Part]) -> list[int]:
    return [0 if part.kind == "read" else part.size for part in parts]


def _whole_rounds(deal: Deal, prompts: int, most: int | None = None) -> int:
    """So that everyone has as many turns, or the last round has all its phases."""
    last = deal.deck.parts[-1]
    step = len(last.piles) if last.kind == "rounds" else max(1, len(deal.table.seats))
    return min(ceil(prompts / step) * step, most or _MOST_ROLLS)


def _shared(deal: Deal, prompts: int) -> list[int]:
    """Each part gets one before any gets two, and then in proportion to its weight."""
    parts = deal.deck.parts
    if parts[-1].kind == "rolled":
        return [*[0] * (len(parts) - 1), min(prompts, _MOST_ROLLS)]
    claims = sorted(
        (taken / (1 if deal.deck.evenly else part.count or size), number)
        for number, (part, size) in enumerate(zip(parts, _sizes(parts), strict=True))
        for taken in range(min(size, prompts) if part.count != 0 else 0)
    )
    counts = [0] * len(parts)
    for _, number in claims[:prompts]:
        counts[number] += 1
    return counts

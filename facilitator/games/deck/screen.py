"""The page's controls for what a deck's author has named: chapters, columns and pages."""

from collections.abc import Iterable

from facilitator.core.controls import Button, Controls, Menu, Screen, Weight
from facilitator.core.intents import Intent
from facilitator.core.lines import line

from .deal import Deal
from .dealing import has_acts, later_act


def _menu(label: str, move: str, slot: str, names: Iterable[tuple[int, str]], weight: Weight) -> Controls:
    if buttons := [Button(line(name), Intent(move, {slot: at})) for at, name in names]:
        yield Menu(label, buttons, weight)


def _chapters(deal: Deal) -> Controls:
    names = enumerate(name for name, _ in deal.deck.chapters)
    return _menu("Go to a chapter", "go_to", "chapter", names, "rare")


def _pages(deal: Deal) -> Controls:
    names = enumerate(page.heading for page in deal.deck.pages)
    return _menu("Read a page", "read_page", "page", names, "aside")


def _rerolls(deal: Deal) -> Controls:
    if deal.part.kind == "rolled":
        yield Button("Roll again", Intent("reroll"), "aside")
        piles = enumerate(deal.part.piles)
        columns = {pile.label or f"Column {at + 1}": at for at, pile in piles if len(pile.cards) > 1}
        yield from _menu(
            "Roll one again", "reroll", "column", ((at, n) for n, at in columns.items()), "aside"
        )


def _next_act(deal: Deal) -> Controls:
    if later_act(deal):
        yield Button("Next act", Intent("next_act"), "aside")
    elif has_acts(deal):
        yield Button("End this act", Intent("next_act"), "rare")


def _back(deal: Deal) -> Controls:
    if any(card.back for card in deal.in_hand):
        yield Button("Turn the card over", Intent("turn_over"), "aside")


SCREEN = Screen(
    controls={
        "go_to": _chapters,
        "reroll": _rerolls,
        "next_act": _next_act,
        "read_page": _pages,
        "turn_over": _back,
    }
)

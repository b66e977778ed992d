"""Replies to what can be said at any time: finding your place, the author's other pages, and undo."""

from collections.abc import Sequence

from facilitator.core.events import Event
from facilitator.core.lines import Line, Lines, Seat, line, listed
from facilitator.core.numbers import counted
from facilitator.core.text import stopped

from . import aloud, events
from .data import say
from .deal import Deal, Drawn
from .lengths import prompts_left

RECALLED = 3  # turns, in a recap


def where(deal: Deal) -> Lines:
    if deal.stage != "welcome" and not deal.ended:
        yield from cards_left(deal)


def cards_left(deal: Deal) -> Lines:
    yield say("where.ending") if deal.stage == "ending" or deal.ended else _to_go(prompts_left(deal))


def _to_go(left: int) -> Line:
    return say("where.left", cards=counted(left, "more card").capitalize()) if left else say("where.last")


def recap(deal: Deal) -> Lines:
    kept = [each for each in deal.answered if deal.deck.parts[each.part].piles[each.picks[0][0]].recalled]
    if kept:
        yield say("recap.so_far", cards=" ".join(stopped(each.card.text) for each in kept))
    if deal.table.options["keep_answers"] == "off":  # or else the table recalls them, with their answers
        yield from (_had(each) for each in deal.answered[-RECALLED:] if each not in kept)


def _had(drawn: Drawn) -> Line:
    return say("recap.had", player=Seat(drawn.player), card=aloud.whole(drawn.card))


def sheet(deal: Deal, player: int) -> Lines:
    """A first card often says who the player is."""
    theirs = [each for each in deal.answered if each.player == player]
    yield say("sheet", player=Seat(player), cards=counted(len(theirs), "card"))
    yield from map(_had, [*theirs[:1], *theirs[1:][-1:]])


def turn_over(deal: Deal) -> Lines:
    backs = [line(stopped(card.back)) for card in deal.in_hand if card.back]
    yield from backs or [say("no_back")]


def instructions(deal: Deal) -> Lines:
    """The last that the table has come to."""
    parts = deal.deck.parts[: deal.at + 1]
    told = [part for part in parts if part.kind == "read" and part.size]
    opening = told if deal.at <= len(told) else told[-1:]
    yield from aloud.in_a_row(deal, (card for part in opening for card in part.piles[0].cards))
    yield from [] if told else [say("no_instructions")]


def read_page(deal: Deal, page: int | None = None) -> Lines:
    pages = deal.deck.pages
    if page is not None:
        yield line(stopped(pages[page].text))
    elif pages:
        named = (say("pages.one", number=n, name=each.heading) for n, each in enumerate(pages, 1))
        yield say("pages.some", pages=listed(named))
    else:
        yield say("pages.none")


def switching(deal: Deal, option: str, value: str) -> Lines:
    if deal.stage == "ending" or deal.ended:
        yield say("where.ending")
    elif deal.stage != "welcome" or prompts_left(deal, value) == prompts_left(deal):
        yield _to_go(prompts_left(deal, value))


def taken_back(move: str, step: Sequence[Event]) -> Line:
    if f"undo.{move}" in say:
        return say(f"undo.{move}")
    drawn = next((event for event in step if isinstance(event, events.PromptDrawn)), None)
    return say("undo.card", player=Seat(drawn.player)) if drawn else say("undo.going_on")

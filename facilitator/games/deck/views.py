"""The game as the event stream, the recogniser, the page and the journal see it."""

from typing import Any

from facilitator.core.events import Event
from facilitator.core.lines import Seat, line
from facilitator.core.numbers import cardinal
from facilitator.core.phrases import Choices
from facilitator.core.text import words
from facilitator.core.views import Meter, Panel, Passage, Passages, Picture, Tile, journal_entry

from . import aloud, events
from .data import say
from .deal import Deal, Drawn
from .lengths import prompts_left

SHOWN = 12  # cards on the page
_A_NAME = 5  # words, at most, that anyone would say to name something


def public(deal: Deal) -> dict[str, Any]:
    return {"prompts_left": prompts_left(deal)}


def lists(deal: Deal) -> dict[str, Choices]:
    """Each also has a number, for a name that the recogniser lacks."""
    last = deal.deck.parts[-1]
    named = {
        "page": [page.heading for page in deal.deck.pages],
        "chapter": [name for name, _ in deal.deck.chapters],
        "column": [pile.label for pile in last.piles] if last.kind == "rolled" else [],
    }
    return {
        kind: {at: [*_sayable(name), f"{kind} {cardinal(at + 1)}"] for at, name in enumerate(names)}
        for kind, names in named.items()
    }


def _sayable(name: str) -> list[str]:
    said = words(name).removeprefix("the ")
    return [said] if 0 < len(said.split()) <= _A_NAME else []


def picture(deal: Deal) -> Picture:
    done = sum(count for part, count in deal.used.items() if deal.deck.parts[part].kind != "read")
    cards = [drawn for drawn in (*deal.prompts, *deal.endings) if not drawn.dropped][-SHOWN:]
    tiles = tuple(_tile(deal, drawn) for drawn in reversed(cards))
    panels = (Panel("Cards, the newest first", "grid", tiles),) if tiles else ()
    return Picture((Meter("Cards drawn", done, done + prompts_left(deal)),), panels)


def _tile(deal: Deal, drawn: Drawn) -> Tile:
    title = line(Seat(drawn.player)) if drawn.picks else say("journal.ending.chapter")
    current = drawn is deal.held and deal.stage != "reading" and not deal.ended
    return Tile(title, (aloud.whole(drawn.card),), current=current)


def chronicle(deal: Deal, event: Event, outcome: Deal) -> Passages:
    """Where answers are kept, the table puts each under its card. A dropped card is in neither."""
    if not isinstance(event, events.PromptDrawn | events.EndingDrawn):
        return
    if len(deal.endings) == 1:
        yield from journal_entry(say, "ending")
    elif len(deal.prompts) == 1 and not deal.endings:
        yield from journal_entry(say, "prompts")
    drawn = outcome.endings[len(deal.endings) - 1] if deal.endings else outcome.prompts[len(deal.prompts) - 1]
    if not drawn.dropped and deal.table.options["keep_answers"] == "off":
        who = line(Seat(drawn.player)) if drawn.picks else "everyone"
        yield from journal_entry(say, "card", who=who, card=aloud.whole(drawn.card))


def afterword(deal: Deal) -> Passages:
    if deal.deck.licence:
        yield Passage("aside", line(deal.deck.licence))

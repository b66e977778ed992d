"""The game as the event stream, the page and the journal show it."""

from collections.abc import Iterator

from facilitator.core.events import Event
from facilitator.core.lines import Seat, Story, line
from facilitator.core.numbers import cardinal, ordinal
from facilitator.core.views import Keepsake, Meter, Panel, Passages, Picture, Tile, journal_entry

from . import events
from .cards import CYCLES, TEN
from .data import say
from .gaps import distance, span
from .place import Place
from .questions import topic


def keepsakes(place: Place) -> Iterator[Keepsake]:
    if place.summary:
        yield Keepsake("the summary", (place.summary,), ("the place", "the setting"))
    named = [(number, cycle.name) for number, cycle in enumerate(place.cycles, 1) if cycle.name]
    for number, story in named:
        latest = ("the name", "the place's name") if number == named[-1][0] else ()
        aliases = (f"the {ordinal(number)} cycle's name", *latest)
        yield Keepsake(f"the name from cycle {cardinal(number)}", (story,), aliases)


def picture(place: Place) -> Picture:
    summary = [Tile(line("Where we are"), (line(Story(place.summary)),))] if place.summary else []
    holding = place.table.seats if place.hands and not place.established and not place.own_cards else ()
    panels = (
        Panel("The place", "grid", tuple(summary)),
        Panel("Hands", "grid", tuple(_hand(place, player.seat) for player in holding)),
        Panel("Cycles", "timeline", tuple(_cycle(place, n) for n in range(1, CYCLES + 1))),
    )
    unit = f"Gaps are in {place.unit}." if place.unit and not place.variable_spans else ""
    return Picture((Meter("Tens drawn", place.tens, CYCLES, unit),), tuple(p for p in panels if p.tiles))


def _hand(place: Place, seat: int) -> Tile:
    cards = tuple(line(f"{card.name(place.tarot).capitalize()}: {topic(card)}") for card in place.hand(seat))
    return Tile(line(Seat(seat)), cards or (line("No cards left"),), current=seat == place.turn)


def _cycle(place: Place, number: int) -> Tile:
    title = line(f"{ordinal(number).capitalize()} cycle")
    if number > len(place.cycles) or not place.established:
        return Tile(title, tags=("never reached" if place.ended else "still to come",))
    cycle = place.cycles[number - 1]
    body = [line(Story(cycle.name))] if cycle.name else []
    if cycle.gaps:
        body.append(line(distance(cycle.gaps).capitalize()))
    cards = [moment.card for moment in place.moments if moment.cycle == number and moment.card]
    asked = sum(card.rank != TEN for card in cards)
    tags = [f"{asked} card{'s' * (asked != 1)}"]
    tags += [card.name(place.tarot) for card in cards if card.rank == TEN]
    return Tile(title, tuple(body), tags=tuple(tags), current=number == len(place.cycles) and not place.ended)


def chronicle(place: Place, event: Event, outcome: Place) -> Passages:
    match event:
        case events.FacesDealt() if place.variable_spans or not place.unit:
            return
        case events.PlaceNamed(cycle, story) if cycle > 1:
            yield from journal_entry(say, "renamed", story=Story(story))
        case events.GapCrossed(roll, unit, direction):
            yield from journal_entry(say, direction, nth=ordinal(len(place.cycles)), span=span(roll, unit))
            if len(place.cycles) > 2:
                yield from journal_entry(say, "distance", distance=distance(place.cycles[-1].gaps))
        case events.SituationEntered(key) | events.TenChosen(key):
            if outcome.moments[len(place.moments) - 1].told:
                yield from journal_entry(say, key, **event.values())
        case _:
            yield from journal_entry(say, event.name, **event.values() | {"unit": place.unit})

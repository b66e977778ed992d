"""The game as the event stream, the page and the journal show it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from facilitator.core.events import Event
from facilitator.core.lines import Line, Seat, Story, line, listed
from facilitator.core.numbers import cardinal, ordinal
from facilitator.core.views import Keepsake, Meter, Panel, Passage, Passages, Picture, Tile

from . import events
from .cards import IndexCard, Jamie, Regret
from .commands import details
from .data import say
from .history import History
from .naming import aliases, capital, in_print, regret_name
from .opening import QUESTIONS
from .years import written


def public(history: History) -> dict[str, Any]:
    timeline = [{"year": card.year, "primes": card.primes} for card in history.timeline]
    return {"paradox_dice": history.paradox, "timeline": timeline}


def keepsakes(history: History) -> Iterator[Keepsake]:
    for number, (question, story) in enumerate(history.described.items(), 1):
        yield Keepsake(QUESTIONS[question], (story,), (f"answer {cardinal(number)}",))
    for card in history.cards:
        # The details come first, so that "that" finds them alone. Erasing the event erases them too.
        label, others = f"event {cardinal(card.number)}", aliases(history, card)
        noted = (card.details,) if card.details else ()
        if noted:
            yield Keepsake(f"the details of {label}", noted, tuple(f"the details of {way}" for way in others))
        yield Keepsake(label, (*noted, *(version.story for version in card.versions)), tuple(others))
    for story in history.new_regrets:
        yield Keepsake(regret_name(history, Regret(story)), (story,))
    for jamie in history.jamies:
        if jamie.epilogue:
            which = cardinal(jamie.number)
            yield Keepsake(f"epilogue {which}", (jamie.epilogue,), (f"jamie {which}'s epilogue",))


def picture(history: History) -> Picture:
    panels = [
        Panel("The timeline", "timeline", tuple(_event(history, card) for card in history.timeline)),
        Panel("The Jamies", "grid", tuple(_jamie(history, jamie) for jamie in history.jamies)),
        Panel("Jamie Titor and the machine", "grid", tuple(_answers(history))),
    ]
    meters = (
        Meter("Paradox dice", history.paradox, note=f"{history.paradox}d4 on every ripple"),
        Meter("Trips made", sum(trip.ended for trip in history.trips)),
    )
    return Picture(meters, tuple(panel for panel in panels if panel.tiles))


def _unless_blank(story: int) -> Line:
    return replace(line(Story(story)), unless_blank=True)


def _event(history: History, card: IndexCard) -> Tile:
    return Tile(
        line(written(card.year, card.primes)),
        (line(Story(card.story)), *details(card)),
        crossed_out=tuple(_unless_blank(version.story) for version in card.versions[:-1]),
        tags=(f"event {card.number}", *_latest_trip(history, card)),
        current=card is history.in_focus,
    )


def _latest_trip(history: History, card: IndexCard) -> Iterator[str]:
    """A result shows only once the box has announced it."""
    if not history.trips:
        return
    trip = history.trip
    if card is trip.target:
        yield f"visited by Jamie {trip.jamie.number}"
    ripple = trip.ripples.get(card.number)
    if ripple and ripple.roll and (ripple.told or (ripple is trip.ripple and not trip.unrolled)):
        yield ripple.roll.outcome


def _jamie(history: History, jamie: Jamie) -> Tile:
    body = [_regret(history, regret) for regret in jamie.open_regrets] or [line("No regrets")]
    if jamie.epilogue:
        body.append(say("journal.epilogue", story=Story(jamie.epilogue)))
    playing = jamie.player == history.traveller and bool(history.turn) and not jamie.retired
    return Tile(
        line(f"Jamie {jamie.number}: ", Seat(jamie.player)),
        tuple(body),
        crossed_out=tuple(_regret(history, regret) for regret in jamie.regrets if regret.resolved),
        tags=(f"from {written(jamie.year, jamie.primes)}", *(["retired"] if jamie.retired else [])),
        current=jamie is history.closing if history.closing else playing,
    )


def _regret(history: History, regret: Regret) -> Line:
    when = f"{capital(in_print(history, regret.card, regret.primes))}: " if regret.card else ""
    return line(when, Story(regret.story))


def _answers(history: History) -> Iterator[Tile]:
    for question, story in history.described.items():
        yield Tile(say(f"opening.{question}"), (line(Story(story)),))


def chronicle(history: History, event: Event, outcome: History) -> Passages:
    match event:
        case events.JamieDescribed(question, story, skipped):
            if len(history.described) == 1:
                yield Passage("chapter", line("Jamie Titor"))
            if skipped:
                yield Passage("prose", say(f"about.{question}", story=Story(story)))
            else:
                yield from (Passage("question", say(f"opening.{question}")), _story(story))
        case events.EventStaged(number):
            yield from _first_playing(history, history.card(number))
        case events.EventPlayed(_, int(story)):
            yield Passage("aside", say("timeline.details", story=Story(story)))
        case events.JamieMade():
            yield from _arrival(history, history.jamies[-1])
        case events.JamieRetired(jamie):
            yield Passage("prose", say("journal.retired", jamie=jamie))
        case events.RegretAdded(jamie):
            regret = _regret(history, history.jamies[jamie - 1].regrets[-1])
            yield Passage("prose", say("journal.regret_added", jamie=jamie, regret=regret))
        case events.RegretResolved(jamie, index):
            regret = _regret(history, history.jamies[jamie - 1].regrets[index])
            yield Passage("prose", say("journal.resolved", jamie=jamie, regret=regret))
        case events.EventRewritten(number) | events.EventHeld(number):
            yield from _change(history, history.card(number), event)
        case events.TripEnded(paradox):
            yield Passage("aside", say("journal.paradox", dice=paradox))
        case events.EpilogueTold(jamie, story):
            if jamie == 1:
                yield Passage("chapter", line("Epilogues"))
            yield Passage("section", say("journal.jamie", jamie=jamie))
            yield _story(story)


def _story(story: int) -> Passage:
    return Passage("story", line(Story(story)))


def _first_playing(history: History, card: IndexCard) -> Passages:
    if history.setting_up and not history.any_played:
        yield Passage("chapter", line("The Regrets"))
    heading = capital(in_print(history, card)) + ("" if card.regret else ", a new scene")
    yield from (Passage("section", line(heading)), _story(card.story))


def _arrival(history: History, jamie: Jamie) -> Passages:
    yield Passage("chapter", say("journal.jamie", jamie=jamie.number))
    regrets = [in_print(history, each.card, each.primes) for each in jamie.regrets if each.card]
    yield Passage(
        "prose",
        say(
            "journal.made" if regrets else "journal.made_content",
            player=Seat(jamie.player),
            home=written(jamie.year, jamie.primes),
            regrets=listed(regrets),
        ),
    )


def _change(history: History, card: IndexCard, event: events.EventRewritten | events.EventHeld) -> Passages:
    trip = history.trip
    year, now = in_print(history, card), in_print(history, card, card.primes)
    ripple = trip.ripples.get(card.number)
    if ripple is None:
        if any(earlier.jamie is trip.jamie for earlier in history.trips[:-1]):
            yield Passage("chapter", say("journal.again", jamie=trip.jamie.number))
        yield Passage("section", say("journal.trip", nth=ordinal(len(history.trips)), year=year))
        key = "journal.changed" if isinstance(event, events.EventRewritten) else "journal.visited"
        yield Passage("prose", say(key, jamie=trip.jamie.number, year=year, event=now))
    elif isinstance(event, events.EventRewritten) and ripple.roll:
        yield Passage(
            "prose", say(f"journal.{ripple.roll.outcome}", event=capital(now), player=Seat(event.player))
        )
    elif isinstance(event, events.EventHeld) and not event.skipped:
        yield Passage("prose", say("journal.unchanged", event=capital(now)))
    if isinstance(event, events.EventRewritten):
        yield from (Passage("crossed_out", _unless_blank(card.versions[-2].story)), _story(event.story))


def afterword(history: History) -> Passages:
    if history.timeline and (history.trips or not all(card.played for card in history.timeline)):
        yield Passage("chapter", line("The last timeline" if history.ended else "The timeline so far"))
        for card in history.timeline:
            yield Passage("prose", line(f"{written(card.year, card.primes)}: ", Story(card.story)))

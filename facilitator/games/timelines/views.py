"""The game as the event stream, the page and the journal show it."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from facilitator.core.events import Event
from facilitator.core.lines import Line, Seat, Story, line, listed
from facilitator.core.numbers import cardinal, ordinal
from facilitator.core.views import (
    Die,
    Keepsake,
    Meter,
    Panel,
    Passage,
    Passages,
    Picture,
    Tile,
    journal_entry,
)

from . import events
from .cards import IndexCard, Jamie, Regret
from .data import say
from .history import History
from .naming import aliases, capital, details, in_print, regret_name
from .opening import QUESTIONS
from .years import written

_entry = partial(journal_entry, say)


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
    answers = [(say(f"opening.{asked}"), line(Story(story))) for asked, story in history.described.items()]
    panels = [
        Panel("The timeline", "timeline", tuple(_event(history, card) for card in history.timeline)),
        Panel("The Jamies", "grid", tuple(_jamie(history, jamie) for jamie in history.jamies)),
        Panel("Jamie Titor and the machine", "grid", tuple(Tile(asked, (told,)) for asked, told in answers)),
    ]
    meters = (
        Meter("Paradox dice", history.paradox, note=f"{history.paradox}d4 on every ripple"),
        Meter("Trips made", sum(trip.ended for trip in history.trips)),
    )
    return Picture(meters, tuple(panel for panel in panels if panel.tiles))


def event_key(card: IndexCard) -> str:
    return f"event {card.number}"


def jamie_key(jamie: Jamie) -> str:
    return f"jamie {jamie.number}"


def dice_of(roll: events.RippleRolled) -> tuple[Die, ...]:
    """Of its own dice, the table tells only the sixes and the ones."""
    if not roll.d6:
        return (Die(6),) * roll.sixes + (Die(1),) * roll.ones
    d6, d4 = (sorted(faces, reverse=True) for faces in (roll.d6, roll.d4))
    return (*map(Die, d6), *(Die(face, sides=4) for face in d4))


def _event(history: History, card: IndexCard) -> Tile:
    roll, trip = _announced_roll(history, card), history.trips[-1] if history.trips else None
    visited = [f"visited by Jamie {trip.jamie.number}"] if trip and card is trip.target else []
    return Tile(
        line(written(card.year, card.primes)),
        (line(Story(card.story)), *details(card)),
        crossed_out=tuple(say("timeline.old", story=Story(old.story)) for old in card.versions[:-1]),
        tags=(f"event {card.number}", *visited, *([roll.outcome] if roll else [])),
        current=card is history.in_focus,
        key=event_key(card),
        dice=dice_of(roll) if roll else (),
    )


def _announced_roll(history: History, card: IndexCard) -> events.RippleRolled | None:
    """Of the latest trip."""
    if not history.trips:
        return None
    trip = history.trip
    ripple = trip.ripples.get(card.number)
    if ripple and ripple.roll and (ripple.told or (ripple is trip.ripple and not trip.unrolled)):
        return ripple.roll
    return None


def _jamie(history: History, jamie: Jamie) -> Tile:
    body = [_regret(history, regret) for regret in jamie.open_regrets] or [line("No regrets")]
    if jamie.epilogue:
        body.append(say("epilogue.told", story=Story(jamie.epilogue)))
    playing = jamie.player == history.traveller and bool(history.turn) and not jamie.retired
    return Tile(
        line(f"Jamie {jamie.number}: ", Seat(jamie.player)),
        tuple(body),
        crossed_out=tuple(_regret(history, regret) for regret in jamie.regrets if regret.resolved),
        tags=(f"from {written(jamie.year, jamie.primes)}", *(["retired"] if jamie.retired else [])),
        current=jamie is history.closing if history.closing else playing,
        key=jamie_key(jamie),
    )


def _regret(history: History, regret: Regret) -> Line:
    when = f"{capital(in_print(history, regret.card, regret.primes))}: " if regret.card else ""
    return line(when, Story(regret.story))


def chronicle(history: History, event: Event, outcome: History) -> Passages:
    values = event.values()
    match event:
        case events.JamieDescribed(question, _, skipped):
            if len(history.described) == 1:
                yield Passage("chapter", line("Jamie Titor"))
            asked, blank = say(f"opening.{question}"), say(f"about.{question}", story=values["story"])
            yield from [Passage("prose", blank)] if skipped else _entry("answer", asked=asked, **values)
        case events.EventStaged(number):
            if history.setting_up and not history.any_played:
                yield Passage("chapter", line("The Regrets"))
            card = history.card(number)
            key = "regret" if card.regret else "scene"
            yield from _entry(
                key, year=capital(in_print(history, card)), story=Story(card.story), player=Seat(card.author)
            )
        case events.JamieMade(number, _, year, primes):
            carried = history.jamies[number - 1].regrets
            regrets = [in_print(history, each.card, each.primes) for each in carried if each.card]
            key = "made" if regrets else "made_content"
            yield from _entry(key, home=written(year, primes), **values | {"regrets": listed(regrets)})
        case events.RegretAdded(number) | events.RegretResolved(number):
            regret = history.jamies[number - 1].regrets[values.get("index", -1)]
            yield from _entry(event.name, jamie=number, regret=_regret(history, regret))
        case events.TripBegun(jamie=jamie) if len(history.trips) <= len(outcome.trips):
            if any(earlier.jamie.number == jamie for earlier in history.trips[:-1]):
                yield from _entry("again", jamie=jamie)
            nth = ordinal(len(history.trips))
            yield from _entry("trip", nth=nth, year=in_print(history, history.trip.target))
        case events.EventRewritten(number) | events.EventHeld(number):
            yield from _change(history, history.card(number), event)
        case events.EpilogueTold(jamie):
            if jamie == 1:
                yield Passage("chapter", line("Epilogues"))
            yield from _entry("told", **values)
        case events.EventPlayed(_, int()) | events.JamieRetired() | events.TripEnded():
            yield from _entry(event.name, **values)


def _change(history: History, card: IndexCard, event: events.EventRewritten | events.EventHeld) -> Passages:
    trip, rewritten = history.trip, isinstance(event, events.EventRewritten)
    year, now = in_print(history, card), in_print(history, card, card.primes)
    if card is trip.target:
        key = "changed" if rewritten else "visited"
        yield from _entry(key, jamie=trip.jamie.number, year=year, event=now)
    elif (roll := trip.ripples[card.number].roll) and not event.values().get("skipped"):
        yield from _entry(roll.outcome, event=capital(now), **event.values())
    if rewritten:
        yield from _entry("rewritten", was=Story(card.versions[-2].story), story=Story(card.story))


def afterword(history: History) -> Passages:
    if history.timeline and (history.trips or not all(card.played for card in history.timeline)):
        yield Passage("chapter", line("The last timeline" if history.ended else "The timeline so far"))
        for card in history.timeline:
            yield Passage("prose", line(f"{written(card.year, card.primes)}: ", Story(card.story)))

"""The game by hand and eye: its controls, its dice, and its years in figures."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial

from facilitator.core import numbers
from facilitator.core.controls import (
    Button,
    Controls,
    Count,
    Form,
    Menu,
    One,
    Option,
    Screen,
    Spot,
    Weight,
    Year,
    none,
)
from facilitator.core.events import Event
from facilitator.core.figures import NUMBER, in_figures, numbered, value_of
from facilitator.core.intents import Intent
from facilitator.core.lines import Seat, Story, line
from facilitator.core.views import Roll
from facilitator.core.years import ways_to_say
from facilitator.games.kit.turns import EVERYONE

from . import events, years
from .cards import Jamie, Regret
from .history import History
from .jamies import just_back
from .naming import in_print, regret_name
from .regrets import has_room
from .ripples import MOST_SHARED, in_words, known, narrator, result_in_hand, showing, six_sided
from .views import dice_of, event_key, jamie_key

_LIFETIME = range(1900, 2100)  # the years that examples use


def _year(label: str, go: str, weight: Weight, history: History) -> Controls:
    def means(year: int) -> Button:
        return Button(str(year), years.offer(year, "").intent)

    yield Form(label, [Year("Year", years.YEARS)], means, go, weight)


def _home_year(history: History) -> Controls:
    yield from _year("Your year", "That's my year", "main", history)
    for year in dict.fromkeys(card.year for card in history.timeline):
        yield Button(f"From {year}", years.offer(year, "").intent, "aside")


def _first(history: History) -> Controls:
    for seat in history.table.seats.round_from(EVERYONE):
        who = Seat(seat)
        yield Button(line(who), Intent("first", {"player": seat}), in_full=line(who, " goes first"))


def _travel(weight: Weight, history: History) -> Controls:
    for card in history.timeline:
        intent, whole = Intent("travel", {"number": card.number}), f"Travel to {in_print(history, card)}"
        yield Button(whole, intent, weight, Spot(event_key(card)))


def _add_scene(history: History) -> Controls:
    if has_room(history):
        yield Button("Add a scene", Intent("add_scene"), "aside" if history.timeline else "main")


def _crossing_off(history: History, jamie: Jamie, regret: Regret, weight: Weight = "main") -> Button:
    which = {"number": regret.card.number} if regret.card else {}
    slots = which or {"own": history.new_regrets.index(regret.story) + 1}
    label = line(Seat(jamie.player), f" crosses off {regret_name(history, regret)}")
    intent = Intent("cross_off", {"player": jamie.player, **slots})
    return Button(label, intent, weight, note=line(Story(regret.story, excerpt=True)))


def _regrets_of(history: History, jamie: Jamie) -> list[Button]:
    """Of two versions of one event, the older is crossed off first."""
    firsts: dict[object, Regret] = {}
    for regret in jamie.open_regrets:
        firsts.setdefault(regret.card or regret.story, regret)
    return [_crossing_off(history, jamie, regret) for regret in firsts.values()]


def _cross_off(history: History) -> Controls:
    if history.reviewing:
        yield from _regrets_of(history, history.jamie)
    elif just_back(history) and history.mended and (history.undecided or not _has_jamie(history)):
        yield _crossing_off(history, history.trip.jamie, history.mended, "aside")
    for jamie in history.jamies:
        if not jamie.retired and (buttons := _regrets_of(history, jamie)):
            yield Menu("Cross off a Regret", buttons, "aside", Spot(jamie_key(jamie)))


def _has_jamie(history: History) -> bool:
    return not history.round_over and history.jamie_of(history.traveller) is not None


def _regret(history: History) -> Controls:
    for jamie in history.jamies:
        regretted = {regret.story for regret in jamie.open_regrets}
        buttons = [
            Button(
                line(Seat(jamie.player), f" regrets {in_print(history, card, card.primes)}"),
                Intent("regret", {"player": jamie.player, "number": card.number}),
            )
            for card in history.timeline
            if card.story not in regretted
        ]
        if buttons and not jamie.retired:
            yield Menu("Regret an event", buttons, "aside", Spot(jamie_key(jamie)))


def _links(weight: Weight, history: History) -> Controls:
    def means(shared: int, tie: str) -> Button:
        return Button(in_words(shared, tie == "strong"), Intent("links", {"shared": shared, "tie": tie}))

    old = known(history, history.trip.ripple)
    so_far = old.links if old else history.half_given
    ties = [Option("loose", "Loosely"), Option("strong", "Strongly")]
    needs = (
        Count("People, places and things in both", MOST_SHARED, so_far.shared or 0),
        One("Connected", ties, None if so_far.strong is None else ties[so_far.strong].value),
    )
    yield Form("The links" if weight == "main" else "Change the links", needs, means, "Link them", weight)


def _report(history: History) -> Controls:
    def means(sixes: int, ones: int) -> Button:
        return Button(showing(sixes, ones), Intent("report", {"sixes": sixes, "ones": ones}))

    d6 = six_sided(history.trip.ripple)
    dice = d6 + history.paradox
    needs = (Count("Sixes", d6), Count("Ones", dice))
    yield Form("Your roll", needs, means, "That's the roll", total=range(dice + 1))


def _about_events(label: str, command: str, history: History) -> Controls:
    asks = [Button(in_print(history, c), Intent(command, {"number": c.number})) for c in history.timeline]
    return iter([Menu(label, asks)] if asks else [])


def _about_jamies(label: str, command: str, history: History) -> Controls:
    asks = [Button(f"Jamie {j.number}", Intent(command, {"jamie": j.number})) for j in history.jamies]
    return iter([Menu(label, asks)] if asks else [])


def _rolls(history: History, step: Sequence[Event]) -> Iterator[Roll]:
    """Ripples are rolled together, and each shows as the box comes to tell it."""
    if not history.trips:
        return
    trip = history.trip
    held = [event.number for event in step if isinstance(event, events.EventHeld) and not event.skipped]
    reported = [event.number for event in step if isinstance(event, events.RippleRolled) and not event.d6]
    telling = [trip.ripple.card.number] if trip.untold and not trip.unrolled else []
    for number, ripple in trip.ripples.items():
        if number in (*held, *reported, *telling) and ripple.roll and (dice := dice_of(ripple.roll)):
            yield Roll(in_print(history, ripple.card), dice)


@lru_cache(maxsize=4)
def _spoken(others: frozenset[int]) -> tuple[re.Pattern[str], dict[str, int]]:
    ways = {way: year for year in _LIFETIME for way in ways_to_say(year)}
    ways |= {numbers.year(year): year for year in (*others, years.YEARS[-1])}
    any_year = "|".join(sorted(ways, key=len, reverse=True))
    return re.compile(rf"\b({any_year})\b( prime\b(?: ({NUMBER}))?)?", re.I), ways


def _in_print(history: History, words: str) -> str:
    named = (history.year_heard, *(c.year for c in history.cards), *(j.year for j in history.jamies))
    pattern, ways = _spoken(frozenset(year for year in named if year and year not in _LIFETIME))

    def written(found: re.Match[str]) -> str:
        return years.written(ways[found[1].lower()], value_of(found[3]) if found[3] else bool(found[2]))

    words = numbered(pattern.sub(written, words), "event|jamie|round|regret|epilogue")
    return in_figures(words, rf"Paradox (?:rises to|is) {NUMBER}|{NUMBER}(?= shared| six-sided| four-sided)")


SCREEN = Screen(
    controls={
        "year.year": partial(_year, "The year", "That's the year", "main"),
        "year_check.year": partial(_year, "Give another year", "That's the year", "rare"),
        "home_year.year": _home_year,
        "first": _first,
        "destination.travel": partial(_travel, "main"),
        "travel": partial(_travel, "aside"),
        "destination.add_scene": _add_scene,
        "add_regret": lambda history: [Button("Add a Regret", Intent("add_regret"), "aside")],
        "cross_off": _cross_off,
        "regret": _regret,
        "links": partial(_links, "main"),
        "old_links.links": partial(_links, "aside"),
        "old_links.no": lambda history: [Button("Count them afresh", Intent("no"), "rare")],
        "link_strength.yes": none,
        "link_strength.no": none,
        "report": _report,
        "event": partial(_about_events, "Read an event", "event"),
        "versions": partial(_about_events, "Read an event's earlier versions", "versions"),
        "jamie": partial(_about_jamies, "Read a Jamie", "jamie"),
    },
    answering={"ripple": lambda history: narrator(history, result_in_hand(history))},
    rolls=_rolls,
    in_print=_in_print,
)

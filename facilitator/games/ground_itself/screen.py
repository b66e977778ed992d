"""The game by hand and eye: its controls, its dice, and its numbers in figures."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from facilitator.core.controls import Button, Controls, Form, Menu, One, Option, Screen, Weight, die, none
from facilitator.core.events import Event
from facilitator.core.figures import NUMBER, in_figures, value_of
from facilitator.core.intents import Intent
from facilitator.core.lines import Seat, line
from facilitator.core.views import Die, Roll
from facilitator.games.kit.dice import own_dice

from . import events
from .cards import SUITS, TEN, Card, rank_name, suit_name
from .establishing import next_holder
from .number_cards import SITUATION_OFFERS
from .place import Place
from .questions import topic
from .tens import unused

_PIPS = {"clubs": "\u2663", "hearts": "\u2665", "diamonds": "\u2666", "spades": "\u2660"}
_SUITS = "|".join((*SUITS, *(suit_name(suit, tarot=True) for suit in SUITS)))
_SPAN = rf"({NUMBER})( hundred| thousand)?(?: ({NUMBER}) hundred)?(?= (?:day|week|year)s?\b)"


def _picker(place: Place, label: str, cards: Sequence[Card], move: str, weight: Weight) -> Form:
    def means(rank: int, suit: str) -> Button:
        card = Card(rank, suit)
        return Button(f"I {move} the {card.name(place.tarot)}", Intent(move, card._asdict()))

    ranks = sorted({card.rank for card in cards})
    suits = [suit for suit in SUITS if any(card.suit == suit for card in cards)]
    needs = (
        One("Rank", [Option(n, str(n) if 1 < n <= TEN else rank_name(n, place.tarot)) for n in ranks]),
        One("Suit", [Option(s, suit_name(s, place.tarot), "" if place.tarot else _PIPS[s]) for s in suits]),
    )
    barred = [(rank, suit) for rank in ranks for suit in suits if Card(rank, suit) not in cards]
    return Form(label, needs, means, "That's the card", weight, barred=barred)


def _draw(label: str, weight: Weight, place: Place) -> Controls:
    """A card that has come up before is legal, and the box then asks about it."""
    ranks = [rank for rank in range(1, TEN + 1) if place.count(rank) < len(SUITS)]
    cards = [Card(rank, suit) for rank in ranks for suit in SUITS]
    yield _picker(place, label, cards, "drew", weight)


def _next_draw(place: Place) -> Controls:
    if place.own_cards:
        return _draw("Enter the next card", "aside", place)
    return _draw("Go on with our own deck", "rare", place)


def _hand(place: Place, seat: int) -> list[Button]:
    return [
        Button(topic(card), Intent("play", card._asdict()), note=card.name(place.tarot))
        for card in place.hand(seat)
    ]


def _play(place: Place) -> Controls:
    if place.own_cards:
        yield _picker(place, "Your card", place.hand(place.turn), "play", "main")
    else:
        yield from _hand(place, place.turn)


def _play_next(place: Place) -> Controls:
    if seat := next_holder(place):
        yield Menu(line("Go on to a card of ", Seat(seat), "'s"), _hand(place, seat), "rare")


def _preview(place: Place) -> Controls:
    if place.established:
        choosing = bool(place.drawn) and not place.moment.question and not place.moment.skipped
        asks = [Button(title, Intent("preview", {"ten": ten})) for ten, title in unused(place).items()]
    else:
        choosing = bool(place.hands) and not place.face_up
        cards = place.hand(place.turn) if choosing else place.unplayed_faces()
        asks = [Button(topic(card), Intent("preview", card._asdict())) for card in cards]
    if asks:
        label = "Read one first" if choosing else "Read a question"
        yield Menu(label, asks, "aside" if choosing else "rare")


def _aside(label: str, move: str) -> Callable[[Place], list[Button]]:
    return lambda place: [Button(label, Intent(move), "aside")]


def _rolls(place: Place, step: Sequence[Event]) -> Iterator[Roll]:
    for event in step:
        if isinstance(event, events.UnitRolled | events.GapUnitRolled):
            yield Roll("The unit of time", (Die(event.roll),))
        elif isinstance(event, events.GapRolled):
            yield Roll("The gap", (Die(event.roll),))


def _in_print(place: Place, words: str) -> str:
    def span(found: re.Match[str]) -> str:
        times = {None: 1, " hundred": 100, " thousand": 1000}[found[2]]
        return f"{value_of(found[1]) * times + 100 * value_of(found[3] or 'zero'):,}"

    drawn = rf"\b(?:first|second|third|fourth) {NUMBER}"
    words = in_figures(words, rf"{NUMBER} of (?:{_SUITS})|{drawn}|^A {NUMBER}[.:]")
    return re.sub(_SPAN, span, words, flags=re.I)


SCREEN = Screen(
    controls={
        "drawing.drew": partial(_draw, "Your card", "main"),
        "doubting.drew": partial(_draw, "It's another card", "aside"),
        "drew": _next_draw,
        "choosing.play": _play,
        "play": _play_next,
        "established": _aside("The place is established", "established"),
        "move_on": _aside("Move on", "move_on"),
        "focus": lambda place: [Menu("Play a scene instead", [*map(Button.of, SITUATION_OFFERS)], "aside")],
        "ten_question.rolled": lambda place: [die("aside" if own_dice(place) else "rare")],
        "gap_roll.next": none,
        "preview": _preview,
    },
    rolls=_rolls,
    in_print=_in_print,
)

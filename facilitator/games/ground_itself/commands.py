"""Replies to what can be said at any time: finding your place, changing an option, and undo."""

from collections.abc import Sequence
from dataclasses import replace

from facilitator.core.events import Event
from facilitator.core.intents import Refusal
from facilitator.core.lines import Line, Lines, Seat, Story, line, listed
from facilitator.core.numbers import counted, ordinal

from . import events
from .cards import CYCLES, FACES, SUITS, Card, rank_name, suit_name
from .data import say
from .gaps import distance
from .place import Moment, Place
from .questions import QUESTIONS, number_question, topic

RECALLED = 3  # turns, in a recap


def where(place: Place) -> Lines:
    if place.ended:
        return
    if not place.hands:
        yield say("where.opening")
    elif not place.established:
        yield say("where.faces", cards=counted(len(place.unplayed_faces()), "face card"))
    else:
        yield say("where.cycle", nth=ordinal(len(place.cycles)), tens=counted(place.tens, "ten"))
        if len(place.cycles) > 1:
            yield from when(place)


def recap(place: Place) -> Lines:
    if place.summary:
        yield say("recap.place", story=Story(place.summary))
    for number, cycle in enumerate(place.cycles, 1):
        if cycle.name:
            key = "recap.name" if number == 1 else "recap.renamed"
            yield say(key, nth=ordinal(number), story=Story(cycle.name))
    if place.hands and place.unit and not place.variable_spans:
        yield say("recap.unit", unit=place.unit)
    if told := [_told(moment) for moment in place.finished if moment.player and moment.told][-RECALLED:]:
        yield say("recap.lately", turns=listed(told))


def _told(moment: Moment) -> Line:
    title = QUESTIONS[moment.question].title
    return say(f"recap.{moment.situation or 'answered'}", player=Seat(moment.player), title=title)


def preview(place: Place, face: str = "", ten: str = "", rank: int = 0, suit: str = "") -> Lines:
    """The book lets a player read a question before choosing it."""
    question = face or ten or Card(rank, suit).name()
    yield say("preview", title=QUESTIONS[question].title.capitalize(), question=place.wording(question))


def sheet(place: Place, player: int) -> Lines:
    if place.established or not place.hands or not place.hand(player):
        yield say("hand.none", player=Seat(player))
    elif place.own_cards:
        yield say("hand.own")
    else:
        cards = [f"the {card.name(place.tarot)}, about {topic(card)}" for card in place.hand(player)]
        yield say("hand.held", player=Seat(player), cards="; ".join(cards))


def tens(place: Place) -> Lines:
    yield say("tens", tens=counted(place.tens, "ten").capitalize(), left=CYCLES - place.tens)


def when(place: Place) -> Lines:
    gaps = place.cycles[-1].gaps
    yield say("gap.distance", distance=distance(gaps)) if gaps else say("where.first_cycle")


def advice(place: Place) -> Lines:
    return (say(f"advice.{part}") for part in ("senses", "trouble", "people"))


def switching(place: Place, option: str, value: str) -> Lines:
    if (option == "variable_spans" and place.hands) or (option == "spaced_tens" and place.drawn):
        raise Refusal(say(f"refuse.{option}"))
    if option != "dice":
        yield say(f"options.{option}.{value}")
    if (option, value) == ("cards", "table"):
        yield from _cards_to_take_out(place)


def _cards_to_take_out(place: Place) -> Lines:
    establishing = place.hands and not place.established
    gone = [card for card in FACES if card not in place.unplayed_faces()] if establishing else place.drawn
    if gone:
        yield say("options.take_out")
    for suit in SUITS:
        if ranks := sorted({card.rank for card in gone if card.suit == suit}):
            names = listed(rank_name(rank, place.tarot) for rank in ranks)
            yield replace(line(suit_name(suit, place.tarot).capitalize(), ": ", names, "."), gap=2.0)
    if establishing:
        yield say("options.deal_rest")


def taken_back(move: str, step: Sequence[Event]) -> Line:
    for event in step:
        if isinstance(event, events.CardDrawn) and move not in ("story", "skip"):
            return say("undo.card", card=number_question(event.rank, event.nth), player=Seat(event.player))
    return say(f"undo.{move}" if f"undo.{move}" in say else "undo.next")

"""The book's "Main gameplay" and "Focused situations": a card a turn, and a question or a scene for it."""

from facilitator.core.events import OptionChosen
from facilitator.core.intents import Intent, Offer, Offers, Refusal
from facilitator.core.lines import Lines
from facilitator.core.numbers import counted
from facilitator.core.phases import Doings, Move, Phase, Talk
from facilitator.games.kit.guidance import guidance
from facilitator.games.kit.turns import NEIGHBOUR_COVERS, addressed, has_left

from . import events, tens
from .asking import ABOUT_THE_QUESTION, answering, present_question, talk_of, unanswered
from .cards import EXAMPLES, JACK, SUITS, Card, number_deck, rank_name
from .data import say
from .place import Place

NEXT_CARD = ("doubting", "drawing", "closing", "ten_choice", "question")
SITUATIONS = {
    "story": "tell a story",
    "party": "throw a party",
    "discovery": "discover something",
    "omen": "see an omen",
    "frame": "leave the frame",
}
SITUATION_OFFERS = [Offer("focus", phrase, slots={"situation": name}) for name, phrase in SITUATIONS.items()]


def deck(place: Place) -> list[Card]:
    """The cards still to come, top first."""
    cards = number_deck(place.table.chance, place.table.options["spaced_tens"] == "on")
    return [card for card in cards if card not in place.drawn and place.count(card.rank) < len(SUITS)]


def next_turn(place: Place) -> Doings:
    seat = place.table.seats.after(place.last_seat)
    return [events.CardAwaited(seat)] if place.own_cards else draw(place, deck(place)[0], seat)


def draw(place: Place, card: Card, seat: int) -> Doings:
    """The nth card of a rank asks that rank's nth question, whoever draws it."""
    yield events.CardDrawn(*card, place.count(card.rank) + 1, seat)
    yield from tens.close_on_the_fourth(place)


def report_card(place: Place, rank: int, suit: str) -> Doings:
    """From the table's own deck. A card that has come up before is questioned once."""
    card = Card(rank, suit)
    if rank >= JACK:
        raise Refusal(say("refuse.face"))
    if place.count(rank) == len(SUITS):
        ranks = counted(len(SUITS), rank_name(rank), "sixes" if rank == 6 else None)
        raise Refusal(say("refuse.fifth", ranks=ranks))
    if not place.own_cards:
        yield OptionChosen("cards", "table")
    seat = place.turn if place.awaiting_card else place.table.seats.after(place.last_seat)
    if card in place.drawn and card != place.doubted:
        yield from (events.CardAwaited(seat), events.CardDoubted(*card))
    else:
        yield from draw(place, card, seat)


def ask_question(place: Place) -> Lines:
    yield say("cards.drawn", player=addressed(place), card=place.moment.question.capitalize())
    yield from (*present_question(place), say("hint.turn_own" if place.own_cards else "hint.turn"))


def focus(place: Place, situation: str) -> Doings:
    """In place of the card's question. The card still counts."""
    yield events.SituationEntered(situation, place.turn)


def move_on(place: Place) -> Doings:
    yield from focus(place, "move_on")
    yield from next_turn(place)


END_OF_TURN = {"next": Move(next_turn, to=NEXT_CARD, offers="next"), "drew": Move(report_card, to=NEXT_CARD)}

QUESTION = Phase(
    "question",
    asks=ask_question,
    moves={
        **END_OF_TURN,
        "focus": Move(focus, to="situation", offers=SITUATION_OFFERS),
        "move_on": Move(move_on, to=NEXT_CARD, offers="move on"),
    },
    skip=unanswered(next_turn, to=NEXT_CARD),
    adjust=NEIGHBOUR_COVERS,
    talk=answering,
    commands=ABOUT_THE_QUESTION,
)


def set_the_scene(place: Place) -> Lines:
    yield from (say(f"situation.{place.moment.situation}", player=addressed(place)), say("hint.scene"))


def playing(place: Place) -> Talk:
    situation = place.moment.situation
    seat = None if situation in ("party", "frame") else place.turn
    return talk_of(say(f"talk.{situation}"), seat, say(f"recalled.{situation}"))


def already_chosen(place: Place, intent: Intent) -> Lines:
    if intent.name == "focus":
        yield say("refuse.situation", situation=SITUATIONS[str(place.moment.situation)])


SITUATION = Phase(
    "situation",
    asks=set_the_scene,
    moves=END_OF_TURN,
    skip=QUESTION.skip,
    adjust=NEIGHBOUR_COVERS,
    talk=playing,
    commands=guidance(say, lambda place: f"situation.{place.moment.situation}"),
    out_of_turn=already_chosen,
    detour=True,
)


def likely_cards(place: Place) -> Offers:
    for card in deck(place)[:EXAMPLES]:
        yield Offer("drew", f"I drew the {card.name(place.tarot)}", slots=card._asdict())


def stop_waiting(place: Place) -> Doings:
    """If the player has left, or the table has gone back to the box's deck."""
    if has_left(place):
        yield from next_turn(place)
    elif not place.own_cards:
        yield from draw(place, deck(place)[0], place.turn)


DRAWING = Phase(
    "drawing",
    when=lambda place: place.awaiting_card,
    asks=lambda place: [say("cards.draw", player=addressed(place)), say("hint.drew")],
    moves={"drew": Move(report_card, to=NEXT_CARD, offers=likely_cards, answer=True)},
    skip=Move(next_turn, to=NEXT_CARD),
    adjust=Move(stop_waiting, to=NEXT_CARD),
    detour=True,
)


DOUBTING = Phase(
    "doubting",
    when=lambda place: place.doubted,
    asks=lambda place: say("cards.doubt", card=place.doubted.name(place.tarot)),
    moves={
        "yes": Move(
            lambda place: draw(place, place.doubted, place.turn), NEXT_CARD, offers="yes", answer=True
        ),
        "no": Move(lambda place: [events.CardAwaited(place.turn)], "drawing", offers="no", answer=True),
        "drew": Move(report_card, to=NEXT_CARD, answer=True),
    },
    skip="no",
    adjust=DRAWING.adjust,
    detour=True,
)

"""The book's "Establishing our place": the twelve face cards."""

from facilitator.core.intents import Offer, Offers, Refusal
from facilitator.core.lines import Lines, Seat, listed
from facilitator.core.phases import Doings, Move, Phase, Reminder, in_order
from facilitator.games.kit.guidance import guidance
from facilitator.games.kit.turns import EVERYONE, NEIGHBOUR_COVERS, TurnPassed, addressed, has_left

from . import events
from .asking import ABOUT_THE_QUESTION, answering, present_question, unanswered
from .cards import EXAMPLES, FACES, Card
from .data import say
from .place import Place
from .questions import topic

NEXT_FACE = ("naming", "face_question", "choosing")
TIME_CHECK = Reminder("establishing", 25 * 60, say("faces.reminder"))


def deal(place: Place) -> Doings:
    present = place.table.seats.round_from(EVERYONE)
    cards = place.table.chance.shuffled("face cards", FACES)
    hands = {seat: tuple(cards[nth :: len(present)]) for nth, seat in enumerate(present)}
    yield events.FacesDealt(tuple(hands.get(player.seat, ()) for player in place.table.seats))
    yield say("faces.deal_own" if place.own_cards else "faces.dealt")
    yield TurnPassed(present[0])


def next_holder(place: Place) -> int | None:
    return next((seat for seat in place.table.seats.round_from(place.last_seat) if place.hand(seat)), None)


def next_turn(place: Place) -> Doings:
    seat = next_holder(place)
    if seat is None:
        yield from establish(place)
    elif len(hand := place.hand(seat)) == 1:
        yield events.FacePlayed(*hand[0], seat)
    else:
        yield TurnPassed(seat)


establish = in_order(events.PlaceEstablished(), say("faces.established"))


def ask_which_card(place: Place) -> Lines:
    hand = place.hand(place.turn)
    key = "faces.choose_own" if place.own_cards else "faces.choose"
    yield say(key, player=addressed(place), topics=listed(map(topic, hand), "or"))
    if not place.moments:
        yield say("hint.preview", title=first_choice(place))
    elif len(place.moments) == 1 and not place.own_cards:
        yield say("hint.any_card")
    elif len(place.moments) >= len(place.table.seats):
        yield say("hint.established")


def first_choice(place: Place) -> str:
    card = place.hand(place.turn)[0]
    return f"the {card.name(place.tarot)}" if place.own_cards else topic(card)


def cards_in_hand(place: Place) -> Offers:
    for nth, card in enumerate(place.hand(place.turn)):
        if place.own_cards:
            yield Offer("play", f"I play the {card.name(place.tarot)}", nth >= EXAMPLES, card._asdict())
        else:
            yield Offer("play", f"choose {topic(card)}", slots=card._asdict())


def play(place: Place, face: str = "", rank: int = 0, suit: str = "") -> Doings:
    card = next((card for card in FACES if card.name() == face), Card(rank, suit))
    if card not in place.unplayed_faces():
        raise Refusal(say("refuse.played", card=card.name(place.tarot)))
    # Naming a card during an answer begins the next player's turn, which saves a "next".
    seat = next_holder(place) if place.face_up else place.turn
    if seat is None or card not in place.hand(seat):
        raise Refusal(say("refuse.not_held", player=Seat(seat or place.turn)))
    yield events.FacePlayed(*card, seat)


def play_any(place: Place) -> Doings:
    hand = place.hand(place.turn)
    card = hand[place.table.chance.roll("any face card", len(place.moments), len(hand)) - 1]
    yield events.FacePlayed(*card, place.turn)


def discard(place: Place) -> Doings:
    if not place.own_cards:
        yield from (*play_any(place), events.QuestionSkipped())
    yield from next_turn(place)


def pass_if_unable(place: Place) -> Doings:
    if has_left(place) or not place.hand(place.turn):
        yield from next_turn(place)


CHOOSING = Phase(
    "choosing",
    when=lambda place: place.hands,
    asks=ask_which_card,
    moves={
        "any_card": Move(
            play_any, to="face_question", offers="any card", aside=lambda place: place.own_cards, answer=True
        ),
        "play": Move(play, to="face_question", offers=cards_in_hand, answer=True),
        "established": Move(establish, to="naming", offers="the place is established", answer=True),
    },
    skip=Move(discard, to=NEXT_FACE),
    adjust=Move(pass_if_unable, to=NEXT_FACE),
    commands=guidance(say, lambda _: "choosing", title=first_choice),
    reminder=TIME_CHECK,
)


def ask_face_question(place: Place) -> Lines:
    assert place.moment.card
    yield say("faces.played", player=addressed(place), card=place.moment.card.name(place.tarot).capitalize())
    yield from (*present_question(place), say("hint.face"))


FACE_QUESTION = Phase(
    "face_question",
    when=lambda place: place.face_up,
    asks=ask_face_question,
    moves={
        "next": Move(next_turn, to=NEXT_FACE, offers="next"),
        "play": Move(play),
        "established": Move(establish, to="naming", offers="the place is established"),
    },
    skip=unanswered(next_turn, to=NEXT_FACE),
    adjust=NEIGHBOUR_COVERS,
    talk=answering,
    commands=ABOUT_THE_QUESTION,
    reminder=TIME_CHECK,
)

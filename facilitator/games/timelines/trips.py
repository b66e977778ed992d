"""The book's "Let's Time Travel!": the traveller plays an event again, and it gains a prime."""

from facilitator.core.intents import Intent, Offer, Offers
from facilitator.core.lines import Lines
from facilitator.core.phases import STORY, Doings, Move, Phase, Talk, nothing
from facilitator.games.kit.turns import addressed

from . import events
from .data import say
from .history import History
from .naming import called, event_meant, in_a_row, in_print, primed, read_out
from .ripples import RIPPLING, after_the_trip, ripple_on
from .rounds import NEIGHBOUR_HAS_FLOOR
from .years import NUMERIC_MOVES

MOST_NAMED = 5  # a longer row of years is no help by ear


def ask_where_to(history: History) -> Lines:
    player, timeline, trips = addressed(history), history.timeline, len(history.trips)
    if not timeline:
        yield say("trip.nowhere", player=player)
    elif not trips and len(history.jamie.regrets) < len(timeline) <= MOST_NAMED:
        yield say("trip.where_of", player=player, events=in_a_row(history, timeline))
    else:
        if trips in (1, 2):
            yield say("trip.also" if trips == 1 else "trip.also_add")
        yield say("trip.where", player=player)


def destinations(history: History) -> Offers:
    for card in history.timeline:
        yield Offer("travel", f"travel to {called(history, card)}", slots={"number": card.number})


def example_of_a_trip(history: History) -> str:
    return next((offer.phrase for offer in destinations(history)), "add a scene")


def no_such_event(history: History, intent: Intent) -> Lines:
    if intent.name in NUMERIC_MOVES and history.timeline:
        yield say("refuse.no_event", events=in_a_row(history, history.timeline))


def travel(history: History, intent: Intent) -> Doings:
    card = event_meant(history, intent)
    yield events.TripBegun(history.timeline.index(card), card.number, history.jamie.number, history.traveller)


def set_the_scene(history: History) -> Lines:
    yield read_out(history, history.trip.target)
    yield from (say("trip.scene", player=addressed(history)), say("scene.ending"))


def visiting(history: History) -> Talk:
    target = history.trip.target
    question = say("talk.trip", jamie=history.trip.jamie.number, year=in_print(history, target))
    return Talk(question, recalled=say("recalled.trip", event=called(history, target)))


def rewrite(history: History, story: int) -> Doings:
    yield events.EventRewritten(history.trip.target.number, story, history.turn)
    yield say("trip.rewritten", event=primed(history, history.trip.target))
    if len(history.trips) == 1:
        yield say("trip.prime")
    yield from ripple_on(history)


def keep_the_words(history: History) -> Doings:
    yield events.EventHeld(history.trip.target.number, skipped=True)
    yield say("trip.skipped", event=primed(history, history.trip.target))
    yield from ripple_on(history)


TRIP_SCENE = Phase(
    "trip_scene",
    asks=set_the_scene,
    moves={"next": Move(nothing, to="rewriting", offers="the scene is over")},
    skip=Move(keep_the_words, to=RIPPLING),
    talk=visiting,
    adjust=NEIGHBOUR_HAS_FLOOR,
    out_of_turn=after_the_trip,
)

REWRITING = Phase(
    "rewriting",
    asks=say("trip.rewrite"),
    moves={STORY: Move(rewrite, to=RIPPLING)},
    skip=TRIP_SCENE.skip,
    adjust=NEIGHBOUR_HAS_FLOOR,
    out_of_turn=after_the_trip,
)

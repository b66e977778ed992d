"""The book's "Let's Add a Time Traveler!" and "Back Around to the Beginning": a turn, up to its trip."""

from dataclasses import replace

from facilitator.core import numbers
from facilitator.core.intents import Intent, Offer, Offers, Refusal
from facilitator.core.lines import Lines, Seat
from facilitator.core.phases import STORY, Doings, Move, Phase, nothing
from facilitator.games.kit.dice import own_dice
from facilitator.games.kit.guidance import guidance
from facilitator.games.kit.turns import EVERYONE, TurnPassed, addressed

from . import events, regrets, years
from .data import say
from .history import History
from .naming import called, crossing_off, event_meant, home, in_a_row, jamie_meant, regret_name
from .rounds import BACK_TO_THE_TURN, NEIGHBOUR_HAS_FLOOR, NEW_TURN, THIS_TURN, back_to_the_turn, next_turn
from .trips import ask_where_to, destinations, example_of_a_trip, no_such_event, travel

# Between trips, a Regret can be crossed off a Jamie's card, or written on it.


def open_regrets(history: History) -> Offers:
    offers = {}
    for regret in history.jamie.open_regrets:
        if regret.card:
            name, slots = called(history, regret.card), {"number": regret.card.number}
        else:
            name, slots = regret_name(history, regret), {"own": history.new_regrets.index(regret.story) + 1}
        offers[name] = Offer("cross_off", f"cross off {name}", slots=slots)
    yield from offers.values()


def cross_off(history: History, intent: Intent, own: int | None = None) -> Doings:
    if not intent.slots.keys() - {"player"}:
        raise Refusal(say("refuse.cross_off_what"))
    jamie = jamie_meant(history, intent)
    if own is None:
        card = event_meant(history, intent)
        found = [regret for regret in jamie.open_regrets if regret.card is card]
    else:
        story = dict(enumerate(history.new_regrets, 1)).get(own)
        found = [regret for regret in jamie.open_regrets if regret.story == story]
    if not found:
        raise Refusal(say("refuse.not_regretted", jamie=jamie.number))
    yield events.RegretResolved(jamie.number, jamie.regrets.index(found[0]))
    yield say("jamie.resolved", jamie=jamie.number, regret=regret_name(history, found[0]))


def just_back(history: History) -> bool:
    """Whether the turn has only just passed from a traveller who mended a Regret."""
    if not history.mended:
        return False
    seat = history.trip.jamie.player
    return history.traveller in (seat, history.table.seats.after(seat))


def cross_off_after_a_trip(history: History, intent: Intent, own: int | None = None) -> Doings:
    """Until the next player has settled on a Jamie, the Regret just mended is still its traveller's."""
    if just_back(history) and own is None:
        trip = history.trip
        slots = {"player": trip.jamie.player, **intent.slots}
        if slots.keys() == {"player"}:
            slots["number"] = trip.target.number
        if event_meant(history, theirs := replace(intent, slots=slots)) is trip.target:
            intent = theirs
    return cross_off(history, intent, own)


def regrets_after_a_trip(history: History) -> Offers:
    """Where a bare phrase would go to the traveller, each offer names its player."""
    offers = list(open_regrets(history)) if history.undecided else []
    if just_back(history):
        target, seats = history.trip.target, [history.trip.jamie.player]
        shared = [offer for offer in offers if offer.slots.get("number") == target.number]
        offers = [offer for offer in offers if offer not in shared]
        for seat in dict.fromkeys(seats + [history.traveller] * len(shared)):
            slots = {"player": seat, "number": target.number}
            yield Offer("cross_off", crossing_off(history, seat, target), slots=slots)
    yield from offers


def unregretted(history: History) -> Offers:
    regretted = {regret.story for regret in history.jamie.open_regrets}
    for card in history.timeline:
        if card.story not in regretted:
            yield Offer("regret", f"I regret {called(history, card)}", slots={"number": card.number})


def regret_event(history: History, intent: Intent) -> Doings:
    jamie, card = jamie_meant(history, intent), event_meant(history, intent)
    if any(regret.story == card.story for regret in jamie.open_regrets):
        raise Refusal(say("refuse.regretted", jamie=jamie.number))
    yield events.RegretAdded(jamie.number, number=card.number)
    yield say("jamie.added", jamie=jamie.number, regret=regret_name(history, jamie.regrets[-1]))


def regret_in_own_words(history: History, story: int) -> Doings:
    jamie = history.jamie
    yield events.RegretAdded(jamie.number, story=story)
    yield say("jamie.added", jamie=jamie.number, regret=regret_name(history, jamie.regrets[-1]))
    yield from back_to_the_turn(history)


NEW_REGRET = Phase(
    "new_regret",
    asks=lambda history: say("jamie.new_regret", jamie=history.jamie.number),
    moves={STORY: Move(regret_in_own_words, to=THIS_TURN)},
    skip=BACK_TO_THE_TURN,
    adjust=NEIGHBOUR_HAS_FLOOR,
    detour=True,
)

AFTER_A_TRIP = Move(cross_off_after_a_trip, offers=regrets_after_a_trip, aside=True)
ANY_JAMIE = {"cross_off": AFTER_A_TRIP, "regret": Move(regret_event)}
BEFORE_A_TRIP = {
    "travel": Move(travel, to="trip_scene", offers=destinations, aside=True),
    "add_scene": Move(
        regrets.add_scene, to="title", offers="add a scene", offered=regrets.has_room, aside=True
    ),
    "cross_off": Move(cross_off, offers=open_regrets, aside=True),
    "regret": Move(regret_event, offers=unregretted, aside=True),
    "add_regret": Move(nothing, to="new_regret", offers="add a regret", aside=True),
}

# The table picks who starts. A player with no Jamie makes the next, from the timeline as it stands.


def starters(history: History) -> Offers:
    for seat in history.table.seats.round_from(EVERYONE):
        yield Offer("first", f"player {numbers.cardinal(seat)} goes first", slots={"player": seat})


def go_first(history: History, player: int) -> Doings:
    if not history.table.seats.plays(player):
        raise Refusal(say("refuse.away", player=Seat(player)))
    yield TurnPassed(player)


def ask_who_starts(history: History) -> Lines:
    yield say("turn.invented")
    if not own_dice(history):
        yield say("turn.dice")
    yield from (say("turn.first"), say("turn.first_how"))


FIRST_PLAYER = Phase(
    "first_player",
    when=lambda history: history.setting_up,
    asks=ask_who_starts,
    moves={"first": Move(go_first, to="home_year", offers=starters, answer=True)},
    skip=Move(next_turn, to="home_year"),
)


def years_lived(history: History) -> Offers:
    lived = dict.fromkeys(card.year for card in history.timeline)
    yield from [years.offer(year, f"from {numbers.year(year)}") for year in lived] or years.EXAMPLES


def make_jamie(history: History, year: int) -> Doings:
    """They carry every Regret up to their own year, and that year's primes."""
    lived = [card for card in history.timeline if card.year <= year]
    carried = [card for card in lived if card.regret]
    number, primes = len(history.jamies) + 1, lived[-1].primes if lived else 0
    yield events.JamieMade(number, history.traveller, year, primes, tuple(card.number for card in carried))
    names = in_a_row(history, carried, "and") if carried else "nothing yet"
    yield say("jamie.made", jamie=number, home=home(history.jamie), regrets=names)


def come_from(history: History, intent: Intent) -> Doings:
    return make_jamie(history, years.given(intent))


def come_from_the_latest_year(history: History) -> Doings:
    return make_jamie(history, history.timeline[-1].year) if history.timeline else next_turn(history)


def ask_for_home_year(history: History) -> Lines:
    if not history.jamies:
        yield say("jamie.home_why")
    yield say("jamie.home", player=addressed(history), jamie=len(history.jamies) + 1)


HOME_YEAR = Phase(
    "home_year",
    when=lambda history: not history.jamie_of(history.traveller),
    asks=ask_for_home_year,
    moves={
        "year": Move(come_from, to=("resolving", "destination"), offers=years_lived, answer=True),
        "add_scene": BEFORE_A_TRIP["add_scene"],
        **ANY_JAMIE,
    },
    skip=Move(come_from_the_latest_year, to=THIS_TURN),
    adjust=BACK_TO_THE_TURN,
    out_of_turn=years.NOT_A_YEAR,
)

# If any of those Regrets has been rewritten, the player says which are resolved by now.


def example_of_crossing_off(history: History) -> str:
    changed = [each.card for each in history.jamie.open_regrets if each.card and each.card.rewritten]
    return f"cross off {called(history, (changed or history.timeline)[0])}"


def ask_if_resolved(history: History) -> Lines:
    if any(regret.resolved for regret in history.jamie.regrets):
        yield say("jamie.more_resolved")
    else:
        yield say("jamie.any_resolved")
        yield say("jamie.resolve_how", phrase=example_of_crossing_off(history))


def which_resolved(history: History, intent: Intent) -> Lines:
    if intent.name == "yes":
        yield say("refuse.which_resolved", phrase=example_of_crossing_off(history))


def keep(history: History, jamie: int | None = None) -> Doings:
    require_own(history, jamie)
    yield events.JamieKept()


RESOLVING = Phase(
    "resolving",
    when=lambda history: history.reviewing,
    asks=ask_if_resolved,
    moves={
        "none_resolved": Move(keep, "destination", offers="none are resolved", answer=True, also=("next",)),
        "no": Move(keep, to="destination", answer=True),
        **BEFORE_A_TRIP,
        "cross_off": Move(cross_off, to=("resolving", "destination"), offers=open_regrets, answer=True),
    },
    skip="none_resolved",
    adjust=BACK_TO_THE_TURN,
    out_of_turn=which_resolved,
    commands=guidance(say, lambda _: "resolving", phrase=example_of_crossing_off),
    detour=True,
)

# On a later turn, a player keeps their Jamie or retires them. Then they choose where to go.


def require_own(history: History, jamie: int | None) -> None:
    if jamie not in (None, history.jamie.number):
        raise Refusal(say("refuse.not_yours", player=Seat(history.traveller), jamie=history.jamie.number))


def retire(history: History, jamie: int | None = None) -> Doings:
    require_own(history, jamie)
    yield from (events.JamieRetired(history.jamie.number), say("jamie.retired", jamie=history.jamie.number))


def ask_keep_or_retire(history: History) -> Lines:
    if history.rounds == 1:
        yield say("jamie.reminder")
    yield say("jamie.keep", player=addressed(history), jamie=history.jamie.number)


KEEP_OR_RETIRE = Phase(
    "keep_or_retire",
    when=lambda history: history.undecided,
    asks=ask_keep_or_retire,
    moves={
        "keep": Move(keep, to="destination", offers="keep this Jamie", answer=True),
        "retire": Move(retire, to="home_year", offers="retire this Jamie", answer=True),
        **BEFORE_A_TRIP,
        "cross_off": AFTER_A_TRIP,
    },
    skip="keep",
    adjust=BACK_TO_THE_TURN,
)

DESTINATION = Phase(
    "destination",
    asks=ask_where_to,
    moves={
        "travel": Move(travel, to="trip_scene", offers=destinations, answer=True),
        "add_scene": replace(BEFORE_A_TRIP["add_scene"], aside=False),
        "retire": Move(retire, to="home_year", offers="retire this Jamie", aside=True),
        "cross_off": BEFORE_A_TRIP["cross_off"],
        "regret": BEFORE_A_TRIP["regret"],
        "add_regret": replace(BEFORE_A_TRIP["add_regret"], aside=False),
    },
    skip=Move(next_turn, to=NEW_TURN),
    adjust=BACK_TO_THE_TURN,
    out_of_turn=no_such_event,
    commands=guidance(say, lambda _: "destination", phrase=example_of_a_trip),
)

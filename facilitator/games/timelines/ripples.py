"""The book's "Ripple Effects": what a change does to each later event."""

from dataclasses import replace

from facilitator.core.intents import Intent, Offer, Offers, Refusal
from facilitator.core.lines import Lines, Story
from facilitator.core.numbers import cardinal, counted
from facilitator.core.phases import STORY, Doings, Move, Phase, in_order, why_not
from facilitator.games.kit.dice import own_dice
from facilitator.games.kit.guidance import guidance

from . import events
from .cards import KnownLinks, Ripple
from .data import say
from .history import History
from .naming import called, capital, crossing_off
from .rounds import NEIGHBOUR_HAS_FLOOR, NEW_TURN, give_floor, next_turn
from .years import NUMERIC_MOVES

UNCHANGED, BETTER, DIFFERENT, WORSE = "unchanged", "better", "different", "worse"

TOLD = ("ripple", *NEW_TURN)
ROLLED = ("own_dice", *TOLD)
RIPPLING = ("link_strength", "old_links", "links", *ROLLED)

Faces = tuple[int, ...]


def six_sided(ripple: Ripple) -> int:
    """One die, one for each thing shared, and one for a strong connection. The Paradox dice join them."""
    assert ripple.links
    return 1 + ripple.links.shared + ripple.links.strong


def tally(d6: Faces, d4: Faces) -> tuple[int, int]:
    """Sixes and ones. A one counts on either kind of die."""
    return d6.count(6), (d6 + d4).count(1)


def outcome(sixes: int, ones: int) -> str:
    if ones > sixes:
        return WORSE
    if ones:
        return DIFFERENT
    return BETTER if sixes else UNCHANGED


def narrator(history: History, result: str) -> int:
    """The traveller tells good news. The player on their right tells the rest."""
    return history.turn if result == BETTER else history.table.seats.before(history.traveller)


def ripple_on(history: History) -> Doings:
    """Do all that needs no word from the table. Every later event gains a prime, changed or not."""
    trip = history.trip
    yield from recall_links(history, even_if_rewritten=False)
    if trip.unlinked or (trip.unrolled and own_dice(history)):
        return
    while trip.unrolled:
        yield from throw(history)
    for ripple in trip.untold:
        if ripple.roll and ripple.roll.outcome != UNCHANGED:
            return
        yield events.EventHeld(ripple.card.number, ripple.skipped)
        if not ripple.skipped:
            yield say("ripple.unchanged", event=capital(called(history, ripple.card)))
    yield from add_paradox(history)
    if len(history.trips) == 1:
        yield say("paradox.why")
    if history.mended:
        player = history.table.seats.call(history.traveller)
        yield say("jamie.mended", player=player, phrase=crossing_off(history, history.traveller, trip.target))
    yield from next_turn(history)


def add_paradox(history: History) -> Doings:
    yield events.TripEnded(history.paradox + 1)
    yield say("paradox.grows", dice=history.paradox)


def skip_roll(history: History) -> Doings:
    yield events.RippleSkipped(history.trip.ripple.card.number)
    yield from ripple_on(history)


after_the_trip = why_not(say("refuse.after_trip"), "cross_off", "regret", "add_regret", "add_scene")

# The box asks for the links once, and checks them again only when either event has been rewritten.


def known(history: History, ripple: Ripple) -> KnownLinks | None:
    return history.known_links.get((history.trip.target, ripple.card))


def recall_links(history: History, even_if_rewritten: bool) -> Doings:
    for ripple in history.trip.unlinked:
        old = known(history, ripple)
        if old and (even_if_rewritten or old.stories == (history.trip.target.story, ripple.card.story)):
            yield events.LinksGiven(ripple.card.number, *old.links)


MOST_SHARED = 12


def ask_for_links(history: History) -> Lines:
    if history.half_given.shared is not None:
        yield say("links.strength")
        return
    if history.half_given.strong is not None:
        yield say("links.shared")
        return
    ripple = history.trip.ripple
    first = ripple is next(iter(history.trip.ripples.values()))
    event, story = called(history, ripple.card), Story(ripple.card.story)
    yield say("links.first" if first else "links.later", event=event, story=story)
    if old := known(history, ripple):
        yield say("links.old", links=in_words(*old.links))
        return
    for card in (history.trip.target, ripple.card):
        if card.details:
            yield say("links.details", event=called(history, card), story=Story(card.details))
    yield say("links.ask" if history.known_links else "links.ask_fully")
    if first:
        yield say("links.how")


def in_words(shared: int | None, strong: bool | None) -> str:
    count = [] if shared is None else [f"{cardinal(shared) if shared else 'nothing'} shared"]
    tie = [] if strong is None else [f"{'strongly' if strong else 'loosely'} connected"]
    return ", ".join(count + tie)


def likely_links(history: History) -> Offers:
    if history.half_given.shared is not None:
        yield from (Offer("links", f"{tie}ly connected", slots={"tie": tie}) for tie in ("strong", "loose"))
        return
    for shared, tie in enumerate(("loose", "loose", "strong")):
        if history.half_given.strong is None:
            yield Offer("links", in_words(shared, tie == "strong"), slots={"shared": shared, "tie": tie})
        else:
            yield Offer("links", in_words(shared, None), slots={"shared": shared})


def link(history: History, shared: int | None = None, tie: str = "", unlinked: str = "") -> Doings:
    """What is left unsaid is taken from what is known, or else asked for."""
    if unlinked:
        shared, tie = 0, "loose"
    if shared and shared > MOST_SHARED:
        raise Refusal(say("refuse.shared", most=MOST_SHARED))
    old = known(history, history.trip.ripple)
    before = old.links if old else history.half_given
    shared = before.shared if shared is None else shared
    strong = tie == "strong" if tie else before.strong
    if shared is None or strong is None:
        yield events.LinksHalfGiven(shared, strong)
    else:
        yield events.LinksGiven(history.trip.ripple.card.number, shared, strong)
        yield from ripple_on(history)


def links_first(history: History, intent: Intent) -> Lines:
    if intent.name in ("report", "roll"):
        yield say("refuse.links_first" if own_dice(history) else "refuse.box_dice")
        yield from ask_for_links(history)
    yield from after_the_trip(history, intent)


GIVE_LINKS = Move(link, to=RIPPLING, offers=likely_links, answer=True)

LINKS = Phase(
    "links",
    when=lambda history: history.trip.unlinked,
    asks=ask_for_links,
    moves={"links": GIVE_LINKS},
    skip=Move(skip_roll, to=RIPPLING),
    adjust=NEIGHBOUR_HAS_FLOOR,
    out_of_turn=links_first,
)

LINK_STRENGTH = replace(
    LINKS,
    name="link_strength",
    when=lambda history: history.half_given.shared is not None,
    moves={
        "links": GIVE_LINKS,
        "yes": Move(lambda history: link(history, tie="strong"), to=RIPPLING, answer=True),
        "no": Move(lambda history: link(history, tie="loose"), to=RIPPLING, answer=True),
    },
    detour=True,
)


def keep_all_links(history: History) -> Doings:
    yield from recall_links(history, even_if_rewritten=True)
    yield from ripple_on(history)


def only_one_known(history: History) -> bool:
    return sum(known(history, ripple) is not None for ripple in history.trip.unlinked) == 1


def forget_links(history: History) -> Doings:
    yield events.LinksForgotten(history.trip.ripple.card.number)


OLD_LINKS = replace(
    LINKS,
    name="old_links",
    when=lambda history: history.trip.unlinked and known(history, history.trip.ripple),
    moves={
        "same_links": Move(link, to=RIPPLING, offers="same as before", answer=True),
        "all_same": Move(keep_all_links, RIPPLING, "keep all the links", aside=only_one_known, answer=True),
        "yes": Move(link, to=RIPPLING, answer=True),
        "no": Move(forget_links, to="links", answer=True),
        "links": GIVE_LINKS,
    },
    detour=True,
)


# The dice. With its own, the table reports only the sixes and the ones.


def throw(history: History) -> Doings:
    ripple = history.trip.ripple

    def faces(dice: int, sides: int) -> Faces:
        purpose = f"trip {len(history.trips)} event {ripple.card.number} d{sides}"
        return tuple(history.table.chance.roll(purpose, die, sides) for die in range(dice))

    d6, d4 = faces(six_sided(ripple), sides=6), faces(history.paradox, sides=4)
    yield rolled(history, *tally(d6, d4), d6, d4)


def rolled(history: History, sixes: int, ones: int, d6: Faces = (), d4: Faces = ()) -> events.RippleRolled:
    ripple, result = history.trip.ripple, outcome(sixes, ones)
    assert ripple.links
    teller = None if result == UNCHANGED else narrator(history, result)
    return events.RippleRolled(ripple.card.number, *ripple.links, sixes, ones, result, teller, d6, d4)


def showing(sixes: int, ones: int) -> str:
    """As in "two sixes and a single one"."""
    good = [counted(sixes, "six", "sixes")] if sixes else []
    bad = ["a single one" if ones == 1 else counted(ones, "one")] if ones else []
    return " and ".join(good + bad) or "no sixes or ones"


def ask_for_dice(history: History) -> Lines:
    d6 = counted(six_sided(history.trip.ripple), "six-sided die", "six-sided dice")
    yield say("dice.ask", event=called(history, history.trip.ripple.card), d6=d6, d4=history.paradox)


def report(history: History, sixes: int = 0, ones: int = 0) -> Doings:
    d6 = six_sided(history.trip.ripple)
    if sixes > d6:
        raise Refusal(say("refuse.sixes", most=counted(d6, "six", "sixes")))
    if sixes + ones > d6 + history.paradox:
        raise Refusal(say("refuse.dice", dice=d6 + history.paradox))
    yield from (rolled(history, sixes, ones), say("dice.heard", showing=capital(showing(sixes, ones))))
    yield from ripple_on(history)


def only_the_counts(history: History, intent: Intent) -> Lines:
    if intent.name in NUMERIC_MOVES:
        yield say("refuse.counts")
    yield from after_the_trip(history, intent)


LIKELY_REPORTS = (
    Offer("report", "no sixes and no ones", slots={"sixes": 0, "ones": 0}),
    Offer("report", "one six and no ones", slots={"sixes": 1, "ones": 0}),
    Offer("report", "one six and a single one", slots={"sixes": 1, "ones": 1}),
    Offer("report", "a single one", slots={"ones": 1}),
)

OWN_DICE = Phase(
    "own_dice",
    when=lambda history: history.trip.unrolled,
    asks=ask_for_dice,
    moves={
        "report": Move(report, to=ROLLED, offers=LIKELY_REPORTS, answer=True),
        "roll": Move(in_order(throw, ripple_on), to=ROLLED, offers="roll for me", aside=True),
    },
    skip=Move(skip_roll, to=ROLLED),
    adjust=Move(in_order(give_floor, ripple_on), to=ROLLED),  # the box may have been handed the dice
    out_of_turn=only_the_counts,
    detour=True,
)

# Each event that changed is told, and its new version recorded.


def result_in_hand(history: History) -> str:
    assert history.trip.ripple.roll
    return history.trip.ripple.roll.outcome


def ask_what_happens(history: History) -> Lines:
    card, result = history.trip.ripple.card, result_in_hand(history)
    yield say(f"ripple.{result}", event=capital(called(history, card)))
    yield say("ripple.was", story=Story(card.story))
    yield say("ripple.how", player=history.table.seats.call(narrator(history, result)))


def tell(history: History, story: int) -> Doings:
    teller = narrator(history, result_in_hand(history))
    yield events.EventRewritten(history.trip.ripple.card.number, story, teller)
    yield from ripple_on(history)


def leave_untold(history: History) -> Doings:
    yield events.EventHeld(history.trip.ripple.card.number, skipped=True)
    yield from ripple_on(history)


RIPPLE = Phase(
    "ripple",
    when=lambda history: history.trip.untold,
    asks=ask_what_happens,
    moves={STORY: Move(tell, to=TOLD)},
    skip=Move(leave_untold, to=TOLD),
    commands=guidance(say, lambda history: f"ripple.{result_in_hand(history)}"),
    adjust=NEIGHBOUR_HAS_FLOOR,
    out_of_turn=after_the_trip,
)

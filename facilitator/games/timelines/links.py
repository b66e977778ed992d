"""Asking what ties two events together, which decides the dice of a ripple."""

from facilitator.core.intents import Intent, Offer, Offers, Refusal
from facilitator.core.lines import Lines, Story
from facilitator.core.numbers import cardinal
from facilitator.core.phases import Doings, Move, Phase
from facilitator.games.kit.dice import own_dice

from . import events
from .data import say
from .history import History
from .naming import called
from .ripples import RIPPLING, after_the_trip, known, recall_links, ripple_on, skip_roll
from .rounds import NEIGHBOUR_HAS_FLOOR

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
    yield say(
        "links.first" if first else "links.later",
        event=called(history, ripple.card),
        story=Story(ripple.card.story),
    )
    if old := known(history, ripple):
        yield say("links.old", links=in_words(*old.links))
        return
    if len(history.trips) > 1 and not first:
        yield say("links.compare")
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

LINK_STRENGTH = Phase(
    "link_strength",
    when=lambda history: history.half_given.shared is not None,
    asks=ask_for_links,
    moves={
        "links": GIVE_LINKS,
        "yes": Move(lambda history: link(history, tie="strong"), to=RIPPLING, answer=True),
        "no": Move(lambda history: link(history, tie="loose"), to=RIPPLING, answer=True),
    },
    skip=LINKS.skip,
    adjust=NEIGHBOUR_HAS_FLOOR,
    out_of_turn=links_first,
    detour=True,
)


def keep_all_links(history: History) -> Doings:
    yield from recall_links(history, even_if_rewritten=True)
    yield from ripple_on(history)


def only_one_known(history: History) -> bool:
    return sum(known(history, ripple) is not None for ripple in history.trip.unlinked) == 1


def forget_links(history: History) -> Doings:
    yield events.LinksForgotten(history.trip.ripple.card.number)


OLD_LINKS = Phase(
    "old_links",
    when=lambda history: history.trip.unlinked and known(history, history.trip.ripple),
    asks=ask_for_links,
    moves={
        "same_links": Move(link, to=RIPPLING, offers="same as before", answer=True),
        "all_same": Move(
            keep_all_links, to=RIPPLING, offers="keep all the links", aside=only_one_known, answer=True
        ),
        "yes": Move(link, to=RIPPLING, answer=True),
        "no": Move(forget_links, to="links", answer=True),
        "links": GIVE_LINKS,
    },
    skip=LINKS.skip,
    adjust=NEIGHBOUR_HAS_FLOOR,
    out_of_turn=links_first,
    detour=True,
)

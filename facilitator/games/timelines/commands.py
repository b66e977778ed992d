"""Replies that change nothing: all that a sighted table would read off its cards."""

from collections.abc import Iterable, Sequence

from facilitator.core.events import Event
from facilitator.core.intents import Intent, Refusal
from facilitator.core.lines import Line, Lines, Seat, Story, line, listed
from facilitator.core.numbers import cardinal, counted
from facilitator.games.kit.turns import whole_table

from .cards import IndexCard, Jamie
from .data import say
from .events import RippleRolled
from .history import History
from .naming import called, capital, details, event_meant, home, jamie_meant, primed, read_out, regret_name
from .opening import unanswered
from .ripples import UNCHANGED, showing

RECALLED = 2  # trips, in a recap


def where(history: History) -> Lines:
    if history.ended or history.closing:
        yield say("where.over" if history.ended else "where.epilogues")
        return
    if unanswered(history):
        yield say("where.jamie")
    elif history.setting_up and (history.titling or history.draft):
        yield say("where.regrets")
    elif history.setting_up:
        yield say("where.ready" if whole_table(history) else "where.scenes")
    elif history.travelling:
        key, jamie = "where.ripples" if history.trip.changed else "where.trip", history.trip.jamie
        target = called(history, history.trip.target)
        yield say(key, jamie=jamie.number, player=Seat(jamie.player), event=target)
    else:
        trips = capital(counted(len(history.trips), "trip"))
        yield say("where.between", trips=trips, paradox=history.paradox)
    if history.draft:
        yield say("where.draft", story=Story(history.draft.story))


def recap(history: History) -> Lines:
    if "machine" in history.described:
        yield say("about.machine", story=Story(history.described["machine"]))
    yield from (read_out(history, card) for card in history.timeline)
    yield from (_who(jamie) for jamie in history.jamies if not jamie.retired)
    for nth, trip in enumerate([trip for trip in history.trips if trip.ended][-RECALLED:]):
        key = "recap.then" if nth else "recap.lately"
        yield say(key, player=Seat(trip.jamie.player), event=called(history, trip.target))
        for ripple in trip.ripples.values():
            if ripple.roll and ripple.roll.outcome != UNCHANGED:
                yield say(f"recap.{ripple.roll.outcome}", event=capital(called(history, ripple.card)))


def timeline(history: History) -> Lines:
    yield from [_entry(history, card) for card in history.timeline] or [say("timeline.empty")]


def event(history: History, intent: Intent) -> Lines:
    card = _event_asked(history, intent)
    yield from (_entry(history, card), *details(card))


def versions(history: History, intent: Intent) -> Lines:
    card = _event_asked(history, intent)
    if not card.rewritten:
        yield say("timeline.never_changed", event=capital(called(history, card)))
    for story, primes in card.versions[:-1]:
        key = "timeline.then" if primes else "timeline.at_first"
        yield say(key, event=primed(history, card, primes), story=Story(story))
    yield say("timeline.now", story=Story(card.story))


def compare(history: History) -> Lines:
    if not (history.travelling and history.trip.untold):
        raise Refusal(say("refuse.compare"))
    for card in (history.trip.target, history.trip.ripple.card):
        yield say("timeline.short", event=capital(called(history, card)), story=Story(card.story))
        yield from details(card)


def _event_asked(history: History, intent: Intent) -> IndexCard:
    if intent.slots or not history.timeline:
        return event_meant(history, intent)
    if card := history.in_focus or (history.trip.target if history.trips else None):
        return card
    raise Refusal(say("refuse.it", event=called(history, history.timeline[0])))


def _entry(history: History, card: IndexCard) -> Line:
    return say("timeline.entry", number=card.number, event=primed(history, card), story=Story(card.story))


def titor(history: History) -> Lines:
    answers = [say(f"about.{question}", story=Story(story)) for question, story in history.described.items()]
    yield from answers or [say("about.nothing")]


def jamie(history: History, intent: Intent) -> Lines:
    yield _who(jamie_meant(history, intent))
    yield from regrets(history, intent)


def jamies(history: History) -> Lines:
    yield from map(_who, history.jamies) if history.jamies else [say("jamie.none")]


def sheet(history: History, intent: Intent, player: int) -> Lines:
    made = history.jamie_of(player)
    yield from jamie(history, intent) if made else [say("jamie.not_made", player=Seat(player))]


def regrets(history: History, intent: Intent) -> Lines:
    jamie = jamie_meant(history, intent)
    yield say("jamie.regret_count", jamie=jamie.number, regrets=counted(len(jamie.open_regrets), "regret"))
    for regret in jamie.open_regrets:
        yield say("timeline.short", event=capital(regret_name(history, regret)), story=Story(regret.story))


def _who(jamie: Jamie) -> Line:
    key = "jamie.who_retired" if jamie.retired else "jamie.who"
    return say(key, jamie=jamie.number, player=Seat(jamie.player), home=home(jamie))


def paradox(history: History) -> Lines:
    yield say("paradox.pool", dice=counted(history.paradox, "four-sided die", "four-sided dice"))


def dice(history: History) -> Iterable[Line]:
    """The latest trip's rolls, as far as they have been announced."""
    for trip in reversed(history.trips):
        rolled = [(ripple, ripple.roll) for ripple in trip.ripples.values() if ripple.roll]
        if rolls := [roll for ripple, roll in rolled if ripple not in trip.untold[1:] or not roll.d6]:
            return (_faces(history, roll) for roll in rolls)
    return [say("dice.none")]


def _faces(history: History, roll: RippleRolled) -> Line:
    name = capital(called(history, history.card(roll.number)))
    if not roll.d6:
        return say("dice.counts", event=name, showing=showing(roll.sixes, roll.ones), outcome=roll.outcome)
    d6, d4 = (listed(map(cardinal, sorted(faces, reverse=True))) for faces in (roll.d6, roll.d4))
    return say("dice.faces", event=name, d6=d6, d4=d4, outcome=roll.outcome)


def taken_back(move: str, step: Sequence[Event]) -> Line:
    keys = [] if move in ("skip", "end", "finish") else [f"undo.event.{fact.name}" for fact in step]
    return next((say(key) for key in (*keys, f"undo.{move}") if key in say), line("that answer"))

"""How events, Regrets and Jamies are named: by the box, and by a player."""

from facilitator.core import numbers
from facilitator.core.intents import Intent, Refusal
from facilitator.core.lines import Line, Lines, Seat, Story
from facilitator.core.years import ways_to_say

from . import years
from .cards import IndexCard, Jamie, Regret
from .data import say
from .history import History


def capital(words: str) -> str:
    """The words as the start of a sentence."""
    return words[:1].upper() + words[1:]


def called(history: History, card: IndexCard) -> str:
    """As in "twenty ten", or "the second twenty ten" when the year is not enough."""
    return _which(history, card) + numbers.year(card.year)


def primed(history: History, card: IndexCard, primes: int | None = None) -> str:
    return called(history, card) + years.spoken_primes(card.primes if primes is None else primes)


def in_print(history: History, card: IndexCard, primes: int = 0) -> str:
    return _which(history, card) + years.written(card.year, primes)


def aliases(history: History, card: IndexCard) -> list[str]:
    ways = ways_to_say(card.year) if card in history.timeline else []
    return [_which(history, card) + way for way in ways]


def _which(history: History, card: IndexCard) -> str:
    alike = [other for other in history.timeline if other.year == card.year]
    return f"the {numbers.ordinal(alike.index(card) + 1)} " if len(alike) > 1 else ""


def in_a_row(history: History, cards: list[IndexCard], joiner: str = "or") -> str:
    """With commas throughout, since years run together without them."""
    *others, last = (called(history, card) for card in cards)
    return f"{', '.join(others)}, {joiner} {last}" if others else last


def read_out(history: History, card: IndexCard) -> Line:
    return say("timeline.short", event=capital(primed(history, card)), story=Story(card.story))


def details(card: IndexCard) -> Lines:
    if card.details:
        yield say("timeline.details", story=Story(card.details))


def regret_name(history: History, regret: Regret) -> str:
    if regret.card:
        return primed(history, regret.card, regret.primes)
    return f"new regret {numbers.cardinal(history.new_regrets.index(regret.story) + 1)}"


def crossing_off(history: History, seat: int, card: IndexCard) -> str:
    """A phrase that works for this player's Jamie, whoever's turn it is."""
    return f"player {numbers.cardinal(seat)} crosses off {called(history, card)}"


def home(jamie: Jamie) -> str:
    return numbers.year(jamie.year) + years.spoken_primes(jamie.primes)


def event_meant(history: History, intent: Intent) -> IndexCard:
    """The one that the slots of `<event>` name."""
    if not history.timeline:
        raise Refusal(say("timeline.empty"))
    if "number" in intent.slots:
        found = [card for card in history.timeline if card.number == intent.number("number")]
    else:
        found = [card for card in history.timeline if years.could_mean(intent, card.year)]
    if "nth" in intent.slots:
        found = found[intent.number("nth") - 1 : intent.number("nth")]
    if len(found) > 1:
        raise Refusal(say("refuse.which", events=in_a_row(history, found)))
    if not found:
        raise Refusal(say("refuse.no_event", events=in_a_row(history, history.timeline)))
    return found[0]


def jamie_meant(history: History, intent: Intent) -> Jamie:
    """By number, by player, or else that of the player whose turn it is."""
    if not history.jamies:
        raise Refusal(say("jamie.none"))
    if "jamie" in intent.slots:
        if not 1 <= intent.number("jamie") <= len(history.jamies):
            raise Refusal(say("refuse.no_jamie", jamie=intent.number("jamie"), last=len(history.jamies)))
        return history.jamies[intent.number("jamie") - 1]
    if history.closing and "player" not in intent.slots:
        return history.closing
    seat = int(intent.slots.get("player", history.traveller))
    if jamie := history.jamie_of(seat):
        return jamie
    raise Refusal(say("jamie.not_made", player=Seat(seat)))

"""The ending, which everyone answers, and whatever the author has put round it."""

from dataclasses import replace

from facilitator.core.decks import Card
from facilitator.core.lines import Lines
from facilitator.core.phases import OVER, Doings, Move, Phase, Talk
from facilitator.core.text import stopped
from facilitator.games.kit import endings
from facilitator.games.kit.turns import TurnPassed, addressed, has_left, whole_table

from . import aloud, drawing, events
from .data import say
from .deal import Deal

ONWARD = (OVER, "last_word", "ending")

# For a deck whose author gave it none.
LOOKING_BACK = Card(
    "Think back over everything that was said. What will stay with you, and why?",
    example="the answer that made us all go quiet",
    answered_by="each",
)


def closing_cards(deal: Deal) -> list[Card]:
    deck = deal.deck
    if deck.ends_with == "last":
        _, last = drawing.shuffled(deal, len(deck.parts) - 1, 0)[-1]
        return [replace(deck.parts[-1].piles[0].cards[last], answered_by="each")]
    cards = list(deck.endings)
    if not any(card.answered_by for card in cards):
        return [LOOKING_BACK, *cards]
    return deal.table.chance.shuffled("endings", cards) if deck.ends_with == "one" else cards


def still_to_come(deal: Deal) -> list[tuple[int, Card]]:
    """Of several endings to choose from, another comes only in place of one that was dropped."""
    if deal.endings and deal.deck.ends_with == "one" and not deal.held.dropped:
        return []
    return list(enumerate(closing_cards(deal)))[deal.held.place + 1 if deal.endings else 0 :]


def go_on(deal: Deal, seat: int | None = None) -> Doings:
    to_read: list[Card] = []
    for place, card in still_to_come(deal):
        if card.answered_by:
            yield from aloud.in_a_row(deal, to_read)
            first = (seat or deal.next_seat) if card.answered_by == "each" else None
            yield events.EndingDrawn(first, card.text, card.heading, place)
            return
        to_read.append(card)
    yield from aloud.in_a_row(deal, to_read)
    yield endings.GameEnded()


def yet_to_answer(deal: Deal) -> list[int]:
    if whole_table(deal):
        return []
    return [
        seat for seat in deal.table.seats.round_from(deal.turn) if seat not in (*deal.held.had_it, deal.turn)
    ]


def next_answer(deal: Deal) -> Doings:
    waiting = yet_to_answer(deal)
    return [TurnPassed(waiting[0])] if waiting else go_on(deal)


def drop(deal: Deal) -> Doings:
    yield from (events.EndingDropped(), say("dropped"))
    yield from go_on(deal, deal.turn)


def ask(deal: Deal) -> Lines:
    card = deal.held.card
    if deal.held.had_it:
        yield say("card", player=addressed(deal), card=aloud.its_question(card))
        return
    if len(deal.endings) == 1:
        yield say("ending.here")
    yield aloud.whole(card)
    yield say("reading.decide") if whole_table(deal) else say("ending.each", player=addressed(deal))


def example(deal: Deal) -> Lines:
    own = closing_cards(deal)[deal.held.place].example
    yield say("for_example", example=stopped(own)) if own else say("example.ending")


def is_the_last_word(deal: Deal) -> bool:
    more = deal.stage != "ending" or yet_to_answer(deal)
    return not more and not any(card.answered_by for _, card in still_to_come(deal))


ENDING = Phase(
    "ending",
    when=lambda deal: deal.stage == "ending",
    asks=ask,
    moves={"next": Move(next_answer, to=ONWARD, offers="next", also=("pass",))},
    skip=Move(drop, to=ONWARD),
    adjust=Move(lambda deal: next_answer(deal) if has_left(deal) else (), to=ONWARD),
    end=endings.END_AT_ONCE,
    talk=lambda deal: Talk(aloud.whole(deal.held.card), deal.turn or None),
    commands={"example": example, "meaning": lambda deal: [say("meaning.ending")]},
)

# A phase of its own, so that the box knows that "next" would end the game, and does not act on a guess.
LAST_WORD = replace(
    ENDING,
    name="last_word",
    when=is_the_last_word,
    moves={"next": Move(go_on, to=OVER, offers="next", also=("pass",))},
)

FAREWELL = endings.over(say("ending.over"))

BY_AGREEMENT = Move(go_on, to=ONWARD)

"""From the welcome to the last prompt: instructions in order, then a card for each player in turn."""

from facilitator.core.intents import Offer, Offers, Refusal
from facilitator.core.lines import Lines, line
from facilitator.core.numbers import counted
from facilitator.core.phases import Doings, Move, Phase, Talk
from facilitator.core.text import stopped
from facilitator.games.kit.turns import TurnPassed, addressed, has_left

from . import aloud, drawing, ending, events
from .data import say
from .deal import Deal
from .lengths import plan, prompts_left

ONWARD = (*ending.ONWARD, "reading", "prompt")


def go_on(deal: Deal, seat: int | None = None) -> Doings:
    """To whatever the deck has next. `seat` draws it, if that is not to be the next player."""
    counts = plan(deal)
    for number in range(deal.at, len(counts)):
        part, used = deal.deck.parts[number], deal.used[number]
        if part.kind == "read" and used < part.size and any(counts[number:]):
            yield events.InstructionsRead(number, used, drawing.stretch(part, used))
            if not drawing.is_brief(part.piles[0].cards):
                return
            yield from aloud.in_a_row(deal, deal.being_read)
        for place in range(used, counts[number]):
            if picks := drawing.picks_for(deal, number, place):
                card = drawing.card_of(part, picks)
                yield events.PromptDrawn(
                    seat or deal.next_seat, card.text, card.heading, number, place, picks
                )
                return
    yield from ending.go_on(deal, seat)


def welcome(deal: Deal) -> Lines:
    yield say("welcome", cards=counted(prompts_left(deal), "card"))
    if not deal.deck.instructions:
        yield say("no_rules")
    if deal.table.options["length"] == "usual" and prompts_left(deal, "short") < prompts_left(deal):
        yield say("shorter")
    yield say("begin")


WELCOME = Phase(
    "welcome",
    asks=welcome,
    moves={"begin": Move(go_on, to=ONWARD, offers="begin", answer=True, also=("next",))},
    skip="begin",
)


def read_out(deal: Deal) -> Lines:
    yield from aloud.in_a_row(deal, deal.being_read)
    yield say("reading.decide" if deal.being_read[-1].answered_by else "reading.next")
    if deal.used[deal.at] < deal.part.size:
        yield say("reading.skip")


def deciding(deal: Deal) -> Talk | None:
    return Talk(aloud.whole(deal.being_read[-1])) if deal.being_read[-1].answered_by else None


def to_the_prompts(deal: Deal) -> Doings:
    parts = deal.deck.parts
    yield events.MovedTo(next((n for n in range(deal.at, len(parts)) if parts[n].kind != "read"), len(parts)))
    yield from go_on(deal)


def go_to(deal: Deal, chapter: int | None = None) -> Doings:
    if chapter is None:
        raise Refusal(say("refuse.chapter"))
    yield events.MovedTo(deal.deck.chapters[chapter][1])
    yield from go_on(deal)


def example_of_a_decision(deal: Deal) -> Lines:
    example = deal.being_read[-1].example
    yield say("for_example", example=stopped(example)) if example else say("example.reading")


READING = Phase(
    "reading",
    when=lambda deal: deal.stage == "reading",
    asks=read_out,
    moves={
        "next": Move(go_on, to=ONWARD, offers="next", answer=lambda deal: not deciding(deal)),
        "to_prompts": Move(
            to_the_prompts, ONWARD, offers="skip the instructions", aside=True, also=("begin",)
        ),
        "go_to": Move(go_to, to=ONWARD),
    },
    skip=Move(go_on, to=ONWARD),
    talk=deciding,
    commands={"example": example_of_a_decision},
)


def ask_prompt(deal: Deal) -> Lines:
    card, before = deal.held.card, deal.prompts[:-1]
    same = before and (before[-1].card.heading, before[-1].part) == (card.heading, deal.at)
    headed = not same or deal.part.kind == "rounds"
    yield say("card", player=addressed(deal), card=aloud.with_dice(deal, aloud.words_of(card, headed=headed)))
    hint = _hint(deal)
    if hint and all(deal.deck.parts[each.part].piles[each.picks[0][0]].hint != hint for each in before):
        yield line(stopped(hint))
    if card.back:
        yield say("hint.back")
    yield say("hint.roll" if deal.part.kind == "rolled" else "hint.turn")


def _hint(deal: Deal) -> str:
    return deal.part.piles[deal.held.picks[0][0]].hint


def next_turn(deal: Deal) -> Doings:
    yield from go_on(deal)
    every = deal.deck.remind_every
    if deal.stage == "prompt" and deal.deck.reminder and every and len(deal.prompts) % every == 0:
        yield line(stopped(deal.deck.reminder))


def pass_on(deal: Deal) -> Doings:
    """The next player gets the same card, and the same choices."""
    seat = deal.table.seats.after(deal.turn)
    if seat in (*deal.held.had_it, deal.turn):
        yield say("all_passed")
        yield from _drop(deal, seat)
    else:
        yield from (events.PromptPassed(seat), say("passed"))


def drop(deal: Deal) -> Doings:
    """It leaves the game, and the same player draws again."""
    yield say("dropped")
    yield from _drop(deal, deal.turn)


def _drop(deal: Deal, seat: int) -> Doings:
    """It still counts, unless it is one of a round's phases and its column has something else to offer."""
    gone = {each.card.text for each in deal.prompts if each.dropped} | {deal.held.card.text}
    pile = deal.part.piles[deal.held.picks[0][0]]
    yield events.PromptDropped(deal.part.kind == "rounds" and any(c.text not in gone for c in pile.cards))
    yield from go_on(deal, seat)


def reroll(deal: Deal, column: int | None = None) -> Doings:
    if deal.part.kind != "rolled":
        raise Refusal(say("refuse.reroll"))
    piles = deal.part.piles
    alike = [
        n
        for n, pile in enumerate(piles)
        if column in (None, n) or "" != pile.label == piles[column or 0].label
    ]
    picks = drawing.rerolled(deal, alike)
    yield events.PromptRerolled(drawing.card_of(deal.part, picks).text, picks)


def later_act(deal: Deal) -> bool:
    return any(plan(deal)[deal.at + 1 :])


def has_acts(deal: Deal) -> bool:
    return sum(part.kind != "read" for part in deal.deck.parts) > 1


def next_act(deal: Deal) -> Doings:
    if not has_acts(deal):
        raise Refusal(say("refuse.one_act"))
    yield events.MovedTo(deal.at + 1)
    yield from go_on(deal)


def rerolls(deal: Deal) -> Offers:
    if deal.part.kind == "rolled":
        yield Offer("reroll", "roll again")


def example_of_an_answer(deal: Deal) -> Lines:
    example = deal.held.card.example
    yield say("for_example", example=stopped(example)) if example else say("example.prompt")


PROMPT = Phase(
    "prompt",
    asks=ask_prompt,
    moves={
        "next": Move(next_turn, to=ONWARD, offers="next"),
        "pass": Move(pass_on, to=ONWARD, offers="pass"),
        "reroll": Move(reroll, offers=rerolls, aside=True),
        "next_act": Move(next_act, to=ONWARD, offers="next act", aside=True, offered=later_act),
        "go_to": Move(go_to, to=ONWARD),
    },
    skip=Move(drop, to=ONWARD),
    adjust=Move(lambda deal: [TurnPassed(deal.next_seat)] if has_left(deal) else ()),
    talk=lambda deal: Talk(aloud.whole(deal.held.card), deal.turn),
    commands={
        "example": example_of_an_answer,
        "meaning": lambda deal: [line(stopped(_hint(deal))) if _hint(deal) else say("meaning.prompt")],
    },
)

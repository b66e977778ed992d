"""Reading a card out. Its words go into a line as they are, and never through a template."""

import re
from collections.abc import Iterable

from facilitator.core.decks import Card
from facilitator.core.lines import Line, Lines, line
from facilitator.core.text import bare, stopped
from facilitator.games.kit.dice import own_dice

from .data import say
from .deal import Deal

_DICE = re.compile(r"(\()?\b([1-9]\d?)?d([1-9]\d{0,2})(?: ?[x\u00d7] ?(\d{1,4})| ?\+ ?(\d{1,3}))?\b(\))?")
_A_REMINDER = 25  # words


def words_of(card: Card, *, headed: bool = True) -> str:
    sentences = filter(None, [card.heading if headed else "", card.text])
    return " ".join(stopped(each[0].upper() + each[1:]) for each in sentences)


def whole(card: Card) -> Line:
    return line(words_of(card))


def in_a_row(deal: Deal, cards: Iterable[Card]) -> Lines:
    """A heading is not said twice running, and nor is the game's title."""
    heading, last_said = deal.deck.title, ""
    for card in cards:
        if said := words_of(card, headed=bare(card.heading) not in (bare(heading), bare(last_said))):
            yield line(said)
        heading, last_said = card.heading or heading, card.text


def its_question(card: Card) -> Line:
    """For those who have just heard the whole card."""
    text = words_of(card, headed=not card.text)
    sentences = re.split(r"(?<=[.!?]) ", text)
    first = next((at for at, each in enumerate(sentences) if each.endswith("?")), None)
    if first is None:
        return line(text if len(text.split()) <= _A_REMINDER else sentences[0])
    return line(" ".join(sentences[first:]))


def with_dice(deal: Deal, words: str) -> Line:
    """A card that calls for one roll gets it, since the table may have no dice, or no way to read them."""
    called = list(_DICE.finditer(words))
    if len(called) != 1 or own_dice(deal):
        return line(words)
    opens, count, sides, times, plus, closes = called[0].groups()
    rolls = (
        deal.table.chance.roll(f"dice {len(deal.prompts)}", n, int(sides)) for n in range(int(count or 1))
    )
    total = sum(rolls) * int(times or 1) + int(plus or 0)
    if opens and closes:
        return say(
            "dice.within", before=words[: called[0].start()], total=total, after=words[called[0].end() :]
        )
    return say("dice.after", card=words, total=total)

"""Making cards: their words, their limits, and who is meant to answer them."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from facilitator.core.decks import Card
from facilitator.core.errors import UserError
from facilitator.importing.decks.findings import Notes
from facilitator.importing.decks.limits import MAX_CARD, MAX_MARKUP
from facilitator.importing.decks.markup import joined, lines_of, spoken
from facilitator.importing.decks.screen_talk import ScreenTalk

_OPENS = r"(?:^|[.!:,] )(?:(?:now|then|finally|first|each of you|everyone) )?"
_ASKS = re.compile(
    rf"[?\uff1f]|{_OPENS}(?:describe|tell(?! me\b)|name|introduce|explain|narrate|share|say|recount|invent"
    r"|imagine|choose|decide|take turns)\b|^(?:what|who|why|how)\b",
    re.IGNORECASE,
)
_A_DECISION = re.compile(
    rf"{_OPENS}(?:choose|decide|define|name|pick|agree|assign|discuss|invent|introduce)\b|\btogether\b[^.]*\?",
    re.IGNORECASE,
)
_AS_ONE = re.compile(
    rf"\bas a (?:group|table)\b(?! of)|\b(?:decide|answer|agree) together\b|{_OPENS}together,", re.I
)
_FAREWELL = re.compile(
    r"(?:the end|credits|thanks|thank you|under the hood|licen[sc]e|about th\w+)\b\W*", re.I
)
_THANKS = re.compile(r"\bthanks?(?: you)? for playing\b|\bgame is over\b", re.IGNORECASE)
_NAME = r"[A-Z\u00c0-\u00de](?:\.|[\w'-]+)"
# "By" alone must be the whole line, or "By Friday you are gone" would have an author.
_AUTHOR = re.compile(
    r"(?i:(?:^|[.!] )(?:(?:a |this )?(?:\w+ )?game (?:is |was )?(?:designed |written )?"
    r"|designed |written )by "
    r"|^(?:created )?by (?=[^.!?]{3,60}$|(?:\S+ ){0,3}\S+\.$))"
    rf"({_NAME}(?:(?: and| &)? {_NAME})*)(?= of | for |[,.;]| ?\(|$)"
)


class CardMaker:
    def __init__(self, notes: Notes, options: Mapping[str, str] | None = None) -> None:
        self.notes = notes
        self._screen = ScreenTalk(options or {})

    def words(self, row: int, cell: str, *, prompt: bool = True) -> str:
        return self.checked(row, self.at_length(row, cell, prompt=prompt))

    def at_length(self, row: int, cell: str, *, prompt: bool) -> str:
        return " ".join(self.passages(row, cell, prompt=prompt, most=MAX_MARKUP))

    def passages(self, row: int, cell: str, *, prompt: bool = False, most: int = 400) -> list[str]:
        """A long text in pieces of about `most` characters, parted between its lines."""
        if not cell:
            return []
        lines = lines_of(self.checked(row, cell, MAX_MARKUP))
        heard = [self._screen.for_the_ear(line, prompt=prompt) for line in lines]
        if heard != lines:
            self.notes.leave_out("sentences about a screen, or reworded for voice", row)
        if re.search(r"<img\b|!\[", cell, re.IGNORECASE):
            self.notes.leave_out("pictures", row)
        pieces: list[list[str]] = []
        length = most
        for line in filter(None, heard):
            if length >= most:
                pieces.append([])
                length = 0
            pieces[-1].append(line)
            length += len(line)
        return list(map(joined, pieces))

    def card(self, row: int, text: str, heading: str = "", *, prompt: bool = True) -> Card | None:
        """None, and a note, for one with nothing to say."""
        card = Card(self.words(row, text, prompt=prompt), self.heading(row, heading))
        if not (card.text or card.heading):
            self.notes.leave_out("cards with no words", row)
            return None
        return Card(card.heading) if prompt and not card.text else card

    def heading(self, row: int, cell: str) -> str:
        return self.checked(row, spoken(self.checked(row, cell, MAX_MARKUP))) if cell else ""

    def checked(self, row: int, text: str, most: int = MAX_CARD) -> str:
        if len(text) > most:
            raise UserError(
                f"The card in {self.notes.unit} {row} is too long: it has {len(text):,} characters, and the "
                f"most is {MAX_CARD:,}, or {MAX_MARKUP:,} with markup. Split it in two."
            )
        return text


def asks(text: str) -> bool:
    return bool(_ASKS.search(text))


def as_instructions(cards: Iterable[Card]) -> list[Card]:
    """The box waits at one that has the table decide something."""
    return [
        replace(card, answered_by="all")
        if _A_DECISION.search(card.text) or _AS_ONE.search(card.text)
        else card
        for card in cards
    ]


def as_endings(cards: Sequence[Card], *, alternatives: bool = False) -> tuple[Card, ...]:
    """Everyone answers those that ask something, or else the last before the credits. The rest are read."""
    story = [card for card in cards if "?" in card.text or not _is_farewell(card)]
    asking = set(cards if alternatives else [card for card in story if asks(card.text)] or story[-1:])
    return tuple(
        replace(card, answered_by="all" if _AS_ONE.search(card.text) else "each") if card in asking else card
        for card in cards
    )


def _is_farewell(card: Card) -> bool:
    """A card headed The End may still be the last thing to answer."""
    if card.heading.lower() == "the end" and card.text:
        return bool(_THANKS.search(card.text))
    return bool(_FAREWELL.match(card.heading) or _THANKS.match(card.text) or _FAREWELL.fullmatch(card.text))


def author_in(texts: Iterable[str]) -> str:
    return next((found[1] for text in texts if (found := _AUTHOR.search(text))), "")


def without_by(byline: str) -> str:
    return re.sub(r"^(?:.{0,40}? )??by:? ", "", byline, flags=re.IGNORECASE).rstrip(".")

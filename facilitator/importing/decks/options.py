"""A Story Synth sheet's options and extensions. Those that nothing asks for are reported as left out."""

import math
import re
from collections.abc import Iterator
from dataclasses import replace

from facilitator.core.decks import Card, Deck
from facilitator.core.errors import UserError
from facilitator.importing.decks.cards import CardMaker, author_in, without_by
from facilitator.importing.decks.findings import Notes
from facilitator.importing.decks.sheet import Sheet

_ABOUT = 200  # characters, after which a blurb is cut at the end of a sentence
_PAGE = re.compile(r"(modal[a-z]+?|interrupt-\d+-)label")
# The box does these in its own way, whether or not a sheet asks.
_ALWAYS = re.compile(r"playerturnorder.*|shownextdeckbutton|lastcardlabel|interrupts|journalentries")


class Options:
    def __init__(self, sheet: Sheet, notes: Notes) -> None:
        self.maker = CardMaker(notes, {name: row[2] for name, row in sheet.settings.items()})
        self._sheet = sheet
        self._used: set[str] = set()

    def text(self, name: str) -> str:
        self._used.add(name.lower())
        return self._sheet.option(name)

    def row(self, name: str) -> int:
        return self._sheet.settings[name.lower()].number if self.text(name) else 0

    def number(self, name: str) -> float:
        try:
            number = float(self.text(name).replace(",", ".").replace("\u2212", "-") or 0)
        except ValueError:
            number = math.nan
        if not math.isfinite(number):
            raise self._mistake(name, "a number")
        return number

    def numbers(self, name: str) -> list[int]:
        """A spreadsheet set to French takes "3,5" for a number, and gives it back as 3.5."""
        if not re.fullmatch(r"(?:[0-9]{1,6}(?:[\s,;.]+|$))*", self.text(name)):
            raise self._mistake(name, "whole numbers with commas between")
        return list(map(int, re.findall(r"[0-9]+", self.text(name))))

    def rules(self) -> Iterator[Card]:
        for name in ("upperText", "lowerText"):
            passages = self.maker.passages(self.row(name), self.text(name))
            yield from (Card(self.maker.checked(self.row(name), passage)) for passage in passages)

    def chapters(self) -> dict[int, str]:
        """By the number of the deck that each begins with."""
        found = (re.fullmatch(r"(chapter-\d+-)label", name) for name in self._sheet.settings)
        return {
            int(self.number(f"{each[1]}deckNumber")): self._words(each[0])
            for each in found
            if each and self.text(f"{each[1]}deckNumber")
        }

    def applied_to(self, deck: Deck) -> Deck:
        blurb = self.maker.passages(self.row("gameBlurb"), self.text("gameBlurb"), most=1)
        told = (card for part in deck.parts if part.kind == "read" for card in part.piles[0].cards)
        credits = [*blurb, *(card.text for card in (*reversed(deck.endings), *told))]
        deck = replace(
            deck,
            title=self._words("gameTitle"),
            author=without_by(self._words("byline")) or author_in(credits),
            about=_in_brief(blurb),
            licence=self._words("license"),
            reminder=self._words("lastCardReminderText"),
            remind_every=max(0, int(self.number("lastCardReminderFrequency"))),
            pages=tuple(page for page in self._pages() if page.text and page.heading),
        )
        for name, row in self._sheet.settings.items():
            if name not in self._used and not _ALWAYS.fullmatch(name):
                self.maker.notes.leave_out(
                    f"{row[0].lower()}s that are for a screen, or unknown", row[1][:40]
                )
        return deck

    def _pages(self) -> Iterator[Card]:
        for found in filter(None, map(_PAGE.fullmatch, self._sheet.settings)):
            yield Card(self._at_length(f"{found[1]}text"), self._words(found[0]))
        yield Card(self._at_length("staticBoxContent"), "the reference")
        yield Card(self._at_length("safetyCardText"), "the safety card")

    def _words(self, name: str) -> str:
        return self.maker.words(self.row(name), self.text(name), prompt=False)

    def _at_length(self, name: str) -> str:
        return self.maker.at_length(self.row(name), self.text(name), prompt=False)

    def _mistake(self, name: str, wanted: str) -> UserError:
        return UserError(f'In row {self.row(name)}, {name} should be {wanted}, not "{self.text(name)[:40]}".')


def _in_brief(lines: list[str]) -> str:
    """The first whole sentences of a blurb, which its headings and its byline are not."""
    about = ""
    for line in (line for line in lines if len(line.split()) > 4 and not author_in([line])):
        for sentence in re.split(r"(?<=[.!?]) ", line):
            if len(about) + len(sentence) > (_ABOUT if about else 2 * _ABOUT):
                return about
            about = f"{about} {sentence}".strip()
        return about
    return about

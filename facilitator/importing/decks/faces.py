"""The cards of a Story Synth sheet that take a whole row each, with their backs and examples."""

from collections.abc import Iterable

from facilitator.core.decks import Card
from facilitator.importing.decks.cards import as_instructions
from facilitator.importing.decks.options import Options
from facilitator.importing.decks.rows import Row
from facilitator.importing.decks.sheet import FIRST_COLUMN, Sheet


class Faces:
    def __init__(self, sheet: Sheet, options: Options) -> None:
        names = sheet.header.names
        self._sheet, self._options, self._maker = sheet, options, options.maker
        self._headed = not options.text("hideHeadersOnCards")
        self._extras = {"example": names.index("example")} if "example" in names[FIRST_COLUMN:] else {}
        if options.text("reversableCards"):
            self._extras["back"] = FIRST_COLUMN

    def opening(self) -> list[Card]:
        rows = self._sheet.numbered(0)
        if rows and self._sheet.option("coverImage") and not self._options.text("noCoverImageInSession"):
            self._maker.notes.leave_out("the card that the cover picture hides", rows.pop(0).number)
        return as_instructions([*self._options.rules(), *self.of(rows, prompt=False)])

    def of(self, rows: Iterable[Row], *, prompt: bool) -> list[Card]:
        cards = []
        for row in rows:
            if any(row[at] for at in range(FIRST_COLUMN, len(row.cells)) if at not in self._extras.values()):
                self._maker.notes.leave_out("text to the right of the card", row.number)
            heading = row[1] if self._headed or not row[2] else ""
            if card := self._maker.card(row.number, row[2], heading, prompt=prompt):
                more = {name: self._maker.words(row.number, row[at]) for name, at in self._extras.items()}
                cards.append(Card(card.text, card.heading, more.get("back", ""), more.get("example", "")))
        return cards

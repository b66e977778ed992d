"""The Ground Itself as the table, the page and the journal see it."""

from collections.abc import Iterator
from typing import Any, Self

from facilitator.core.events import Event
from facilitator.core.game import Book
from facilitator.core.lines import Script
from facilitator.core.numbers import cardinal, ordinal
from facilitator.core.phrases import Phrases
from facilitator.core.views import Keepsake, Passage, Picture
from facilitator.games.ground_itself import book, views
from facilitator.games.ground_itself.events import EVENTS
from facilitator.games.ground_itself.phases import PHASES
from facilitator.games.ground_itself.telling import Telling


class GroundItself(Telling):
    id = "ground-itself"
    title = "The Ground Itself"
    credit = "by Everest Pipkin"
    names = ("the ground itself", "ground itself", "the ground")
    players = range(2, 6)
    events = EVENTS
    phases = PHASES
    phrases = Phrases.load(__package__)
    script = Script(__package__)

    def state(self) -> dict[str, Any]:
        return {"tens": self.tens}

    def keepsakes(self) -> Iterator[Keepsake]:
        if self.summary:
            yield Keepsake("the summary", (self.summary,), ("the place", "the setting"))
        named = [(number, cycle.name) for number, cycle in enumerate(self.cycles, 1) if cycle.name]
        for number, story in named:
            latest = ("the name", "the place's name") if number == named[-1][0] else ()
            aliases = (f"the {ordinal(number)} cycle's name", *latest)
            yield Keepsake(f"the name from cycle {cardinal(number)}", (story,), aliases)

    def picture(self) -> Picture:
        return views.picture(self)

    def chronicle(self, event: Event, outcome: Self) -> Iterator[Passage]:
        return views.chronicle(self, event, outcome)

    @classmethod
    def read_book(cls, text: str) -> Book:
        return book.read(text)

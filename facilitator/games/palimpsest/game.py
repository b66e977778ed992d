"""Palimpsest as the table, the page and the journal see it."""

from collections.abc import Iterator, Mapping
from typing import Any, Self

from facilitator.core.events import Event
from facilitator.core.lines import Script
from facilitator.core.numbers import cardinal
from facilitator.core.phrases import Choices, Phrases
from facilitator.core.views import Keepsake, Passage, Picture
from facilitator.games.palimpsest import views
from facilitator.games.palimpsest.characters import cast_id, plain_name
from facilitator.games.palimpsest.events import EVENTS
from facilitator.games.palimpsest.phases import PHASES
from facilitator.games.palimpsest.questions import Answering
from facilitator.games.palimpsest.stack import OPENING


class Palimpsest(Answering):
    id = "palimpsest"
    title = "Palimpsest"
    credit = "by Paul Beakley"
    names = ("palimpsest", "the park", "the park game")
    players = range(3, 4)
    events = EVENTS
    phases = PHASES
    phrases = Phrases.load(__package__)
    script = Script(__package__)
    preset = OPENING

    def state(self) -> dict[str, Any]:
        seats = [self.seat_of[character] for character in self.order]
        return {
            "disruption": self.disruption,
            "order": [self.seats[seat].name for seat in seats if seat <= len(self.seats)],
            "stack": [{"number": card.number, "face_up": card.face_up} for card in self.stack],
        }

    def lists(self) -> Mapping[str, Choices]:
        # A few more than there are, so that a slip is corrected.
        people = map(cast_id, range(3, (len(self.cast) // 5 + 2) * 5))
        return {"target": {**self.phrases.lists["target"], **{p: [plain_name(p)] for p in people}}}

    def keepsakes(self) -> Iterator[Keepsake]:
        # Ahead of the cards, which hold them too, so that "play it back" finds the inference alone.
        for number, story in enumerate(sorted(s for card in self.stack for s in card.context), 1):
            yield Keepsake(f"inference {cardinal(number)}", (story,))
        for card in self.stack:
            if stories := (*card.context, *card.versions):
                landmarks = tuple(self.phrases.lists["landmark"].get(card.number, ()))
                yield Keepsake(f"card {cardinal(card.number)}", stories, landmarks, card.number)
        for number, story in enumerate(self.facts, 1):
            yield Keepsake(f"fact {cardinal(number)}", (story,))
        for number, story in enumerate(self.prologue, 1):
            yield Keepsake(f"prologue line {cardinal(number)}", (story,))
        for person, known in self.cast.items():
            if known.name:
                yield Keepsake(f"{plain_name(person)}'s name", (known.name,), (plain_name(person),))

    def picture(self) -> Picture:
        return views.picture(self)

    def chronicle(self, event: Event, outcome: Self) -> Iterator[Passage]:
        return views.chronicle(self, event, outcome)

    def afterword(self) -> Iterator[Passage]:
        return views.afterword(self)

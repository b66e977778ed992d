"""Timelines as the table, the page and the journal see it."""

from collections.abc import Iterator
from typing import Any, Self

from facilitator.core.events import Event
from facilitator.core.lines import Script
from facilitator.core.numbers import cardinal
from facilitator.core.phrases import Phrases
from facilitator.core.views import Keepsake, Passage, Picture
from facilitator.games.timelines import views
from facilitator.games.timelines.cards import Scene
from facilitator.games.timelines.events import EVENTS
from facilitator.games.timelines.phases import PHASES
from facilitator.games.timelines.telling import Telling

_ANSWER_NAMES = {
    "age": "Jamie's age",
    "gender": "Jamie's gender",
    "machine": "the time machine",
    "invention": "the invention",
    "skills": "Jamie's skills",
}


class Timelines(Telling):
    id = "timelines"
    title = "Timelines"
    credit = "a game of time travel and regret"
    names = ("timelines", "time lines", "timeline")
    players = range(3, 6)
    events = EVENTS
    phases = PHASES
    phrases = Phrases.load(__package__)
    script = Script(__package__)

    def state(self) -> dict[str, Any]:
        timeline = [{"year": scene.year, "primes": scene.primes} for scene in self.timeline]
        return {"paradox_dice": self.paradox, "timeline": timeline}

    def keepsakes(self) -> Iterator[Keepsake]:
        for number, (question, story) in enumerate(self.described.items(), 1):
            yield Keepsake(_ANSWER_NAMES[question], (story,), (f"answer {cardinal(number)}",))
        for scene in self.scenes:
            yield from self._keepsakes_of(scene)
        for story in self.new_regrets:
            yield Keepsake(self.own_regret_name(story), (story,))
        for jamie in self.jamies:
            if jamie.epilogue:
                which = cardinal(jamie.number)
                yield Keepsake(f"epilogue {which}", (jamie.epilogue,), (f"jamie {which}'s epilogue",))

    def _keepsakes_of(self, scene: Scene) -> Iterator[Keepsake]:
        """The details come first, so that "that" finds them alone. Erasing the event erases them too."""
        label, aliases = f"event {cardinal(scene.number)}", self.aliases(scene)
        details = (scene.details,) if scene.details else ()
        if details:
            others = tuple(f"the details of {alias}" for alias in aliases)
            yield Keepsake(f"the details of {label}", details, others)
        yield Keepsake(label, (*details, *(version.story for version in scene.versions)), tuple(aliases))

    def picture(self) -> Picture:
        return views.picture(self)

    def chronicle(self, event: Event, outcome: Self) -> Iterator[Passage]:
        return views.chronicle(self, event)

    def afterword(self) -> Iterator[Passage]:
        return views.afterword(self)

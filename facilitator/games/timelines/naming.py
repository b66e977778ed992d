"""How an event is named: by the box, and by a player."""

from facilitator.core import numbers
from facilitator.core.intents import Intent, Refusal
from facilitator.games.timelines import years
from facilitator.games.timelines.cards import Scene
from facilitator.games.timelines.history import History


def opening(words: str) -> str:
    """The words as the start of a sentence."""
    return words[:1].upper() + words[1:]


class Naming(History):
    def called(self, scene: Scene) -> str:
        """As in "twenty ten", or "the second twenty ten" when the year is not enough."""
        return self._which(scene) + numbers.year(scene.year)

    def primed(self, scene: Scene, primes: int | None = None) -> str:
        return self.called(scene) + years.spoken_primes(scene.primes if primes is None else primes)

    def in_print(self, scene: Scene, primes: int = 0) -> str:
        return self._which(scene) + years.written(scene.year, primes)

    def aliases(self, scene: Scene) -> list[str]:
        if scene not in self.timeline:
            return []
        return [self._which(scene) + way for way in years.ways_to_say(scene.year)]

    def own_regret_name(self, story: int) -> str:
        return f"new regret {numbers.cardinal(self.new_regrets.index(story) + 1)}"

    def _which(self, scene: Scene) -> str:
        alike = [other for other in self.timeline if other.year == scene.year]
        return f"the {numbers.ordinal(alike.index(scene) + 1)} " if len(alike) > 1 else ""

    def meant(self, intent: Intent) -> Scene:
        """The event of the timeline that the slots of the `event` rule name."""
        if not self.timeline:
            raise Refusal(self.script("timeline.empty"))
        if "number" in intent.slots:
            found = [scene for scene in self.timeline if scene.number == intent.number("number")]
        else:
            found = [scene for scene in self.timeline if years.could_mean(intent, scene.year)]
        if "nth" in intent.slots:
            found = found[intent.number("nth") - 1 : intent.number("nth")]
        if len(found) > 1:
            raise Refusal(self.script("refuse.which", events=self.in_a_row(found)))
        if not found:
            raise Refusal(self.script("refuse.no_event", events=self.in_a_row(self.timeline)))
        return found[0]

    def in_a_row(self, scenes: list[Scene], joiner: str = "or") -> str:
        """With commas throughout, since years run together without them."""
        *others, last = map(self.called, scenes)
        return f"{', '.join(others)}, {joiner} {last}" if others else last

    def year_given(self, intent: Intent) -> int:
        year = years.heard(intent)
        if year is None:
            raise Refusal(self.script("refuse.unclear_year"))
        if year not in years.YEARS:
            raise Refusal(self.script("refuse.far_year"))
        return year

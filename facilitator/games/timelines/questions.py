"""Answers that change nothing: all that a sighted table would read off its cards."""

from collections.abc import Iterator

from facilitator.core.intents import Intent, Refusal
from facilitator.core.lines import Line, Seat, Story, listed
from facilitator.core.numbers import cardinal, counted, year
from facilitator.games.timelines import years
from facilitator.games.timelines.cards import Jamie, Regret, Scene
from facilitator.games.timelines.events import RippleRolled
from facilitator.games.timelines.naming import opening
from facilitator.games.timelines.offers import Offering

Lines = Iterator[Line]


def showing(roll: RippleRolled) -> str:
    """As in "two sixes and a single one"."""
    sixes = counted(roll.sixes, "six", "sixes")
    ones = "a single one" if roll.ones == 1 else counted(roll.ones, "one")
    if roll.sixes and roll.ones:
        return f"{sixes} and {ones}"
    if roll.sixes or roll.ones:
        return sixes if roll.sixes else ones
    return "no sixes or ones"


def home(jamie: Jamie) -> str:
    return year(jamie.year) + years.spoken_primes(jamie.primes)


class Questions(Offering):
    def ask_timeline(self, intent: Intent) -> Lines:
        if not self.timeline:
            yield self.script("timeline.empty")
        yield from map(self.entry, self.timeline)

    def entry(self, scene: Scene) -> Line:
        return self.script(
            "timeline.entry", number=scene.number, event=self.primed(scene), story=Story(scene.story)
        )

    def ask_event(self, intent: Intent) -> Lines:
        scene = self._event_asked(intent)
        yield self.entry(scene)
        yield from self._details(scene)

    def ask_versions(self, intent: Intent) -> Lines:
        scene = self._event_asked(intent)
        if len(scene.versions) == 1:
            yield self.script("timeline.never_changed", event=opening(self.called(scene)))
        for version in scene.versions[:-1]:
            key = "timeline.then" if version.primes else "timeline.at_first"
            yield self.script(key, event=self.primed(scene, version.primes), story=Story(version.story))
        yield self.script("timeline.now", story=Story(scene.story))

    def _event_asked(self, intent: Intent) -> Scene:
        if intent.slots or not self.timeline:
            return self.meant(intent)
        if scene := self.in_focus or (self.trip.target if self.trips else None):
            return scene
        raise Refusal(self.script("refuse.it", event=self.called(self.timeline[0])))

    def ask_compare(self, intent: Intent) -> Lines:
        later = self.in_focus
        if not self.travelling or later is None or later is self.trip.target:
            raise Refusal(self.script("refuse.compare"))
        for scene in (self.trip.target, later):
            yield self.script("timeline.short", event=opening(self.called(scene)), story=Story(scene.story))
            yield from self._details(scene)

    def _details(self, scene: Scene) -> Lines:
        if scene.details:
            yield self.script("timeline.details", story=Story(scene.details))

    def ask_titor(self, intent: Intent) -> Lines:
        if not self.described:
            yield self.script("about.nothing")
        for question, story in self.described.items():
            yield self.script(f"about.{question}", story=Story(story))

    def ask_jamie(self, intent: Intent) -> Lines:
        yield from self._card(self.jamie_meant(intent))

    def ask_jamies(self, intent: Intent) -> Lines:
        if not self.jamies:
            yield self.script("jamie.none")
        yield from map(self.who, self.jamies)

    def ask_regrets(self, intent: Intent) -> Lines:
        yield from self._regrets(self.jamie_meant(intent))

    def sheet(self, seat: int) -> Lines:
        if jamie := self.jamie_of(seat):
            yield from self._card(jamie)
        else:
            yield self.script("jamie.not_made", player=Seat(seat))

    def who(self, jamie: Jamie) -> Line:
        key = "jamie.who_retired" if jamie.retired else "jamie.who"
        return self.script(key, jamie=jamie.number, player=Seat(jamie.player), home=home(jamie))

    def _card(self, jamie: Jamie) -> Lines:
        yield self.who(jamie)
        yield from self._regrets(jamie)

    def _regrets(self, jamie: Jamie) -> Lines:
        count = counted(len(jamie.open_regrets), "regret")
        yield self.script("jamie.regret_count", jamie=jamie.number, regrets=count)
        for regret in jamie.open_regrets:
            name = opening(self.regret_name(regret))
            yield self.script("timeline.short", event=name, story=Story(regret.story))

    def regret_name(self, regret: Regret) -> str:
        if regret.scene:
            return self.primed(regret.scene, regret.primes)
        return self.own_regret_name(regret.story)

    def ask_paradox(self, intent: Intent) -> Lines:
        yield self.script("paradox.pool", dice=counted(self.paradox, "four-sided die", "four-sided dice"))

    def ask_dice(self, intent: Intent) -> Lines:
        """The latest trip's rolls, as far as they have been announced."""
        for trip in reversed(self.trips):
            announced = [r for r in trip.ripples if r.told or r is self.untold or (r.roll and not r.roll.d6)]
            if rolls := [ripple.roll for ripple in announced if ripple.roll]:
                yield from map(self._faces, rolls)
                return
        yield self.script("dice.none")

    def _faces(self, roll: RippleRolled) -> Line:
        event = opening(self.called(self.scene(roll.number)))
        if not roll.d6:
            return self.script("dice.counts", event=event, showing=showing(roll), outcome=roll.outcome)
        d6, d4 = (listed(map(cardinal, sorted(faces, reverse=True))) for faces in (roll.d6, roll.d4))
        return self.script("dice.faces", event=event, d6=d6, d4=d4, outcome=roll.outcome)

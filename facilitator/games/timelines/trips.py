"""Deciding, on a trip: the change, the links, the dice and the telling of each ripple."""

from facilitator.core.intents import Intent, Refusal
from facilitator.core.numbers import counted
from facilitator.games.timelines import events, ripples
from facilitator.games.timelines.cards import Ripple
from facilitator.games.timelines.ripples import MOST_SHARED, UNCHANGED
from facilitator.games.timelines.turns import Events, Turns

Faces = tuple[int, ...]


class Trips(Turns):
    def on_travel(self, intent: Intent) -> Events:
        scene = self.meant(intent)
        yield events.TripBegun(self.timeline.index(scene), scene.number, self.jamie.number, self.traveller)

    def change_target(self, story: int | None) -> Events:
        yield self._rewritten(self.trip.target.number, story, self.player)
        yield from self.ripple_on()

    def on_links(self, intent: Intent) -> Events:
        if "unlinked" in intent.slots:
            return self.link(0, False)
        shared = intent.number("shared") if "shared" in intent.slots else None
        if shared is not None and shared > MOST_SHARED:
            raise Refusal(self.script("refuse.shared", most=MOST_SHARED))
        return self.link(shared, intent.word("tie") == "strong" if "tie" in intent.slots else None)

    def link(self, shared: int | None, strong: bool | None) -> Events:
        """What is left unsaid is taken from what is known, or else asked for."""
        assert self.unlinked
        known = self.remembered.links if self.remembered else self.half_given
        shared = known.shared if shared is None else shared
        strong = known.strong if strong is None else strong
        if shared is None or strong is None:
            yield events.LinksHalfGiven(shared, strong)
            return
        yield events.LinksGiven(self.unlinked.scene.number, shared, strong)
        yield from self.ripple_on()

    def on_same_links(self, intent: Intent) -> Events:
        return self.link(None, None)

    def on_all_same(self, intent: Intent) -> Events:
        yield from self._recall_links(even_if_rewritten=True)
        yield from self.ripple_on()

    def _recall_links(self, even_if_rewritten: bool) -> Events:
        target = self.trip.target
        for ripple in self.trip.ripples:
            known = self.known_links.get((target, ripple.scene))
            if known is None or ripple.links or ripple.skipped:
                continue
            if even_if_rewritten or known.stories == (target.story, ripple.scene.story):
                yield events.LinksGiven(ripple.scene.number, *known.links)

    def on_roll(self, intent: Intent) -> Events:
        assert self.unrolled
        yield self._rolled_by_the_box(self.unrolled)
        yield from self.ripple_on()

    def on_report(self, intent: Intent) -> Events:
        ripple = self.unrolled
        assert ripple and ripple.links
        sixes, ones = (int(intent.slots.get(slot, 0)) for slot in ("sixes", "ones"))
        d6 = ripple.links.d6
        if sixes > d6:
            raise Refusal(self.script("refuse.sixes", most=counted(d6, "six", "sixes")))
        if sixes + ones > d6 + self.paradox:
            raise Refusal(self.script("refuse.dice", dice=d6 + self.paradox))
        yield self._rolled(ripple, sixes, ones)
        yield from self.ripple_on()

    def _rolled_by_the_box(self, ripple: Ripple) -> events.RippleRolled:
        assert ripple.links
        d6, d4 = self._throw(ripple, ripple.links.d6, sides=6), self._throw(ripple, self.paradox, sides=4)
        return self._rolled(ripple, *ripples.tally(d6, d4), d6, d4)

    def _throw(self, ripple: Ripple, dice: int, sides: int) -> Faces:
        purpose = f"trip {len(self.trips)} event {ripple.scene.number} d{sides}"
        return tuple(self.chance.roll(purpose, die, sides) for die in range(dice))

    def _rolled(
        self, ripple: Ripple, sixes: int, ones: int, d6: Faces = (), d4: Faces = ()
    ) -> events.RippleRolled:
        assert ripple.links
        outcome = ripples.outcome(sixes, ones)
        narrator = self.narrator(outcome)
        return events.RippleRolled(ripple.scene.number, *ripple.links, sixes, ones, outcome, narrator, d6, d4)

    def skip_roll(self) -> Events:
        ripple = self.unlinked or self.unrolled
        assert ripple
        yield events.RippleSkipped(ripple.scene.number)
        yield from self.ripple_on()

    def tell_ripple(self, story: int | None) -> Events:
        assert self.untold and self.untold.roll
        narrator = self.narrator(self.untold.roll.outcome) or self.player
        yield self._rewritten(self.untold.scene.number, story, narrator)
        yield from self.ripple_on()

    @staticmethod
    def _rewritten(number: int, story: int | None, seat: int) -> events.EventRewritten | events.EventHeld:
        return events.EventRewritten(number, story, seat) if story else events.EventHeld(number, skipped=True)

    def ripple_on(self) -> Events:
        """Do all that needs no word from the table."""
        yield from self._recall_links(even_if_rewritten=False)
        if self.unlinked or (self.unrolled and self.own_dice):
            return
        while ripple := self.unrolled:
            yield self._rolled_by_the_box(ripple)
        while ripple := self.untold:
            if ripple.roll and ripple.roll.outcome != UNCHANGED:
                return
            yield events.EventHeld(ripple.scene.number, ripple.skipped)
        yield events.TripEnded(self.paradox + 1)
        yield from self.next_turn()

    def cut_trip_short(self) -> Events:
        """Once the past has changed, the primes and the Paradox are owed."""
        if not self.trip.changed:
            yield events.TripAbandoned()
            return
        while ripple := self.untold:
            yield events.EventHeld(ripple.scene.number, skipped=True)
        yield events.TripEnded(self.paradox + 1)

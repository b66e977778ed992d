"""Deciding, between trips: whose turn it is, the Jamies and their Regrets, and the ending."""

from collections.abc import Iterator

from facilitator.core.events import Event
from facilitator.core.intents import Intent, Refusal
from facilitator.core.lines import Seat
from facilitator.games.timelines import events
from facilitator.games.timelines.cards import Jamie
from facilitator.games.timelines.naming import Naming

Events = Iterator[Event]


class Turns(Naming):
    def on_first(self, intent: Intent) -> Events:
        seat = intent.number("player")
        if not self.seats.plays(seat):
            raise Refusal(self.script("refuse.away", player=Seat(seat)))
        yield events.TurnPassed(seat)

    def next_turn(self) -> Events:
        seat = self.seats.after(self.traveller)
        yield events.RoundEnded(self.rounds + 1) if seat in self.had_turn else events.TurnPassed(seat)

    def back_to_the_turn(self) -> Events:
        """After an added scene or regret, during which the traveller may have left, or come back."""
        if not self.seats.plays(self.traveller):
            yield from self.next_turn()
        elif self.turn != self.traveller:
            yield events.FloorGiven(self.traveller)

    def on_another_round(self, intent: Intent) -> Events:
        yield from self.next_turn()

    def make_jamie(self, year: int) -> Events:
        lived = [scene for scene in self.timeline if scene.year <= year]
        primes = lived[-1].primes if lived else 0
        regrets = tuple(scene.number for scene in lived if scene.regret)
        yield events.JamieMade(len(self.jamies) + 1, self.traveller, year, primes, regrets)

    def on_keep(self, intent: Intent) -> Events:
        self._require_own(intent)
        yield events.JamieKept()

    on_none_resolved = on_keep

    def on_retire(self, intent: Intent) -> Events:
        self._require_own(intent)
        yield events.JamieRetired(self.jamie.number)

    def _require_own(self, intent: Intent) -> None:
        if intent.slots.get("jamie", self.jamie.number) != self.jamie.number:
            raise Refusal(
                self.script("refuse.not_yours", player=Seat(self.traveller), jamie=self.jamie.number)
            )

    def jamie_meant(self, intent: Intent) -> Jamie:
        """By number, by player, or else that of the player whose turn it is."""
        if not self.jamies:
            raise Refusal(self.script("jamie.none"))
        if "jamie" in intent.slots:
            if not 1 <= intent.number("jamie") <= len(self.jamies):
                raise Refusal(
                    self.script("refuse.no_jamie", jamie=intent.number("jamie"), last=len(self.jamies))
                )
            return self.jamies[intent.number("jamie") - 1]
        if self.closing and "player" not in intent.slots:
            return self.closing
        seat = int(intent.slots.get("player", self.traveller))
        if jamie := self.jamie_of(seat):
            return jamie
        raise Refusal(self.script("jamie.not_made", player=Seat(seat)))

    def on_cross_off(self, intent: Intent) -> Events:
        jamie = self.jamie_meant(intent)
        if "own" in intent.slots:
            own = dict(enumerate(self.new_regrets, 1)).get(intent.number("own"))
            found = [regret for regret in jamie.open_regrets if regret.story == own]
        else:
            scene = self.meant(intent)
            found = [regret for regret in jamie.open_regrets if regret.scene is scene]
        if not found:
            raise Refusal(self.script("refuse.not_regretted", jamie=jamie.number))
        yield events.RegretResolved(jamie.number, jamie.regrets.index(found[0]))

    def on_regret(self, intent: Intent) -> Events:
        jamie, scene = self.jamie_meant(intent), self.meant(intent)
        if any(regret.scene is scene and regret.story == scene.story for regret in jamie.open_regrets):
            raise Refusal(self.script("refuse.regretted", jamie=jamie.number))
        yield events.RegretAdded(jamie.number, number=scene.number)

    def next_epilogue(self) -> Events:
        jamie = next((jamie for jamie in self.jamies if jamie.epilogue is None), None)
        yield events.EpilogueAsked(jamie.number, self.present(jamie.player)) if jamie else events.GameEnded()

    def on_finish(self, intent: Intent) -> Events:
        yield from self.next_epilogue()

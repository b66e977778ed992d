"""The legal moves as phrases that are ready to say, and which of them answer the box's question."""

from collections.abc import Iterable, Iterator

from facilitator.core import numbers
from facilitator.core.intents import Offer
from facilitator.games.timelines.history import MOST_EVENTS
from facilitator.games.timelines.rules import Rules

Offers = Iterator[str | Offer]

EXAMPLE_YEARS = ("nineteen ninety nine", "two thousand and four", "twenty ten", "twenty twenty five")

_ANSWERS = {
    "welcome": ("begin",),
    "year": ("year",),
    "year_check": ("yes", "no", "year"),
    "same_year": ("order",),
    "first_player": ("first",),
    "home_year": ("year",),
    "keep_or_retire": ("keep", "retire"),
    "resolving": ("none_resolved", "no", "cross_off"),
    "destination": ("travel",),
    "links": ("links",),
    "old_links": ("same_links", "all_same", "yes", "no", "links"),
    "link_strength": ("links", "yes", "no"),
    "own_dice": ("report",),
    "round_over": ("another_round", "finish"),
}


class Offering(Rules):
    def answers(self) -> Iterable[str]:
        return _ANSWERS.get(self.phase, ())

    def offer_next(self) -> Offers:
        if self.phase in ("scene", "trip_scene"):
            yield "the scene is over"

    def offer_yes(self) -> Offers:
        if self.phase == "year_check":
            yield "correct"

    def offer_no(self) -> Offers:
        if self.phase == "year_check":
            yield "wrong year"

    def offer_year(self) -> Offers:
        if self.phase == "home_year" and self.timeline:
            lived = dict.fromkeys(scene.year for scene in self.timeline)
            yield from (f"from {numbers.year(year)}" for year in lived)
        elif self.phase != "year_check":
            yield from EXAMPLE_YEARS

    def offer_order(self) -> Offers:
        yield from ("before it", "after it")

    def offer_first(self) -> Offers:
        yield from (f"player {numbers.cardinal(seat)} goes first" for seat in self.seats.round_from(0))

    def offer_retire(self) -> Offers:
        yield Offer("retire", "retire this Jamie", aside=self.phase != "keep_or_retire")

    def offer_travel(self) -> Offers:
        for scene in self.timeline:
            yield Offer("travel", f"travel to {self.called(scene)}", aside=self.phase != "destination")

    def offer_add_scene(self) -> Offers:
        if len(self.timeline) < MOST_EVENTS:
            yield Offer("add_scene", "add a scene", aside=self.phase != "destination")

    def offer_cross_off(self) -> Offers:
        if self.round_over or self.needs_jamie:
            return
        names = [
            self.called(regret.scene) if regret.scene else self.own_regret_name(regret.story)
            for regret in self.jamie.open_regrets
        ]
        for name in dict.fromkeys(names):
            yield Offer("cross_off", f"cross off {name}", aside=self.phase != "resolving")

    def offer_regret(self) -> Offers:
        if self.round_over or self.needs_jamie:
            return
        regretted = {regret.story for regret in self.jamie.open_regrets}
        for scene in self.timeline:
            if scene.story not in regretted:
                yield Offer("regret", f"I regret {self.called(scene)}", aside=True)

    def offer_add_regret(self) -> Offers:
        yield Offer("add_regret", "add a regret", aside=self.phase != "destination")

    def offer_all_same(self) -> Offers:
        waiting = [ripple for ripple in self.trip.ripples if not (ripple.links or ripple.skipped)]
        known = sum((self.trip.target, ripple.scene) in self.known_links for ripple in waiting)
        yield Offer("all_same", "keep all the links", aside=known < 2)

    def offer_links(self) -> Offers:
        if self.lacks_strength:
            yield from ("strongly connected", "loosely connected")
        elif self.half_given.strong is not None:
            yield from ("nothing shared", "one shared", "two shared")
        else:
            yield "nothing shared, loosely connected"
            yield "one shared, loosely connected"
            yield "two shared, strongly connected"

    def offer_report(self) -> Offers:
        yield from ("no sixes and no ones", "one six and no ones", "one six and a single one", "a single one")

    def offer_roll(self) -> Offers:
        yield Offer("roll", "roll for me", aside=True)

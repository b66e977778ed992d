"""The legal moves as phrases that are ready to say, and which of them answer the box's question."""

from collections.abc import Iterable, Iterator

from facilitator.core import numbers
from facilitator.core.intents import Offer
from facilitator.games.timelines.history import MOST_EVENTS
from facilitator.games.timelines.rules import Rules

Offers = Iterator[str | Offer]

EXAMPLE_YEARS = {
    1999: "nineteen ninety nine",
    2004: "two thousand and four",
    2010: "twenty ten",
    2025: "twenty twenty five",
}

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


def _year(year: int, said: str) -> Offer:
    return Offer("year", said, slots={"century": year // 100, "rest": year % 100})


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
            yield from (_year(year, f"from {numbers.year(year)}") for year in lived)
        elif self.phase != "year_check":
            yield from (_year(year, said) for year, said in EXAMPLE_YEARS.items())

    def offer_order(self) -> Offers:
        yield from (Offer("order", f"{side} it", slots={"order": side}) for side in ("before", "after"))

    def offer_first(self) -> Offers:
        for seat in self.seats.round_from(0):
            yield Offer("first", f"player {numbers.cardinal(seat)} goes first", slots={"player": seat})

    def offer_retire(self) -> Offers:
        yield Offer("retire", "retire this Jamie", aside=self.phase != "keep_or_retire")

    def offer_travel(self) -> Offers:
        for scene in self.timeline:
            yield Offer(
                "travel",
                f"travel to {self.called(scene)}",
                self.phase != "destination",
                {"number": scene.number},
            )

    def offer_add_scene(self) -> Offers:
        if len(self.timeline) < MOST_EVENTS:
            yield Offer("add_scene", "add a scene", aside=self.phase != "destination")

    def offer_cross_off(self) -> Offers:
        if self.round_over or self.needs_jamie:
            return
        names = {}
        for regret in self.jamie.open_regrets:
            if regret.scene:
                names[self.called(regret.scene)] = {"number": regret.scene.number}
            else:
                names[self.own_regret_name(regret.story)] = {"own": self.new_regrets.index(regret.story) + 1}
        for name, slots in names.items():
            yield Offer("cross_off", f"cross off {name}", self.phase != "resolving", slots)

    def offer_regret(self) -> Offers:
        if self.round_over or self.needs_jamie:
            return
        regretted = {regret.story for regret in self.jamie.open_regrets}
        for scene in self.timeline:
            if scene.story not in regretted:
                yield Offer("regret", f"I regret {self.called(scene)}", True, {"number": scene.number})

    def offer_add_regret(self) -> Offers:
        yield Offer("add_regret", "add a regret", aside=self.phase != "destination")

    def offer_all_same(self) -> Offers:
        waiting = [ripple for ripple in self.trip.ripples if not (ripple.links or ripple.skipped)]
        known = sum((self.trip.target, ripple.scene) in self.known_links for ripple in waiting)
        yield Offer("all_same", "keep all the links", aside=known < 2)

    def offer_links(self) -> Offers:
        if self.lacks_strength:
            yield from (
                Offer("links", f"{tie}ly connected", slots={"tie": tie}) for tie in ("strong", "loose")
            )
        elif self.half_given.strong is not None:
            for shared, said in enumerate(("nothing", "one", "two")):
                yield Offer("links", f"{said} shared", slots={"shared": shared})
        else:
            yield Offer("links", "nothing shared, loosely connected", slots={"shared": 0, "tie": "loose"})
            yield Offer("links", "one shared, loosely connected", slots={"shared": 1, "tie": "loose"})
            yield Offer("links", "two shared, strongly connected", slots={"shared": 2, "tie": "strong"})

    def offer_report(self) -> Offers:
        yield Offer("report", "no sixes and no ones", slots={"sixes": 0, "ones": 0})
        yield Offer("report", "one six and no ones", slots={"sixes": 1, "ones": 0})
        yield Offer("report", "one six and a single one", slots={"sixes": 1, "ones": 1})
        yield Offer("report", "a single one", slots={"ones": 1})

    def offer_roll(self) -> Offers:
        yield Offer("roll", "roll for me", aside=True)

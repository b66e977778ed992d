"""Deciding, for the moves whose meaning depends on the phase: story, skip, yes, no, and the table's own."""

from facilitator.core.intents import Intent
from facilitator.games.timelines import events
from facilitator.games.timelines.trips import Trips
from facilitator.games.timelines.turns import Events
from facilitator.games.timelines.writing import Writing

BETWEEN_TRIPS = ("home_year", "keep_or_retire", "resolving", "destination")


class Rules(Writing, Trips):
    def on_story(self, intent: Intent) -> Events:
        story = intent.number("story")
        match self.phase:
            case "opening_question":
                yield from self.describe_jamie(story, skipped=intent.name == "skip")
            case "title":
                yield from self.give_title(story)
            case "details":
                yield from self.close_scene(story)
            case "new_regret":
                yield events.RegretAdded(self.jamie.number, story=story)
                yield from self.back_to_the_turn()
            case "rewriting":
                yield from self.change_target(story)
            case "ripple":
                yield from self.tell_ripple(story)
            case "epilogue":
                assert self.closing
                yield events.EpilogueTold(self.closing.number, story)
                yield from self.next_epilogue()

    def on_skip(self, intent: Intent) -> Events:
        match self.phase:
            case "opening_question" | "details" | "epilogue":
                yield from self.on_story(intent)
            case "title" | "year":
                yield from self.drop_draft()
            case "year_check":
                yield from self.accept_year()
            case "same_year":
                yield from self.on_order(Intent("order", {"order": "after"}))
            case "scene":
                yield from self.close_scene(None)
            case "home_year" if self.timeline:
                yield from self.make_jamie(self.timeline[-1].year)
            case "first_player" | "home_year" | "destination" | "round_over":
                yield from self.next_turn()
            case "keep_or_retire" | "resolving":
                yield events.JamieKept()
            case "new_regret":
                yield from self.back_to_the_turn()
            case "trip_scene" | "rewriting":
                yield from self.change_target(None)
            case "links" | "old_links" | "link_strength" | "own_dice":
                yield from self.skip_roll()
            case "ripple":
                yield from self.tell_ripple(None)

    def on_next(self, intent: Intent) -> Events:
        if self.phase == "resolving":
            yield events.JamieKept()

    def on_yes(self, intent: Intent) -> Events:
        match self.phase:
            case "year_check":
                yield from self.accept_year()
            case "old_links":
                yield from self.on_same_links(intent)
            case "link_strength":
                yield from self.link(None, strong=True)

    def on_no(self, intent: Intent) -> Events:
        match self.phase:
            case "year_check":
                yield events.YearHeard(None)
            case "resolving":
                yield events.JamieKept()
            case "old_links":
                assert self.unlinked
                yield events.LinksForgotten(self.unlinked.scene.number)
            case "link_strength":
                yield from self.link(None, strong=False)

    def on_end(self, intent: Intent) -> Events:
        if self.closing:
            yield events.GameEnded()
            return
        if self.travelling:
            yield from self.cut_trip_short()
        yield from self.next_epilogue()

    def on_adjust(self, intent: Intent) -> Events:
        owner = self._owner()
        if self.phase in BETWEEN_TRIPS:
            yield from self.back_to_the_turn()
        elif self.phase == "title" and not self.seats.plays(owner):
            yield from self.drop_draft()
        elif self.present(owner) != self.turn:
            yield events.FloorGiven(self.present(owner))
        if self.phase == "own_dice":
            yield from self.ripple_on()

    def _owner(self) -> int:
        """Whose scene, trip or epilogue this is, whether or not they are here."""
        if self.closing:
            return self.closing.player
        if scene := self.draft or self.staged:
            return scene.author
        return self.traveller or self.player

"""Deciding, as an event is written: its title, its place in the timeline, and its first playing."""

from facilitator.core.intents import Intent, Refusal
from facilitator.games.timelines import events
from facilitator.games.timelines.history import MOST_EVENTS, QUESTIONS
from facilitator.games.timelines.turns import Events, Turns


class Writing(Turns):
    def describe_jamie(self, story: int, skipped: bool) -> Events:
        yield events.JamieDescribed(QUESTIONS[len(self.described)], story, skipped)
        if not self.describing:
            yield from self.after_writing()

    def on_add_scene(self, intent: Intent) -> Events:
        if len(self.timeline) >= MOST_EVENTS:
            raise Refusal(self.script("refuse.full", most=MOST_EVENTS))
        yield events.TitleAsked(self.player)

    def give_title(self, story: int) -> Events:
        yield events.EventTitled(len(self.scenes) + 1, story, self.player, regret=self.setting_up)

    def on_year(self, intent: Intent) -> Events:
        year = self.year_given(intent)
        yield from [events.YearHeard(year)] if self.draft else self.make_jamie(year)

    def accept_year(self) -> Events:
        assert self.year_heard
        yield from self._place_from(sum(scene.year < self.year_heard for scene in self.timeline))

    def on_order(self, intent: Intent) -> Events:
        assert self.rival
        position = self.timeline.index(self.rival)
        before = intent.word("order") == "before"
        yield from self._place(position) if before else self._place_from(position + 1)

    def _place_from(self, position: int) -> Events:
        if position < len(self.timeline) and self.timeline[position].year == self.year_heard:
            yield events.OrderAsked(position)
        else:
            yield from self._place(position)

    def _place(self, position: int) -> Events:
        assert self.draft and self.year_heard
        yield events.EventPlaced(self.draft.number, self.year_heard, position)
        yield from self.after_writing()

    def drop_draft(self) -> Events:
        yield events.DraftDropped()
        yield from self.after_writing()

    def after_writing(self) -> Events:
        waiting = [seat for seat in self.seats.round_from(0) if seat not in self.authors]
        if waiting and self.setting_up:
            yield events.TitleAsked(waiting[0])
        else:
            yield from self._next_scene()

    def close_scene(self, details: int | None) -> Events:
        assert self.staged
        yield events.SceneClosed(self.staged.number, details)
        yield from self._next_scene()

    def _next_scene(self) -> Events:
        if scene := next((scene for scene in self.timeline if not scene.played), None):
            yield events.SceneOpened(scene.number, self.present(scene.author))
        elif self.setting_up:
            yield events.FloorGiven(None)
        else:
            yield from self.back_to_the_turn()

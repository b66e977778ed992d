"""What the box says: the news of each event, and the question that it is waiting on."""

from collections.abc import Sequence

from facilitator.core.events import Event
from facilitator.core.intents import Intent
from facilitator.core.lines import Line, Seat, Story, line
from facilitator.core.numbers import cardinal, counted, year
from facilitator.games.timelines import events
from facilitator.games.timelines.cards import Scene
from facilitator.games.timelines.history import QUESTIONS
from facilitator.games.timelines.naming import opening
from facilitator.games.timelines.questions import Lines, Questions, home, showing
from facilitator.games.timelines.ripples import Links

MOST_NAMED = 5  # a longer row of years is no help by ear

_ON_A_TRIP = ("trip_scene", "rewriting", "links", "old_links", "link_strength", "own_dice", "ripple")


def _links(links: Links) -> str:
    shared = cardinal(links.shared) if links.shared else "nothing"
    return f"{shared} shared, {'strongly' if links.strong else 'loosely'} connected"


class Telling(Questions):
    def narrate(self, event: Event) -> Lines:
        say = self.script
        match event:
            case events.TitleAsked() if self.setting_up and len(self.authors) == 1:
                yield say("regrets.begin")
            case events.EventPlaced(number):
                yield say("regrets.placed", number=number)
            case events.DraftDropped():
                yield say("regrets.dropped")
            case events.SceneOpened() if self.setting_up and not any(s.played for s in self.timeline):
                yield say("scene.begin")
            case events.JamieMade():
                yield from self._new_jamie()
            case events.JamieRetired(jamie):
                yield say("jamie.retired", jamie=jamie)
            case events.RegretAdded(jamie):
                name = self.regret_name(self.jamies[jamie - 1].regrets[-1])
                yield say("jamie.added", jamie=jamie, regret=name)
            case events.RegretResolved(jamie, index):
                name = self.regret_name(self.jamies[jamie - 1].regrets[index])
                yield say("jamie.resolved", jamie=jamie, regret=name)
            case events.EventRewritten(number) if number == self.trip.target.number:
                yield say("trip.rewritten", event=self.primed(self.scene(number)))
            case events.EventHeld(number, skipped) if not skipped:
                yield say("ripple.unchanged", event=opening(self.called(self.scene(number))))
            case events.EventHeld(number) if number == self.trip.target.number:
                yield say("trip.skipped", event=self.primed(self.scene(number)))
            case events.RippleRolled() if not event.d6:
                yield say("dice.heard", showing=opening(showing(event)))
            case events.TripEnded(paradox):
                yield say("paradox.grows", dice=paradox)
            case events.EpilogueAsked(1):
                yield say("epilogue.begin")
            case events.GameEnded():
                yield say("epilogue.end")

    def _new_jamie(self) -> Lines:
        jamie = self.jamies[-1]
        scenes = [regret.scene for regret in jamie.regrets if regret.scene]
        regrets = self.in_a_row(scenes, "and") if scenes else "nothing yet"
        yield self.script("jamie.made", jamie=jamie.number, home=home(jamie), regrets=regrets)

    def prompt(self) -> Lines:
        if self.phase in _ON_A_TRIP:
            return self._trip_prompt()
        if self.turn is None:
            return self._table_prompt()
        return self._player_prompt(self.seats.call(self.turn))

    def _table_prompt(self) -> Lines:
        say = self.script
        match self.phase:
            case "welcome":
                yield say("welcome.premise")
                if not self.own_dice:
                    yield say("welcome.dice")
                yield say("welcome.begin")
            case "opening_question":
                if not self.described:
                    yield say("opening.how")
                yield say(f"opening.{QUESTIONS[len(self.described)]}")
            case "first_player":
                yield from (say("turn.first"), say("turn.first_how"))
            case "round_over":
                yield say("turn.round_over", round=self.rounds)

    def _player_prompt(self, player: Line) -> Lines:
        say = self.script
        match self.phase:
            case "title":
                yield say("regrets.title" if self.setting_up else "regrets.scene_title", player=player)
            case "year":
                yield say("regrets.year")
            case "year_check" if self.year_heard:
                yield say("regrets.check", year=opening(year(self.year_heard)))
            case "same_year" if self.rival:
                yield from (say("regrets.rival", story=Story(self.rival.story)), say("regrets.order"))
            case "scene" if self.staged:
                yield self._reading(self.staged)
                yield say("scene.regret" if self.staged.regret else "scene.added", player=player)
                if not any(scene.played for scene in self.timeline):
                    yield say("scene.how")
                yield say("scene.ending")
            case "details":
                yield say("scene.details")
            case "home_year":
                yield say("jamie.home", player=player, jamie=len(self.jamies) + 1)
            case "keep_or_retire":
                yield say("jamie.reminder")
                yield say("jamie.keep", player=player, jamie=self.jamie.number)
            case "resolving":
                yield from self._resolving()
            case "destination":
                yield from self._destination(player)
            case "new_regret":
                yield say("jamie.new_regret", jamie=self.jamie.number)
            case "epilogue" if self.closing:
                key = "epilogue.retired" if self.closing.retired else "epilogue.ask"
                yield say(key, player=player, jamie=self.closing.number, home=home(self.closing))

    def _resolving(self) -> Lines:
        if any(regret.resolved for regret in self.jamie.regrets):
            yield self.script("jamie.more_resolved")
            return
        yield self.script("jamie.any_resolved")
        yield self.script("jamie.resolve_how", phrase=self._example_of_crossing_off())

    def _example_of_crossing_off(self) -> str:
        changed = [r.scene for r in self.jamie.open_regrets if r.scene and len(r.scene.versions) > 1]
        return f"cross off {self.called((changed or self.timeline)[0])}"

    def _destination(self, player: Line) -> Lines:
        if not self.timeline:
            yield self.script("trip.nowhere", player=player)
        elif not self.trips and len(self.jamie.regrets) < len(self.timeline) <= MOST_NAMED:
            yield self.script("trip.where_of", player=player, events=self.in_a_row(self.timeline))
        else:
            if len(self.trips) in (1, 2):
                yield self.script("trip.also" if len(self.trips) == 1 else "trip.also_add")
            yield self.script("trip.where", player=player)

    def _trip_prompt(self) -> Lines:
        say, player = self.script, self.seats.call(self.player)
        match self.phase:
            case "trip_scene":
                yield self._reading(self.trip.target)
                yield say("trip.scene", player=player)
                yield say("scene.ending")
            case "rewriting":
                yield say("trip.rewrite")
            case "links" | "old_links" | "link_strength":
                yield from self._links_prompt()
            case "own_dice" if self.unrolled and self.unrolled.links:
                d6 = counted(self.unrolled.links.d6, "six-sided die", "six-sided dice")
                yield say("dice.ask", event=self.called(self.unrolled.scene), d6=d6, d4=self.paradox)
            case "ripple" if self.untold and self.untold.roll:
                roll, scene = self.untold.roll, self.untold.scene
                event = opening(self.called(scene))
                yield say(f"ripple.{roll.outcome}", event=event)
                yield say("ripple.was", story=Story(scene.story))
                yield say("ripple.how", player=self.seats.call(self.narrator(roll.outcome) or self.player))

    def _links_prompt(self) -> Lines:
        assert self.unlinked
        say, scene = self.script, self.unlinked.scene
        if self.lacks_strength:
            yield say("links.strength")
        elif self.half_given.strong is not None:
            yield say("links.shared")
        else:
            first = self.unlinked is self.trip.ripples[0]
            yield say(
                "links.first" if first else "links.later", event=self.called(scene), story=Story(scene.story)
            )
            if self.remembered:
                yield say("links.old", links=_links(self.remembered.links))
                return
            if len(self.trips) > 1 and not first:
                yield say("links.compare")
            yield say("links.ask" if self.known_links else "links.ask_fully")
            if first:
                yield say("links.how")

    def _reading(self, scene: Scene) -> Line:
        return self.script("timeline.short", event=opening(self.primed(scene)), story=Story(scene.story))

    def where(self) -> Lines:
        say = self.script
        if self.over or self.closing:
            yield say("where.over" if self.over else "where.epilogues")
        elif self.setting_up:
            key = "jamie" if self.describing else "regrets" if self.titling or self.draft else "scenes"
            yield say("where.ready" if self.phase == "first_player" else f"where.{key}")
        elif self.travelling:
            key = "where.ripples" if self.trip.changed else "where.trip"
            jamie, target = self.trip.jamie, self.called(self.trip.target)
            yield say(key, jamie=jamie.number, player=Seat(jamie.player), event=target)
        else:
            made = opening(counted(len(self.trips), "trip"))
            yield say("where.between", trips=made, paradox=self.paradox)
        if self.draft and not (self.over or self.closing):
            yield say("where.draft", story=Story(self.draft.story))

    def recap(self) -> Lines:
        if "machine" in self.described:
            yield self.script("about.machine", story=Story(self.described["machine"]))
        yield from map(self._reading, self.timeline)
        yield from (self.who(jamie) for jamie in self.jamies if not jamie.retired)

    def out_of_turn(self, intent: Intent) -> Lines:
        numeric = intent.name in ("rolled", "links", "year", "report")
        if numeric and self.phase in ("year", "year_check", "home_year"):
            yield self.script("refuse.unclear_year")
        elif numeric and self.phase == "own_dice":
            yield self.script("refuse.counts")
        elif intent.name in ("report", "roll") and self.phase in ("links", "old_links", "link_strength"):
            yield self.script("refuse.links_first" if self.own_dice else "refuse.box_dice")
            yield from self.prompt()
        elif numeric and self.phase == "destination" and self.timeline:
            yield self.script("refuse.no_event", events=self.in_a_row(self.timeline))
        elif intent.name == "yes" and self.phase == "resolving":
            yield self.script("refuse.which_resolved", phrase=self._example_of_crossing_off())
        elif intent.name in ("cross_off", "regret", "add_regret", "add_scene") and self.phase in _ON_A_TRIP:
            yield self.script("refuse.after_trip")

    def taken_back(self, move: str, events: Sequence[Event]) -> Line:
        for event in events:
            if f"undo.event.{event.name}" in self.script and move not in ("skip", "end", "finish"):
                return self.script(f"undo.event.{event.name}")
        return self.script(f"undo.{move}") if f"undo.{move}" in self.script else line("that answer")

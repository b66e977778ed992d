"""The game as a picture for the page, and as a story for the journal."""

from collections.abc import Iterator
from dataclasses import replace

from facilitator.core.events import Event
from facilitator.core.lines import Line, Seat, Story, line, listed
from facilitator.core.numbers import ordinal
from facilitator.core.views import Meter, Panel, Passage, Picture, Tile
from facilitator.games.timelines import events
from facilitator.games.timelines.cards import Jamie, Regret, Scene
from facilitator.games.timelines.naming import Naming, opening
from facilitator.games.timelines.years import written

Passages = Iterator[Passage]


def picture(history: Naming) -> Picture:
    panels = [
        Panel("The timeline", "timeline", tuple(_event(history, scene) for scene in history.timeline)),
        Panel("The Jamies", "grid", tuple(_jamie(history, jamie) for jamie in history.jamies)),
        Panel("Jamie Titor and the machine", "grid", tuple(_answers(history))),
    ]
    meters = (
        Meter("Paradox dice", history.paradox, note=f"{history.paradox}d4 on every ripple"),
        Meter("Trips made", sum(trip.ended for trip in history.trips)),
    )
    return Picture(meters, tuple(panel for panel in panels if panel.tiles))


def _unless_blank(story: int) -> Line:
    return replace(line(Story(story)), unless_blank=True)


def _event(history: Naming, scene: Scene) -> Tile:
    details = [history.script("timeline.details", story=Story(scene.details))] if scene.details else []
    return Tile(
        line(written(scene.year, scene.primes)),
        (line(Story(scene.story)), *details),
        crossed_out=tuple(_unless_blank(version.story) for version in scene.versions[:-1]),
        tags=(f"event {scene.number}", *_latest_trip(history, scene)),
        current=scene is history.in_focus,
    )


def _latest_trip(history: Naming, scene: Scene) -> Iterator[str]:
    """A result shows only once the box has announced it."""
    if not history.trips:
        return
    trip = history.trip
    if scene is trip.target:
        yield f"visited by Jamie {trip.jamie.number}"
    ripple = trip.ripple(scene.number)
    if ripple and ripple.roll and (ripple.told or (ripple is history.untold and not history.unrolled)):
        yield ripple.roll.outcome


def _jamie(history: Naming, jamie: Jamie) -> Tile:
    body = [_regret(history, regret) for regret in jamie.open_regrets] or [line("No regrets")]
    if jamie.epilogue:
        body.append(history.script("journal.epilogue", story=Story(jamie.epilogue)))
    playing = jamie.player == history.traveller and not (jamie.retired or history.turn is None)
    return Tile(
        line(f"Jamie {jamie.number}: ", Seat(jamie.player)),
        tuple(body),
        crossed_out=tuple(_regret(history, regret) for regret in jamie.regrets if regret.resolved),
        tags=(f"from {written(jamie.year, jamie.primes)}", *(["retired"] if jamie.retired else [])),
        current=jamie is history.closing if history.closing else playing,
    )


def _regret(history: Naming, regret: Regret) -> Line:
    when = f"{opening(history.in_print(regret.scene, regret.primes))}: " if regret.scene else ""
    return line(when, Story(regret.story))


def _answers(history: Naming) -> Iterator[Tile]:
    for question, story in history.described.items():
        yield Tile(history.script(f"opening.{question}"), (line(Story(story)),))


def chronicle(history: Naming, event: Event) -> Passages:
    say = history.script
    match event:
        case events.JamieDescribed(question, story, skipped):
            if len(history.described) == 1:
                yield Passage("chapter", line("Jamie Titor"))
            if skipped:
                yield Passage("prose", say(f"about.{question}", story=Story(story)))
            else:
                yield from (Passage("question", say(f"opening.{question}")), _story(story))
        case events.SceneOpened(number):
            yield from _first_playing(history, history.scene(number))
        case events.SceneClosed(_, int(story)):
            yield Passage("aside", say("timeline.details", story=Story(story)))
        case events.JamieMade():
            yield from _arrival(history, history.jamies[-1])
        case events.JamieRetired(jamie):
            yield Passage("prose", say("journal.retired", jamie=jamie))
        case events.RegretAdded(jamie):
            regret = _regret(history, history.jamies[jamie - 1].regrets[-1])
            yield Passage("prose", say("journal.regret_added", jamie=jamie, regret=regret))
        case events.RegretResolved(jamie, index):
            regret = _regret(history, history.jamies[jamie - 1].regrets[index])
            yield Passage("prose", say("journal.resolved", jamie=jamie, regret=regret))
        case events.EventRewritten(number) | events.EventHeld(number):
            yield from _change(history, history.scene(number), event)
        case events.TripEnded(paradox):
            yield Passage("aside", say("journal.paradox", dice=paradox))
        case events.EpilogueTold(jamie, story):
            if jamie == 1:
                yield Passage("chapter", line("Epilogues"))
            yield Passage("section", say("journal.jamie", jamie=jamie))
            yield _story(story)


def _story(story: int) -> Passage:
    return Passage("story", line(Story(story)))


def _first_playing(history: Naming, scene: Scene) -> Passages:
    if history.setting_up and not any(other.played for other in history.timeline):
        yield Passage("chapter", line("The Regrets"))
    heading = opening(history.in_print(scene)) + ("" if scene.regret else ", a new scene")
    yield from (Passage("section", line(heading)), _story(scene.story))


def _arrival(history: Naming, jamie: Jamie) -> Passages:
    say = history.script
    yield Passage("chapter", say("journal.jamie", jamie=jamie.number))
    regrets = [history.in_print(each.scene, each.primes) for each in jamie.regrets if each.scene]
    yield Passage(
        "prose",
        say(
            "journal.made" if regrets else "journal.made_content",
            player=Seat(jamie.player),
            home=written(jamie.year, jamie.primes),
            regrets=listed(regrets),
        ),
    )


def _change(history: Naming, scene: Scene, event: events.EventRewritten | events.EventHeld) -> Passages:
    say, trip = history.script, history.trip
    year, now = history.in_print(scene), history.in_print(scene, scene.primes)
    ripple = trip.ripple(scene.number)
    if ripple is None:
        if any(earlier.jamie is trip.jamie for earlier in history.trips[:-1]):
            yield Passage("chapter", say("journal.again", jamie=trip.jamie.number))
        yield Passage("section", say("journal.trip", nth=ordinal(len(history.trips)), year=year))
        key = "journal.changed" if isinstance(event, events.EventRewritten) else "journal.visited"
        yield Passage("prose", say(key, jamie=trip.jamie.number, year=year, event=now))
    elif isinstance(event, events.EventRewritten) and ripple.roll:
        yield Passage(
            "prose", say(f"journal.{ripple.roll.outcome}", event=opening(now), player=Seat(event.player))
        )
    elif isinstance(event, events.EventHeld) and not event.skipped:
        yield Passage("prose", say("journal.unchanged", event=opening(now)))
    if isinstance(event, events.EventRewritten):
        yield from (Passage("crossed_out", _unless_blank(scene.versions[-2].story)), _story(event.story))


def afterword(history: Naming) -> Passages:
    if history.timeline and (history.trips or not all(scene.played for scene in history.timeline)):
        yield Passage("chapter", line("The last timeline" if history.over else "The timeline so far"))
        for scene in history.timeline:
            yield Passage("prose", line(f"{written(scene.year, scene.primes)}: ", Story(scene.story)))

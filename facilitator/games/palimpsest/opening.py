"""The book's "The Characters" and "The Palimpsest Scene": who plays whom, their briefs, and five cards."""

from dataclasses import replace

from facilitator.core.lines import Lines
from facilitator.core.phases import Doings, Move, Phase
from facilitator.games.kit.guidance import guidance
from facilitator.games.kit.turns import addressed, if_absent

from . import aloud, events
from .data import say
from .labels import casting
from .order_of_play import following, turn_from
from .scene import FIRST_SEATS, Scene

NEXT_BRIEF = ("briefing", "choosing")
BETWEEN_CARDS = 0.5  # seconds, when there is nothing to break in for


def welcome(scene: Scene) -> Lines:
    yield say("welcome.premise") if scene.seat_of == FIRST_SEATS else casting(scene)
    yield say("welcome.begin")


def take(scene: Scene, player: int, character: str) -> Doings:
    given_up, other = scene.played_by(player), scene.seat_of[character]
    yield events.CharacterTaken(character, player)
    if other != player:
        yield events.CharacterTaken(given_up, other)


def next_brief(scene: Scene) -> Doings:
    character = following(scene, begun=scene.briefing)
    return [events.Briefed(character)] if character else open_scene(scene)


def open_scene(scene: Scene) -> Doings:
    yield events.SceneOpened()
    yield from (replace(each, parts=(), typed=each.parts, cue=None, gap=0) for each in the_scene(scene))
    yield from turn_from(scene, 0)


def the_scene(scene: Scene) -> Lines:
    """A table that types reads it at once. Aloud it is long, and waits for the first choice that needs it."""
    yield from (say("opening.park"), *aloud.added_to_prologue(scene), say("opening.cards"))
    yield from aloud.read(scene, scene.stack)


def scene_aloud(scene: Scene) -> Lines:
    return (replace(each, typed=(), gap=min(each.gap, BETWEEN_CARDS)) for each in the_scene(scene))


WELCOME = Phase(
    "welcome",
    asks=welcome,
    moves={
        "begin": Move(next_brief, to="briefing", offers="begin", answer=True, also=("next",)),
        "take": Move(take, answer=True),
    },
    skip=Move(open_scene, to="choosing"),
)


def brief(scene: Scene) -> Lines:
    yield say(f"brief.{scene.character}.short", player=addressed(scene))
    yield say("brief.next" if scene.character == scene.order[0] else "brief.next_again")


def brief_in_full(scene: Scene) -> Lines:
    return (say(f"brief.{scene.character}.{part}") for part in ("story", "goal", "abilities"))


BRIEFING = Phase(
    "briefing",
    when=lambda scene: scene.briefing,
    asks=brief,
    moves={"next": Move(next_brief, to=NEXT_BRIEF, offers="next", answer=True, also=("begin",))},
    skip="next",
    adjust=Move(if_absent(next_brief), to=NEXT_BRIEF),
    commands={**guidance(say, lambda scene: f"briefing.{scene.character}"), "meaning": brief_in_full},
)

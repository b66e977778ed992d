"""The book's "Subjects and Bystanders" and "Prologue and Context": what the table can add at any time."""

from collections.abc import Mapping
from dataclasses import replace

from facilitator.core.intents import Intent
from facilitator.core.lines import Lines
from facilitator.core.phases import OVER, STORY, Doings, Move, Phase, in_order
from facilitator.core.phrases import Choices
from facilitator.games.kit.guidance import guidance
from facilitator.games.kit.turns import has_left

from . import events
from .characters import BYSTANDER, CORTEZ, OBJECT, SAMUELSON, cast_id, character_of, plain_name
from .data import PHRASES, refusal, say
from .endgame import next_goal
from .labels import card_meant, require_in_cast
from .opening import next_brief
from .order_of_play import mind_absences
from .read_through import READ_THROUGH, bookmarking
from .scene import Scene

_AT_THE_STACK = ("choosing", "asking", "reading", "rolling")

# Back to wherever the game was: the first of these that holds.
_QUERIES = ("consent", "editing", "flipping", "looping")
_IN_A_TURN = ("losing", "details", *_QUERIES, "rolling", "reading", "asking")
BACK = (OVER, "adding", "goals", "final", *_IN_A_TURN, "choosing", "briefing", "welcome")


def targets(scene: Scene) -> Mapping[str, Choices]:
    """A few more people than there are, so that a slip is corrected."""
    people = map(cast_id, range(3, (len(scene.cast) // 5 + 2) * 5))
    return {"target": {**PHRASES.lists["target"], **{who: [plain_name(who)] for who in people}}}


def require_cast_member(scene: Scene, who: str) -> None:
    if character_of(who):
        raise refusal("own_whereabouts")
    if who in (BYSTANDER, OBJECT):
        raise refusal("not_in_cast")
    require_in_cast(scene, who)


def add_person(scene: Scene, target: str | None = None) -> Doings:
    """A new bystander, or a name for one who has none."""
    if target is None:
        return [events.PersonAdded(cast_id(len(scene.cast) + 1))]
    require_cast_member(scene, target)
    if scene.cast[target].name or target in (CORTEZ, SAMUELSON):
        raise refusal("named")
    return [events.AdditionAsked(target)]


def whereabouts(scene: Scene, intent: Intent, target: str, movement: str) -> Doings:
    """The box cannot understand recordings, so the table tells it who comes, goes or dies."""
    require_cast_member(scene, target)
    card = card_meant(scene, intent)
    yield events.PersonMoved(target, card, movement)
    yield say(f"cast.{movement}", who=plain_name(target), card=card)


def open_to_additions(phase: Phase) -> Phase:
    if phase.name == OVER:
        return phase
    moves = {"whereabouts": Move(whereabouts)} if phase.name in _AT_THE_STACK else {}
    for name, does in (
        ("add_fact", in_order(events.AdditionAsked("facts"))),
        ("add_prologue", in_order(events.AdditionAsked("prologue"))),
        ("add_person", add_person),
    ):
        # None is offered over a recording. Where somebody can be named, "add a bystander" is an answer.
        hidden = STORY in phase.moves or (name == "add_person" and "target" in phase.moves)
        moves[name] = Move(does, "adding", offers=() if hidden else PHRASES.moves[name].shown, aside=True)
    if phase is READ_THROUGH:
        moves = {name: bookmarking(move) for name, move in moves.items()}
    return replace(phase, moves={**phase.moves, **moves})


def naming(scene: Scene) -> bool:
    return scene.additions[0] in scene.cast


def ask_for_addition(scene: Scene) -> Lines:
    due = scene.additions[0]
    yield say("cast.name", who=plain_name(due)) if naming(scene) else say(f"{due}.ask")


def add(scene: Scene, story: int) -> Doings:
    if scene.additions[0] == "facts":
        number = len(scene.facts) + 1
        yield from (events.FactAdded(number, story), say("facts.added", number=number))
    elif scene.additions[0] == "prologue":
        yield from (events.PrologueExtended(len(scene.prologue) + 1, story), say("prologue.extended"))
    else:
        yield events.PersonNamed(scene.additions[0], story)
    yield from catch_up(scene)


def catch_up(scene: Scene) -> Doings:
    """With whoever has left meanwhile. A brief or a goal waits until the addition is made."""
    if not (scene.briefing or scene.reviewing):
        yield from mind_absences(scene)
    elif has_left(scene) and not scene.additions:
        yield from next_goal(scene) if scene.locked else next_brief(scene)


ADDING = Phase(
    "adding",
    when=lambda scene: scene.additions,
    asks=ask_for_addition,
    moves={STORY: Move(add, to=BACK)},
    skip=Move(in_order(events.AdditionDropped(), catch_up), to=BACK),
    adjust=Move(catch_up),
    brief=naming,
    commands=guidance(say, lambda scene: "adding." + ("name" if naming(scene) else scene.additions[0])),
    detour=True,
)

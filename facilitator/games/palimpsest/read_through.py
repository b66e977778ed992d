"""The book's "Flow of Play", from the new card to the roll: the box reads on, and players break in."""

from collections.abc import Iterable
from dataclasses import replace

from facilitator.core.intents import Intent
from facilitator.core.lines import Line, Lines
from facilitator.core.phases import STAY, Doings, Move, Phase, call, in_order
from facilitator.games.kit.dice import own_dice
from facilitator.games.kit.guidance import guidance
from facilitator.games.kit.turns import addressed

from . import aloud, events
from .changes import CHANGES, downstream, faults
from .data import say
from .drafting import ABILITY_MOVES
from .endgame import ROLLS
from .labels import card_meant, casting
from .order_of_play import NEIGHBOUR_FINISHES
from .overruling import OVERRULE, call_it_off, unless_overruling
from .scene import Scene


def read_downstream(scene: Scene) -> Lines:
    deed, cards = scene.deed, downstream(scene)
    changeable = any(not faults(scene, "flip" if card.face_up else "restore", card) for card in cards)
    if scene.now.bookmark:
        cards = scene.stack[scene.position(scene.now.bookmark) :]
    elif not deed.changes:
        if changeable:
            yield say("hint.break_in")
        if scene.table.options["read_through"] == "whole":
            cards = scene.stack
        elif deed.ability != "assess":
            cards = [scene.card(deed.card), *cards]
        elif not changeable:
            cards = []
    yield from aloud.read(scene, cards, checking=True)
    yield from [changes_or_roll(scene)] if changeable else ask_for_roll(scene)


def changes_or_roll(scene: Scene) -> Line:
    return say("roll.ask_own_after" if own_dice(scene) else "roll.ask_after")


def ask_for_roll(scene: Scene) -> Lines:
    yield say("roll.ask_own" if own_dice(scene) else "roll.ask", player=addressed(scene))


def bookmarking(move: Move) -> Move:
    """For a move that changes no card: the read-through then goes on from the one that it interrupted."""

    def does(scene: Scene, intent: Intent) -> Doings:
        yield from call(move.does, scene, intent)
        if intent.cue and any(card.number == intent.cue for card in downstream(scene)):
            yield events.ReadThroughInterrupted(intent.cue)

    return replace(move, does=does)


def no_changes(scene: Scene) -> Doings:
    yield events.OverruleCalled(False) if scene.now.overruling else events.ReadThroughSkipped()


def read_on(scene: Scene, intent: Intent) -> Lines:
    yield from aloud.read_on(scene, intent)
    if intent.cue is not None:
        yield changes_or_roll(scene)


def take_it_up(scene: Scene, intent: Intent) -> Iterable[Line]:
    return unless_overruling(read_downstream)(scene) if intent.cue is None else read_on(scene, intent)


def recap_upstream(scene: Scene) -> Lines:
    """The prompt takes up where this leaves off."""
    yield from (casting(scene), *aloud.lately(scene, scene.deeds[:-1]))
    yield from aloud.read(scene, scene.stack[: scene.position(scene.deed.reached) + bool(scene.deed.changes)])


def change_or_roll_first(scene: Scene, intent: Intent) -> Lines:
    if intent.name == "cut_in":
        yield say("refuse.too_late")
    elif intent.name in (*ABILITY_MOVES, "pass"):
        yield say("refuse.one_ability")
    elif intent.name == "which_card":
        yield say("refuse.what_with", card=card_meant(scene, intent))
    else:
        yield say("refuse.reading_own" if own_dice(scene) else "refuse.reading")


ABOUT_CHANGES = guidance(say, lambda scene: f"reading.{scene.character}")

READ_THROUGH = Phase(
    "reading",
    when=lambda scene: scene.now.acting,
    asks=unless_overruling(read_downstream),
    moves={
        **CHANGES,
        "object": bookmarking(CHANGES["object"]),
        "no": Move(no_changes, to=("rolling", STAY), answer=True),
        **ROLLS,
        "overrule": OVERRULE,
    },
    skip=Move(in_order(events.ReadThroughSkipped()), to="rolling"),
    adjust=NEIGHBOUR_FINISHES,
    out_of_turn=change_or_roll_first,
    commands={"read_on": take_it_up, "recap": recap_upstream, **ABOUT_CHANGES},
)

ROLLING = Phase(
    "rolling",
    when=lambda scene: scene.now.read_out,
    asks=unless_overruling(ask_for_roll),
    moves={**CHANGES, "no": replace(call_it_off(ask_for_roll), answer=True), **ROLLS, "overrule": OVERRULE},
    skip="roll",
    adjust=NEIGHBOUR_FINISHES,
    out_of_turn=change_or_roll_first,
    commands={"read_on": read_on},
    detour=True,
)

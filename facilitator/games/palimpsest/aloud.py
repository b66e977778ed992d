"""Reading cards aloud."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from facilitator.core.intents import Intent
from facilitator.core.lines import Line, Lines, Story, line

from .abilities import hindrance
from .characters import ARRIVES, plain_name
from .data import say
from .labels import card_meant, face, label
from .scene import Deed, Scene
from .sheets import ability_of
from .stack import Card, Park, parks

GAP = 2.0  # seconds after each card, in which to break in
RECALLED = 3  # turns, in a recap


def prologue(scene: Scene) -> Lines:
    yield from (say(f"prologue.{part}") for part in ("time", "place", "cars"))
    yield from added_to_prologue(scene)


def added_to_prologue(scene: Scene) -> Lines:
    return (say("prologue.added", story=Story(story)) for story in scene.prologue)


def present_version(scene: Scene, card: Card) -> Lines:
    if not card.face_up:
        yield say("card.face_down", card=card.number)
        return
    yield line("Card ", card.number, ". ", face(scene, card))
    yield from (say("card.context", story=Story(context)) for context in card.context)


def read(scene: Scene, cards: Iterable[Card], *, checking: bool = False) -> Lines:
    """Card after card, each with its cue. `checking` points out what no longer fits."""
    before = dict(zip((card.number for card in scene.stack), parks(scene.stack, scene.cast), strict=False))
    remarked: set[Line] = set()
    for card in cards:
        lines = list(present_version(scene, card))
        if checking and card.face_up:
            remarks = [each for each in misfits(scene, card, before[card.number]) if each not in remarked]
            remarked.update(remarks)
            lines += [*remarks, say("card.full")] if scene.is_full(card) else remarks
        yield from (replace(each, cue=card.number) for each in lines[:-1])
        yield replace(lines[-1], cue=card.number, gap=GAP)


def misfits(scene: Scene, card: Card, park: Park) -> Lines:
    """What the bookkeeping says against a card. Whether it is a paradox is for the table."""
    if card.number == scene.deed.card and card.ability:
        return
    cast = [] if card.edits else list(card.people)
    acting = [card.actor] if card.actor and ability_of(card).stoppable else []
    for who in (*acting, *cast):
        if fault := hindrance(park, who):
            yield say(f"misfit.{fault.rule}", who=plain_name(who))
    if card.actor and ability_of(card).needs_presence(card.way) and card.actor not in park.present:
        yield say("misfit.absent", who=plain_name(card.actor))
    elif card.ability == "project" and park.projection:
        yield say("misfit.overlap")
    for who in cast:
        if card.people[who] != ARRIVES and who not in park.present and who not in park.dead:
            yield say("misfit.absent", who=plain_name(who))


def lately(scene: Scene, deeds: Sequence[Deed]) -> Lines:
    """The last few turns, but not those whose cards have become paradoxes."""
    if told := [what_was_done(scene, deed) for deed in deeds[-RECALLED:] if scene.card(deed.card).face_up]:
        yield say("lately", deeds=line(*(line(each, ". ") for each in told[:-1]), told[-1]))


def what_was_done(scene: Scene, deed: Deed) -> Line:
    if ability_of(deed).adds_card:
        return label(scene, scene.card(deed.card))
    return say("changes.inferred", card=deed.card)


def read_on(scene: Scene, intent: Intent) -> Lines:
    """From the card that was interrupted, or else from the top."""
    if intent.cue is None:
        return read(scene, scene.stack)
    return read(scene, scene.stack[scene.position(card_meant(scene, intent)) :], checking=scene.now.acting)


def old_versions(card: Card) -> Lines:
    for nth, story in enumerate(card.crossed_out):
        yield say("card.then" if nth else "card.once", card=card.number, story=Story(story))


def lost_versions(scene: Scene) -> Lines:
    """A paradox stays unread until the timeline has locked."""
    lines: list[Line] = []
    for card in scene.stack:
        if card.face_up or scene.locked:
            lines += old_versions(card)
        if not card.face_up and scene.locked:
            heading = line(label(scene, card), ". ") if card.actor else line()
            was = line(heading, *map(Story, card.versions[-1:]))
            lines.append(say("card.never", card=card.number, face=was))
        elif not card.face_up:
            lines += present_version(scene, card)
    yield from lines or [say("card.nothing_lost")]

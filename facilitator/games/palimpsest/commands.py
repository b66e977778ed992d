"""Replies to what can be said at any time: the stack, the cast, the costs, and finding your place."""

from collections.abc import Sequence

from facilitator.core.events import Event
from facilitator.core.intents import Intent
from facilitator.core.lines import Line, Lines, Seat, Story, line, listed
from facilitator.core.numbers import counted

from . import aloud, events
from .changes import edit_cost, may_close_loop
from .characters import STORMWELL, full_name, plain_name
from .data import say
from .endgame import how_close
from .labels import (
    abilities_named,
    between,
    card_meant,
    cards_named,
    casting,
    character_meant,
    in_names,
    people,
)
from .referee import what_is_open
from .scene import Scene
from .sheets import SHEETS, ability_of
from .stack import parks, unnoticed


def where(scene: Scene) -> Lines:
    if scene.opened and not scene.locked:
        cards, paradoxes = counted(len(scene.stack), "card"), counted(scene.paradoxes, "paradox", "paradoxes")
        yield say("where.stack", cards=cards.capitalize(), paradoxes=paradoxes, total=scene.disruption)
    if scene.now.acting:
        yield say("where.acting", who=full_name(scene.character), deed=_latest_deed(scene))
    elif draft := scene.now.draft:
        yield say("where.drafting", **in_names(scene.character, draft.ability))


def recap(scene: Scene) -> Lines:
    if scene.opened:
        yield from (casting(scene), *aloud.lately(scene, scene.deeds), *aloud.read(scene, scene.stack))


def sheet(scene: Scene, player: int) -> Lines:
    character = scene.played_by(player)
    yield say("sheet.who", player=Seat(player), who=full_name(character))
    yield from (say(f"brief.{character}.story"), say(f"brief.{character}.goal"), *_holdings(scene, character))


def _holdings(scene: Scene, character: str) -> Lines:
    held, who = scene.abilities[character], full_name(character)
    if not held:
        yield say("sheet.spent", who=who)
        return
    yield say("sheet.held", who=who, abilities=abilities_named(held))
    if lost := [ability for ability in SHEETS[character] if ability not in held]:
        yield say("sheet.lost", abilities=abilities_named(lost))
    if hidden := unnoticed(scene.stack, character):
        yield say("assess.not_yet", cards=cards_named(card.number for card in hidden))


def abilities(scene: Scene, intent: Intent) -> Lines:
    character = character_meant(scene, intent)
    yield from _holdings(scene, character)
    if scene.abilities[character] and not scene.locked:
        yield line("As things stand: ", what_is_open(scene, character))


def goal(scene: Scene, intent: Intent) -> Lines:
    character = character_meant(scene, intent)
    yield line(full_name(character), ". ", say(f"brief.{character}.goal"))


def order(scene: Scene) -> Lines:
    turns = (line(Seat(scene.seat_of[character]), " as ", full_name(character)) for character in scene.order)
    yield say("where.order", order=listed(turns, "then"))


def stack(scene: Scene, intent: Intent) -> Lines:
    start = scene.position(card_meant(scene, intent)) if "card" in intent.slots else 0
    return aloud.read(scene, scene.stack[start:])


def read_card(scene: Scene, intent: Intent) -> Lines:
    card = scene.card(card_meant(scene, intent))
    yield from (*aloud.read(scene, [card]), say("card.sits", between=between(scene, card.number)))


def crossed_out(scene: Scene, intent: Intent) -> Lines:
    card = scene.card(card_meant(scene, intent))
    if not card.face_up and not scene.locked:
        yield from aloud.present_version(scene, card)
    else:
        yield from aloud.old_versions(card) if card.crossed_out else [say("card.clean", card=card.number)]


def changes(scene: Scene) -> Lines:
    if not scene.deeds:
        yield say("changes.none")
        return
    yield line(_latest_deed(scene), ".")
    for how in ("edited", "flipped", "restored"):
        if numbers := scene.deed.cards(how):
            yield say(f"changes.{how}", cards=cards_named(numbers))
    yield say("changes.cost", cost=scene.deed.cost) if scene.deed.cost else say("changes.free")


def _latest_deed(scene: Scene) -> Line:
    done = aloud.what_was_done(scene, scene.deed)
    return line("Card ", scene.deed.card, ": ", done) if ability_of(scene.deed).adds_card else done


def who_is_here(scene: Scene, intent: Intent) -> Lines:
    """As the card ends, but with those who leave on it."""
    unnamed = "card" not in intent.slots and intent.cue is None
    card = scene.stack[-1].number if unnamed else card_meant(scene, intent)
    before, after = parks(scene.stack, scene.cast)[scene.position(card) :][:2]
    everyone = [*scene.cast, *sorted((before.present | after.present) - set(scene.cast))]
    there = [who for who in everyone if who in before.present | after.present and who not in after.dead]
    bodies = [who for who in there if who != STORMWELL]
    yield say("here.people" if bodies else "here.nobody", card=card, people=people(scene, bodies))
    if host := after.host or before.host:
        yield say("here.host", who=plain_name(host))
    if stopped := [who for who in there if after.stopped(who)]:
        yield say("here.stopped", people=people(scene, stopped))
    if leaving := [who for who in there if who not in after.present]:
        yield say("here.leaving", people=people(scene, leaving))
    if after.dead:
        yield say("here.dead", people=people(scene, after.dead))


def cast(scene: Scene) -> Lines:
    yield say("cast.all", people=people(scene, scene.cast))


def facts(scene: Scene) -> Lines:
    known = [say("facts.one", number=n, story=Story(story)) for n, story in enumerate(scene.facts, 1)]
    yield from known or [say("facts.none")]


def cost(scene: Scene, ability: str = "", act: str = "") -> Lines:
    if named := ability or act or (scene.now.draft and scene.now.draft.ability):
        yield say(f"cost.{named}")
    elif scene.now.acting:
        edit = "paid_edit" if edit_cost(scene) else "loop_edit" if may_close_loop(scene) else "edit"
        yield from (say(f"cost.{edit}"), say("cost.flip"), say("cost.objection"))
    else:
        yield say(f"cost.{scene.character}")


ELSEWHERE = {each.__name__: each for each in (how_close, aloud.read_on, aloud.lost_versions, aloud.prologue)}


def out_of_turn(scene: Scene, intent: Intent, prompt: Sequence[Line]) -> Lines:
    if "fact" in intent.slots:
        yield say("refuse.fact")
    elif intent.name == "cut_in" and (scene.now.acting or scene.now.draft):
        yield from (say("refuse.too_late"), *prompt)
    elif intent.name == "take" and not scene.ended:
        yield say("refuse.cast")


def switching(scene: Scene, option: str, value: str) -> Lines:
    if option == "card_limit" and value != "none":
        yield say("options.card_limit", edits=counted(int(value), "edit"))
    elif option != "dice":
        yield say(f"options.{option}_{value}")


def taken_back(move: str, step: Sequence[Event]) -> Line:
    for event in step:
        if isinstance(event, events.AbilityUsed):
            return say("undo.ability", **in_names(event.character, event.ability))
        if f"undo.{event.name}" in say:
            return say(f"undo.{event.name}", **event.values())
    return say("undo.step")

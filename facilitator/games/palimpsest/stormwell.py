"""The book's "Stormwell, a psychic", who is in the park only while projected into a host."""

from dataclasses import replace

from facilitator.core.phases import Doings

from . import events
from .abilities import Ability, Fault, add_card, disrupt, not_noticed_here, own_cards_downstream, write_card
from .characters import DESCRIBES, STORMWELL
from .data import say
from .labels import between
from .scene import Draft, Scene
from .stack import Park, parks


def one_host_at_a_time(scene: Scene, draft: Draft, park: Park) -> Fault | None:
    later = (
        card for card in own_cards_downstream(scene, draft) if card.ability == "project" and card.face_up
    )
    other = park.projection or next(later, None)
    return Fault("overlap", {"card": other.number}) if other else None


PROJECT = Ability(
    "project", needs=("position", "targets"), does=write_card, in_person=False, placement=one_host_at_a_time
)


def not_already_ended(scene: Scene, draft: Draft, park: Park) -> Fault | None:
    later = [card for card in own_cards_downstream(scene, draft) if card.face_up]
    first = next((card for card in later if card.ability in ("project", "hang_up")), None)
    return Fault("hung_up", {"card": first.number}) if first and first.ability == "hang_up" else None


def hang_up(scene: Scene, draft: Draft) -> Doings:
    host = parks(scene.stack, scene.cast)[draft.at].host
    yield from add_card(scene, replace(draft, targets=(host,) if host else ()))
    yield from not_noticed_here(scene)


HANG_UP = Ability("hang_up", needs=("position",), does=hang_up, placement=not_already_ended, described=False)


def something_to_describe(scene: Scene, draft: Draft, park: Park) -> Fault | None:
    crossed_out = any(card.face_up and card.crossed_out for card in scene.stack[: draft.at])
    return Fault("nothing_crossed_out") if draft.way == DESCRIBES and not crossed_out else None


CONVINCE = Ability(
    "convince",
    needs=("position", "targets"),
    does=lambda scene, draft: write_card(scene, draft, through_host=True),
    ways={"convince": None, "describe": DESCRIBES},
    placement=something_to_describe,
    edit_cost=lambda card: "convince",
)


def delay(scene: Scene, draft: Draft) -> Doings:
    """The new card goes just upstream of the delayed one, which then moves down at one Disruption a step."""
    assert draft.card and draft.distance
    yield from write_card(scene, replace(draft, position=scene.position(draft.card)), through_host=True)
    yield events.CardDelayed(draft.card, draft.distance)
    yield say("card.moved", card=draft.card, between=between(scene, draft.card))
    yield from disrupt(scene, draft.distance, "delay", scene.deed.card)


def longest_delay(scene: Scene, draft: Draft) -> int:
    """To the end of the stack. Face-down cards count as steps."""
    return len(scene.stack) - 1 - draft.at


def within_the_stack(scene: Scene, draft: Draft, park: Park) -> Fault | None:
    card, room = scene.stack[draft.at], longest_delay(scene, draft)
    if room < (draft.distance or 1):
        return Fault("too_far" if room else "last_card", {"card": card.number, "room": room}, firm=True)
    return None


def not_an_exit(scene: Scene, draft: Draft, park: Park) -> Fault | None:
    """Of a player's character. Samuelson's leaving can be delayed."""
    card = scene.stack[draft.at]
    return Fault("exit", {"card": card.number}) if card.is_exit else None


DELAY = Ability(
    "delay",
    needs=("card", "distance"),
    does=delay,
    in_person=True,  # so it needs a host, at the delayed card
    room=within_the_stack,
    placement=not_an_exit,
)


def only_once(scene: Scene, draft: Draft, park: Park) -> Fault | None:
    done = any(card.character == STORMWELL and card.ability == "assess" for card in scene.stack)
    return Fault("assessed") if done else None


def last_in_the_stack(scene: Scene, draft: Draft, park: Park) -> Fault | None:
    return Fault("assess_last") if draft.at < len(scene.stack) else None


def sense_everything(scene: Scene, draft: Draft) -> Doings:
    yield from add_card(scene, draft)
    yield say("assess.for_good")


ASSESS = Ability(
    "assess",
    needs=("position",),
    does=sense_everything,
    in_person=False,
    stoppable=False,
    limit=only_once,
    placement=last_in_the_stack,
    described=False,
)

SHEET = (PROJECT, HANG_UP, CONVINCE, DELAY, ASSESS)

"""The book's "Paladin, a Protocol operative"."""

from facilitator.core.phases import Doings

from . import events
from .abilities import Ability, Fault, add_card, assess, own_cards_downstream, write_card
from .characters import ARRIVES, CHARACTERS, LEAVES, OBJECT, PALADIN, cast_id, plain_name
from .data import say
from .scene import Draft, Scene
from .stack import Park


def only_downstream(scene: Scene, draft: Draft, park: Park) -> Fault | None:
    """The first arrival goes anywhere. Each later crossing comes after the last."""
    if crossings := [card for card in own_cards_downstream(scene, draft) if card.ability == "change_lanes"]:
        return Fault("lanes", {"card": crossings[-1].number})
    return Fault("already_here") if draft.way == ARRIVES and PALADIN in park.present else None


CHANGE_LANES = Ability(
    "change_lanes",
    needs=("way", "position", "subtle"),
    does=write_card,
    ways={"arrive": ARRIVES, "leave": LEAVES},
    placement=only_downstream,
)


def send_copy(scene: Scene, draft: Draft) -> Doings:
    yield from add_card(scene, draft, introduce=False)
    if (original := draft.targets[0]) != OBJECT:
        copy = cast_id(len(scene.cast) + 1)
        yield events.PersonAdded(copy, original, scene.deed.card)
        yield say("cast.copy", who=plain_name(copy))


SEND_OUR_VERSION = Ability(
    "send_our_version",
    needs=("position", "targets"),
    does=send_copy,
    in_person=False,
    stoppable=False,
    copies=True,
    spares=dict.fromkeys(CHARACTERS, "no_copy"),
    edit_cost=lambda card: "send_our_version",
)

DISABLE = Ability("disable", needs=("position", "targets"), does=write_card)


def face_up(scene: Scene, draft: Draft, park: Park) -> Fault | None:
    card = scene.stack[draft.at]
    return None if card.face_up else Fault("face_down", {"card": card.number}, firm=True)


def not_full(scene: Scene, draft: Draft, park: Park) -> Fault | None:
    card = scene.stack[draft.at]
    return Fault("full", {"card": card.number}) if scene.is_full(card) else None


def infer(scene: Scene, draft: Draft) -> Doings:
    """Its details become context on a card that is already there."""
    yield events.AbilityUsed(PALADIN, draft.ability, scene.stack[draft.at].number)


INFER = Ability(
    "infer",
    needs=("card",),
    does=infer,
    in_person=False,
    stoppable=False,
    room=face_up,
    placement=not_full,
    adds_card=False,
)

MISLEAD = Ability("mislead", needs=("position", "targets"), does=write_card)

ASSESS = Ability("assess", needs=("position",), does=assess, described=False)

SHEET = (CHANGE_LANES, SEND_OUR_VERSION, DISABLE, INFER, MISLEAD, ASSESS)

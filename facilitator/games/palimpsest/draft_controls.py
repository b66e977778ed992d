"""Controls for choosing an ability and spelling it out. The referee judges each answer by itself."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from facilitator.core.controls import Button, Control, Controls, Count, Form, One, Option, People, Spot
from facilitator.core.intents import Intent, SlotValue
from facilitator.core.lines import line, listed
from facilitator.core.numbers import counted

from .characters import ARRIVES, BYSTANDER, OBJECT, character_of, iteration_id, plain_name
from .drafting import ABILITY_MOVES
from .labels import landmark, person, place_name
from .referee import Referee, openings, plainly
from .scene import Draft, Scene
from .sheets import SHEETS, ability_of
from .spelling_out import missing
from .stormwell import longest_delay
from .views import card_key

_VICTIMS = ("target", "second", "third", "fourth")  # the slots that a move has for them
_MOST_BYSTANDERS = 6


def _stands(scene: Scene, draft: Draft) -> Callable[..., bool]:
    """Whether the draft would be taken with these fields filled in."""
    referee = Referee(scene, scene.now.overruling)

    def stands(**fields: Any) -> bool:
        return bool(referee.legal(replace(draft, **fields)))

    return stands


def _place(scene: Scene, position: int) -> dict[str, SlotValue]:
    side, card = landmark(scene, position)
    return {"side": side, "card": card}


def _gap(scene: Scene, position: int) -> Spot:
    return Spot(card_key(scene.stack[max(position - 1, 0)]), "after" if position else "before")


def _ability(move: str, scene: Scene) -> Controls:
    if scene.now.overruling:
        yield from _overruled(move, scene)
    elif (draft := openings(scene, scene.character).get(move)) and Referee(scene).fits(draft):
        yield Button(plainly(move), Intent(move))


def _overruled(move: str, scene: Scene) -> Controls:
    """The place goes with the ability, since the box would fill in one that breaks no rule."""
    ability = next((each for each in SHEETS[scene.character].values() if move in each.openings), None)
    if ability is None:
        return
    draft = Draft(scene.character, ability.name, ability.openings[move])
    stands, by_card = _stands(scene, draft), "card" in ability.needs

    def means(where: int, iteration: int = 0) -> Button:
        slots = {"card": where} if by_card else _place(scene, where)
        named = f"card {where}" if by_card else place_name(scene, where)
        intent = Intent(move, {**slots, **({"iteration": iteration} if iteration else {})})
        return Button(f"{plainly(move)}: {named}", intent)

    if by_card:
        places = [Option(c.number, f"Card {c.number}") for c in scene.stack if stands(card=c.number)]
    else:
        places = [
            Option(at, place_name(scene, at)) for at in range(len(scene.stack) + 1) if stands(position=at)
        ]
    needs = [One("Which card?" if by_card else "Where?", places)]
    if "iteration" in ability.needs and draft.way != ARRIVES and scene.iterations > 1:
        selves = [Option(n, plain_name(iteration_id(n))) for n in range(1, scene.iterations + 1)]
        needs.append(One("Which of you?", selves))
    if places:
        yield Form(plainly(move), needs, means, "Let it stand", "aside")


def _asked(*fields: str) -> Callable[[Callable[[Scene, Draft], Controls]], Callable[[Scene], Controls]]:
    """For controls that answer the box's question about one of these fields."""

    def only_then(controls: Callable[[Scene, Draft], Controls]) -> Callable[[Scene], Controls]:
        def answering(scene: Scene) -> Controls:
            if (draft := scene.now.draft) and missing(draft) in fields:
                yield from controls(scene, draft)

        return answering

    return only_then


@_asked("position")
def _positions(scene: Scene, draft: Draft) -> Controls:
    stands = _stands(scene, draft)
    for at in range(len(scene.stack) + 1):
        if stands(position=at):
            yield Button(place_name(scene, at), Intent("place", _place(scene, at)), at=_gap(scene, at))


@_asked("card")
def _cards(scene: Scene, draft: Draft) -> Controls:
    stands, verb = _stands(scene, draft), "Delay" if draft.ability == "delay" else "Infer about"
    for card in scene.stack:
        if stands(card=card.number):
            intent = Intent("which_card", {"card": card.number})
            yield Button(f"{verb} card {card.number}", intent, at=Spot(card_key(card)))


@_asked("distance")
def _distances(scene: Scene, draft: Draft) -> Controls:
    start = scene.position(draft.card or 0)
    for distance in range(1, longest_delay(scene, replace(draft, position=start)) + 1):
        at, intent = start + distance + 1, Intent("distance", {"distance": distance})
        yield Button(f"By {distance}, to {place_name(scene, at)}", intent, at=_gap(scene, at))


@_asked("iteration", "targets")
def _people(scene: Scene, draft: Draft) -> Controls:
    stands, ability = _stands(scene, draft), ability_of(draft)
    if missing(draft) == "iteration":
        selves = [iteration_id(n) for n in range(1, scene.iterations + 1) if stands(iteration=n)]
        yield from (Button(plain_name(who), Intent("target", {"target": who})) for who in selves)
        return
    park = Referee(scene).parks[draft.at]

    def doubt(who: str) -> str:
        """About the cast the box only warns."""
        if ability.copies and not character_of(who):
            return ""
        return "dead by then" if who in park.dead else "" if who in park.present else "not in the park then"

    known = sorted(
        (who for who in scene.everyone if stands(targets=(who,))), key=lambda who: bool(doubt(who))
    )
    options = [Option(who, person(scene, who), doubt(who)) for who in known]
    if ability.several:
        yield _victims(options)
        return
    options.append(Option(BYSTANDER, "A new bystander"))
    options += [Option(OBJECT, "An object")] if ability.copies else []
    yield from (
        Button(each.label, Intent("target", {"target": each.value}), note=each.note) for each in options
    )


def _victims(options: list[Option]) -> Form:
    def means(named: list[str], crowd: int) -> Button:
        slots: dict[str, SlotValue] = {**dict(zip(_VICTIMS, named, strict=False)), "crowd": crowd}
        everyone = [*map(plain_name, named), *([counted(crowd, "bystander")] if crowd else [])]
        return Button(line("Use force on ", listed(everyone)), Intent("target", slots))

    needs = (People("Who dies?", options, len(_VICTIMS)), Count("New bystanders", _MOST_BYSTANDERS))
    return Form(
        "The victims", needs, means, "Use force", total=range(1, len(_VICTIMS) + _MOST_BYSTANDERS + 1)
    )


DRAFT_CONTROLS: dict[str, Callable[[Scene], Iterable[Control]]] = {
    **{f"choosing.{move}": partial(_ability, move) for move in ABILITY_MOVES},
    "place": _positions,
    "which_card": _cards,
    "distance": _distances,
    "target": _people,
}

"""What a player's words add to a draft, and the box's question for what it still lacks."""

from dataclasses import replace
from typing import Any

from facilitator.core.intents import Intent, Offer, Offers
from facilitator.core.lines import Lines, listed
from facilitator.core.numbers import cardinal, counted

from .characters import BYSTANDER, CORTEZ, OBJECT, SAMUELSON, character_of, plain_name
from .data import refusal, say
from .labels import card_meant, landmark, person, place_name, require_in_cast, spread
from .referee import Referee
from .scene import Draft, Scene
from .sheets import ability_of
from .stormwell import longest_delay

DISTANCES = 3
PLACES = 6  # enough for every position among the opening cards

# For each field of a draft, the moves that answer its question.
ANSWERS = {
    "way": ("arrive", "leave"),
    "position": ("place",),
    "iteration": ("target",),
    "targets": ("target",),
    "card": ("which_card",),
    "distance": ("distance", "place"),
    "subtle": ("manner",),
}


def missing(draft: Draft | None) -> str:
    """The field to ask for next, if any."""
    needs = ability_of(draft).needs if draft else ()
    return next((name for name in needs if getattr(draft, name) in (None, ())), "")


def fields_given(scene: Scene, draft: Draft, intent: Intent) -> dict[str, Any]:
    slots, needs = intent.slots, ability_of(draft).needs
    given: dict[str, Any] = {name: slots[name] for name in ("iteration", "distance") if name in slots}
    if "edge" in slots:
        given["position"] = 0 if slots["edge"] == "start" else len(scene.stack)
    elif "side" in slots:
        given["position"] = scene.position(card_meant(scene, intent)) + (slots["side"] == "after")
    elif "card" in slots and "card" in needs:
        given["card"] = card_meant(scene, intent)
    elif "card" in slots:
        raise refusal("which_side", card=card_meant(scene, intent))
    if "manner" in slots:
        given["subtle"] = slots["manner"] == "subtle"
    if targets := _targets_given(scene, draft, intent):
        given["targets"] = targets
    delayed = given.get("card", draft.card) if "distance" in needs else None
    if delayed and "until" in slots:
        given["distance"] = scene.position(card_meant(scene, intent, "until")) - scene.position(delayed)
    elif delayed and "position" in given:
        given["distance"] = given.pop("position") - 1 - scene.position(delayed)
    if given.get("distance", 1) < 1:
        raise refusal("upstream_delay")
    return given


def _targets_given(scene: Scene, draft: Draft, intent: Intent) -> tuple[str, ...]:
    named = [intent.word(slot) for slot in ("target", "second", "third", "fourth") if slot in intent.slots]
    for who in named:
        if who == OBJECT and not ability_of(draft).copies:
            raise refusal("not_a_person")
        if who not in (BYSTANDER, OBJECT) and not character_of(who):
            require_in_cast(scene, who)
    known = dict.fromkeys(who for who in named if who != BYSTANDER)
    targets = (*known, *[BYSTANDER] * (named.count(BYSTANDER) + int(intent.slots.get("crowd", 0))))
    if len(targets) > 1 and not ability_of(draft).several:
        raise refusal("one_target")
    return targets


def _placings(scene: Scene) -> list[Draft]:
    assert scene.now.draft
    return Referee(scene, scene.now.overruling).legal(scene.now.draft)


def ask_for_missing(scene: Scene) -> Lines:
    placings = _placings(scene)
    if scene.now.overruling:
        yield say("overruling")
    match missing(scene.now.draft):
        case "position":
            yield from _ask_where(scene, sorted({each.at for each in placings}))
        case "targets":
            people = listed((person(scene, who) for who in _likely_targets(scene, placings[0])), "or")
            yield say(f"ask.{placings[0].way or placings[0].ability}", people=people)
        case "iteration":
            yield say("ask.iteration", selves=listed((offer.phrase for offer in likely_answers(scene)), "or"))
        case "card":
            yield say(f"ask.{placings[0].ability}")
        case "distance":
            yield say("ask.distance", room=longest_delay(scene, placings[0]))
        case "subtle":
            yield from (say("hint.subtle"), say("ask.subtle"))
        case name:
            yield say(f"ask.{name}")


def _ask_where(scene: Scene, positions: list[int]) -> Lines:
    first, last = positions[0], positions[-1]
    if len(positions) == len(scene.stack) + 1:
        yield from (say("ask.position"), say("hint.place"))
    elif len(positions) == last - first + 1 > 3:
        key = "ask.range" if last < len(scene.stack) else "ask.onward"
        yield say(key, first=place_name(scene, first), last=place_name(scene, last))
    else:
        places = (place_name(scene, at) for at in spread(positions, PLACES))
        yield say("ask.among", places=listed(places, "or"))


def likely_answers(scene: Scene) -> Offers:
    placings = _placings(scene)
    match missing(scene.now.draft):
        case "way":
            yield from (Offer("arrive", "arrive"), Offer("leave", "leave the scene"))
        case "position":
            for at in spread(sorted({each.at for each in placings}), PLACES):
                side, card = landmark(scene, at)
                yield Offer("place", place_name(scene, at), slots={"side": side, "card": card})
        case "iteration":
            yield from map(_target, dict.fromkeys(each.actor for each in placings))
        case "targets":
            yield from map(_target, _likely_targets(scene, placings[0]))
        case "card":
            cards = [scene.stack[each.at] for each in placings]
            numbers = [card.number for card in cards if card.face_up] or [card.number for card in cards]
            for number in spread(numbers, PLACES):
                yield Offer("which_card", f"card {cardinal(number)}", slots={"card": number})
        case "distance":
            for distance in range(1, min(longest_delay(scene, placings[0]), DISTANCES) + 1):
                yield Offer("distance", f"by {counted(distance, 'position')}", slots={"distance": distance})
        case "subtle":
            yield Offer("manner", "subtly", slots={"manner": "subtle"})
            yield Offer("manner", "obviously", slots={"manner": "obvious"})


def _target(who: str) -> Offer:
    return Offer("target", plain_name(who), slots={"target": who})


def _likely_targets(scene: Scene, draft: Draft) -> list[str]:
    """Those whom the draft could be aimed at with no refusal and no warning."""
    if ability_of(draft).copies:
        return [CORTEZ, SAMUELSON, BYSTANDER, OBJECT]
    referee = Referee(scene, scene.now.overruling)
    park, waived = referee.parks[draft.at], referee.judge(draft)[1]

    def no_worse(who: str) -> bool:
        placings, faults = referee.judge(replace(draft, targets=(who,)))
        return bool(placings) and len(faults) == len(waived)

    there = [who for who in scene.everyone if who in park.present and who not in park.dead]
    there = [who for who in there if not (draft.ability == "convince" and who == park.host)]
    return [*(who for who in there if not character_of(who) or no_worse(who)), BYSTANDER]

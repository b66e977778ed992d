"""How cards, places and people are named: by the box, and by a player."""

from collections.abc import Iterable, Sequence

from facilitator.core.intents import Intent
from facilitator.core.lines import Line, Seat, Story, Value, line, listed
from facilitator.core.numbers import cardinal

from .characters import CHARACTERS, SUBTLE_OR_OBVIOUS, ability_name, character_of, full_name, plain_name
from .data import refusal, say
from .scene import Scene
from .stack import Card


def person(scene: Scene, who: str) -> Line:
    """With a recorded name, or whose copy it is, since a number alone is hard to keep in mind."""
    known, plain = scene.cast.get(who), plain_name(who)
    if known and known.name:
        return line(plain, " (", Story(known.name), ")")
    if known and known.copy_of:
        return line(f"{plain} (the copy of {plain_name(known.copy_of)})")
    return line(plain)


def people(scene: Scene, everyone: Iterable[str]) -> Line:
    ordered = sorted(everyone, key=lambda p: CHARACTERS.index(who) if (who := character_of(p)) else -1)
    return listed(person(scene, who) for who in ordered)


def casting(scene: Scene, key: str = "welcome.casting") -> Line:
    return say(key, **{character: Seat(seat) for character, seat in scene.seat_of.items()})


def label(scene: Scene, card: Card) -> Line:
    """As in "Green one arrives, subtly". An opening card has none."""
    if card.actor is None:
        return line()
    whom = listed(person(scene, who) for who in card.targets) if card.targets else line("the host")
    if card.ability == "send_our_version":
        whom = line(plain_name(card.targets[0]))
    key = f"label.{card.way or card.ability}"
    words = say(key, who=plain_name(card.actor), whom=whom, card=card.delays or 0)
    if card.ability in SUBTLE_OR_OBVIOUS:
        return line(words, ", subtly" if card.subtle else ", obviously")
    return words


def face(scene: Scene, card: Card) -> Line:
    """Its label, and what it says now."""
    story = [Story(story) for story in card.versions[-1:]]
    return line(label(scene, card), ". " if story else ".", *story) if card.actor else line(*story)


def between(scene: Scene, card: int) -> Line:
    position = scene.position(card)
    around = {
        side: scene.stack[at].number
        for side, at in (("upstream", position - 1), ("downstream", position + 1))
        if 0 <= at < len(scene.stack)
    }
    return say("between." + "_".join(around), **around)


def landmark(scene: Scene, position: int) -> tuple[str, int]:
    """A position as a side of a card."""
    return ("after", scene.stack[position - 1].number) if position else ("before", scene.stack[0].number)


def place_name(scene: Scene, position: int) -> str:
    side, card = landmark(scene, position)
    return f"{side} card {cardinal(card)}"


def cards_named(numbers: Iterable[int]) -> str:
    """As in "card six" and "cards two and six"."""
    spelled = [cardinal(number) for number in dict.fromkeys(numbers)]
    return ("card " if len(spelled) == 1 else "cards ") + "".join(map(str, listed(spelled).parts))


def in_names(character: str, ability: str) -> dict[str, Value]:
    return {"who": full_name(character), "ability": ability_name(ability)}


def abilities_named(abilities: Iterable[str], last: str = "and") -> Line:
    return listed(map(ability_name, abilities), last)


def spread(values: Sequence[int], most: int) -> list[int]:
    """A few of them to offer, from the first to the last."""
    if len(values) <= most:
        return list(values)
    return [values[step * (len(values) - 1) // (most - 1)] for step in range(most)]


def card_meant(scene: Scene, intent: Intent, slot: str = "card") -> int:
    """By its number, by a landmark, or as the one being read."""
    named = intent.slots.get(slot, "this")
    if named == "this":
        if intent.cue is None:
            raise refusal("which_card")
        named = intent.cue
    if isinstance(named, int):
        if not 1 <= named <= len(scene.stack):
            raise refusal("no_card", card=named, last=len(scene.stack))
        return named
    if named in ("first", "last"):
        return scene.stack[0 if named == "first" else -1].number
    character = scene.character if named == "mine" else named
    entrances = [card.number for card in scene.stack if card.character == character and card.is_entrance]
    if not entrances:
        raise refusal("no_landmark", who=full_name(character))
    return max(entrances)


def character_meant(scene: Scene, intent: Intent) -> str:
    """By name, by player, or else the one whose turn it is."""
    if "player" in intent.slots:
        return scene.played_by(intent.number("player"))
    return str(intent.slots.get("character", scene.character))


def require_in_cast(scene: Scene, who: str) -> None:
    if who not in scene.cast:
        raise refusal("no_person", who=plain_name(who), last=len(scene.cast))

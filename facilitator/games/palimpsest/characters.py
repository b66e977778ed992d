"""How events name the three characters, their abilities, and everyone else in the park."""

from facilitator.core.numbers import cardinal

GREEN, PALADIN, STORMWELL = CHARACTERS = ("green", "paladin", "stormwell")
CORTEZ, SAMUELSON = "cortez", "samuelson"
BYSTANDER, OBJECT = "bystander", "object"  # targets that are not in the cast

SUBTLE_OR_OBVIOUS = ("jump", "change_lanes", "use_force")
SPEECH = ("futuresplain", "mislead", "convince")
_ALIASES = {"futuresplain": "explain the future", "send_our_version": "send a copy"}  # easier to hear

ARRIVES, LEAVES, DIES, STAYS = "arrives", "leaves", "dies", "stays"
DESCRIBES = "describes"


def iteration_id(iteration: int) -> str:
    return f"{GREEN}_{iteration}"


def actor_id(character: str, iteration: int | None) -> str:
    return iteration_id(iteration) if character == GREEN and iteration else character


def cast_id(number: int) -> str:
    return {1: CORTEZ, 2: SAMUELSON}.get(number, f"person_{number}")


def number_of(person: str) -> int:
    """Of an iteration, or of a member of the cast."""
    return {CORTEZ: 1, SAMUELSON: 2}.get(person) or int(person.rpartition("_")[2])


def character_of(person: str) -> str | None:
    """None for those whom no player plays."""
    stem = person.partition("_")[0]
    return stem if stem in CHARACTERS else None


def plain_name(person: str) -> str:
    """As in "Green two", "Cortez" and "person three"."""
    stem, _, number = person.partition("_")
    if stem in (BYSTANDER, OBJECT):
        return "a bystander" if stem == BYSTANDER else "an object"
    name = stem if stem == "person" else stem.capitalize()
    return f"{name} {cardinal(int(number))}" if number else name


def full_name(character: str) -> str:
    return "Agent Green" if character == GREEN else character.capitalize()


def ability_name(ability: str) -> str:
    return _ALIASES.get(ability, ability.replace("_", " "))

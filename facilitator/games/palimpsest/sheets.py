"""The three character sheets, side by side."""

from facilitator.core.lines import Line

from . import green, paladin, stormwell
from .abilities import Ability
from .characters import GREEN, PALADIN, STORMWELL, full_name
from .data import say
from .labels import in_names
from .scene import Deed, Draft
from .stack import Card

SHEETS = {
    character: {ability.name: ability for ability in sheet}
    for character, sheet in ((GREEN, green.SHEET), (PALADIN, paladin.SHEET), (STORMWELL, stormwell.SHEET))
}
ENTRANCES = {GREEN: green.JUMP.name, PALADIN: paladin.CHANGE_LANES.name, STORMWELL: stormwell.PROJECT.name}


def ability_of(use: Draft | Deed | Card) -> Ability:
    """Not for an opening card, which has none."""
    return SHEETS[str(use.character)][str(use.ability)]


def not_theirs(character: str, ability: str) -> Line:
    owner = next(owner for owner, sheet in SHEETS.items() if ability in sheet)
    return say("refuse.not_theirs", owner=full_name(owner), **in_names(character, ability))

"""Any deck of prompts, played as games descended from For the Queen are. One deck comes with the box."""

import json
import re
from collections.abc import Mapping
from functools import partial
from importlib.resources import files
from typing import Any

from facilitator.core.decks import KIND, Deck
from facilitator.core.events import events_in
from facilitator.core.game import Game, Recipe
from facilitator.core.phases import Phases, phases_in, replies_in
from facilitator.core.text import words
from facilitator.games.kit import endings, turns
from facilitator.games.kit.guidance import how_to_play

from . import commands, deal, dealing, ending, events, screen, views
from .data import PHRASES, say

_PHASES = Phases(phases_in(dealing, ending), ending.BY_AGREEMENT)
_TELLING = 5  # letters in a word that could stand for a title


def _names(title: str, game_id: str) -> tuple[str, ...]:
    """People shorten "Clash at the Old Mill" to its first words or its last."""
    plain = title.removeprefix("the ")
    short = [re.split(r" (?:at|of|in|on|and|for|to|from) ", plain)[0], plain.rpartition(" ")[2]]
    names = [title, plain, game_id, *(name for name in short if len(name) >= _TELLING)]
    return tuple(dict.fromkeys(filter(None, names)))


def make(game_id: str, material: Mapping[str, Any]) -> Game:
    deck = Deck.restore(material)
    if not deck.prompts:
        raise ValueError("a deck needs prompts")
    return Game(
        id=game_id,
        title=deck.title,
        credit=f"by {deck.author}" if deck.author else "a deck of prompts",
        names=_names(words(deck.title), words(game_id)),
        players=range(2, 9),
        about=deck.about or "I read you its cards in turn, and you answer them.",
        phrases=PHRASES,
        script=say,
        recipe=Recipe(KIND, make, material),
        start=partial(deal.Deal, deck),
        events=events_in(events, turns, endings),
        apply=deal.apply,
        phases=_PHASES,
        commands=replies_in(commands) | how_to_play(PHRASES),
        switching=commands.switching,
        taken_back=commands.taken_back,
        lists=views.lists,
        public=views.public,
        picture=views.picture,
        screen=screen.SCREEN,
        chronicle=views.chronicle,
        afterword=views.afterword,
    )


# `python -m scripts.write_reference` makes this file from docs/decks/the-night-ferry.csv.
GAME = make("night-ferry", json.loads(files(__package__).joinpath("night-ferry.json").read_bytes()))

"""Adding a game from a user's file, and removing it."""

import re
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from anyascii import anyascii

from facilitator.core.decks import KIND, Deck
from facilitator.core.errors import UserError
from facilitator.games import all_games
from facilitator.store.added import AN_ID, MAX_ID, added_ids, keep_added, load_added, remove_added


@dataclass(frozen=True)
class Added:
    id: str
    change: Literal["new", "replaced", "none"]


def add(deck: Deck, name: str | None = None) -> Added:
    """It takes the place of an added game with the same id, which is how a game is edited."""
    game_id = _id_from(deck.title) if name is None else _checked(name)
    recipe = {"kind": KIND, "material": deck.stored()}
    with suppress(UserError):  # adding it again is how a damaged one is mended
        if load_added(game_id) == recipe:
            return Added(game_id, "none")
    existed = game_id in added_ids()
    keep_added(game_id, recipe)
    return Added(game_id, "replaced" if existed else "new")


def remove(game_id: str) -> None:
    if game_id in added_ids():
        return remove_added(game_id)
    if game_id in all_games():
        raise UserError(f"{all_games()[game_id].title} comes with Facilitator, and cannot be removed.")
    raise UserError(f"There is no added game called {game_id[:60]!r}. To list them, run: facilitator games")


def _id_from(title: str) -> str:
    made = "-".join(re.findall(r"[a-z0-9]+", anyascii(title).lower().replace("'", "")))[:MAX_ID].rstrip("-")
    own = {name for game in all_games().values() for name in (game.id, game.title.lower().replace(" ", "-"))}
    return f"my-{made}" if made in own else made or "game"


def _checked(name: str) -> str:
    game_id = "-".join(name.lower().split())
    if not AN_ID.fullmatch(game_id):
        raise UserError(
            f"--name takes up to {MAX_ID} letters from a to z, digits and hyphens, as in my-game."
        )
    if game_id in all_games():
        raise UserError(f"{game_id} is one of Facilitator's own games. Choose another --name.")
    return game_id

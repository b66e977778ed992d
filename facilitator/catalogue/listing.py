"""Finding the added games, and giving each names that mean nothing else in the lobby."""

import re
from contextlib import suppress
from dataclasses import replace

from facilitator.core.errors import UserError
from facilitator.core.game import Catalogue, Game, made_from
from facilitator.core.numbers import cardinal
from facilitator.core.phrases import COMMON
from facilitator.core.text import bare
from facilitator.games import all_games, find_game
from facilitator.host.data import PHRASES as BOX
from facilitator.language.vocabulary import Vocabulary
from facilitator.store.added import added_ids, load_added, path_of
from facilitator.store.settings import SAFE_WORDS
from facilitator.table.data import PHRASES as TABLE

_BOOKS = (COMMON, TABLE, BOX)
_FIXED_PHRASES = Vocabulary(
    _BOOKS,
    tuple(name for book in _BOOKS for name in (*book.moves, *book.commands)),
    (),
    (),
    tuple((name, ()) for name in ("game", "player", "players", "keepsake", "choice", "topic")),
)


def catalogue() -> Catalogue:
    """The added ones come last. One that is damaged is left out: `added_game` says why."""
    added = []
    for game_id in (each for each in added_ids() if each not in all_games()):
        with suppress(UserError):
            added.append(added_game(game_id))
    owners = {bare(name): game.id for game in all_games().values() for name in game.names}
    # One game's title comes before another's nickname.
    claims = sorted((rank, at, name) for at, game in enumerate(added) for rank, name in enumerate(game.names))
    for rank, at, name in claims:
        if _is_free(name, nickname=rank > 0):
            owners.setdefault(bare(name), added[at].id)
    games = dict(all_games())
    for game in added:
        names = tuple(name for name in game.names if owners.get(bare(name)) == game.id)
        games[game.id] = replace(game, names=names or (f"number {cardinal(len(games) + 1)}",))
    return games


def game_called(name: str) -> Game:
    """By its id or its title."""
    return (
        added_game(name) if name in added_ids() and name not in all_games() else find_game(name, catalogue())
    )


def added_game(game_id: str) -> Game:
    stored = load_added(game_id)
    try:
        return made_from(stored, game_id, all_games())
    except (LookupError, TypeError, ValueError, AttributeError):
        raise UserError(
            f"{path_of(game_id)} is damaged, or from a newer Facilitator. Add the game again, or remove it."
        ) from None


def _is_free(name: str, *, nickname: bool) -> bool:
    """A game called Stop must not start when somebody says "stop", nor one called All Wrong at "wrong"."""
    if _FIXED_PHRASES.match(bare(name)) or any(phrase in name for phrase in SAFE_WORDS):
        return False
    templates = " ".join(
        each for intent in _FIXED_PHRASES.intents for each in _FIXED_PHRASES.templates(intent)
    )
    return not nickname or name not in re.findall(r"\w+", templates)

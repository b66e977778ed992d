"""One package per game, and their kit. A package that defines `GAME` is found with no further wiring."""

import importlib
import pkgutil
from collections.abc import Mapping
from functools import cache

from facilitator.core.errors import UserError
from facilitator.core.game import Catalogue, Game
from facilitator.core.text import bare


@cache
def all_games() -> Mapping[str, Game]:
    names = [module.name for module in pkgutil.iter_modules(__path__) if module.ispkg]
    packages = [importlib.import_module(f"{__name__}.{name}") for name in names]
    games = [package.GAME for package in packages if hasattr(package, "GAME")]
    # Scripts choose by number in the lobby, so games that are made from data come after the others.
    return {game.id: game for game in sorted(games, key=lambda game: game.recipe is not None)}


def find_game(name: str, among: Catalogue | None = None) -> Game:
    """By its id, or else its title."""
    games = among or all_games()
    by_id = (game for game in games.values() if bare(name) == bare(game.id))
    by_title = (game for game in games.values() if bare(name) == bare(game.title))
    if game := games.get(name) or next(by_id, None) or next(by_title, None):
        return game
    raise UserError(f"There is no game called {name[:60]!r}. The games are: {', '.join(games)}.")

"""One package per game, and their kit. A package that defines `GAME` is found with no further wiring."""

import importlib
import pkgutil
from collections.abc import Mapping
from functools import cache

from facilitator.core.errors import UserError
from facilitator.core.game import Game
from facilitator.core.text import bare


@cache
def all_games() -> Mapping[str, Game]:
    names = [module.name for module in pkgutil.iter_modules(__path__) if module.ispkg]
    packages = [importlib.import_module(f"{__name__}.{name}") for name in names]
    return {package.GAME.id: package.GAME for package in packages if hasattr(package, "GAME")}


def find_game(name: str) -> Game:
    for game in all_games().values():
        if bare(name) in (bare(game.id), bare(game.title)):
            return game
    raise UserError(f"There is no game called {name[:60]!r}. The games are: {', '.join(all_games())}.")

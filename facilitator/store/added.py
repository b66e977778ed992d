"""The games that users have added, each kept as the recipe that makes it."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from facilitator.core.errors import UserError
from facilitator.store.files import JsonFormat
from facilitator.store.folders import data_folder

MAX_ID = 60
AN_ID = re.compile(rf"[a-z0-9][a-z0-9_-]{{0,{MAX_ID - 1}}}")  # it names files

_FILE = JsonFormat()


def path_of(game: str) -> Path:
    return data_folder() / "games" / f"{game}.json"


def added_ids() -> list[str]:
    try:
        paths = list(path_of("").parent.iterdir())
    except OSError:
        return []
    return sorted(path.stem for path in paths if path.suffix == ".json" and AN_ID.fullmatch(path.stem))


def load_added(game: str) -> dict[str, Any]:
    return _FILE.read(path_of(game))


def keep_added(game: str, recipe: Mapping[str, Any]) -> None:
    _FILE.write(path_of(game), dict(recipe))


def remove_added(game: str) -> None:
    try:
        path_of(game).unlink()
    except OSError as error:
        raise UserError(f"Cannot remove {path_of(game)}: {error.strerror}.") from None

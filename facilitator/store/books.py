"""The wording that was taken from an owner's copy of a rulebook."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from facilitator.core.errors import UserError
from facilitator.store.files import JsonFormat
from facilitator.store.folders import data_folder

_FILE = JsonFormat()


class FullerBook(UserError):
    """The book that is already kept has more questions than the new one."""


def _path(game: str) -> Path:
    return data_folder() / "books" / f"{game}.json"


def load_book(game: str) -> dict[str, str]:
    wording = _FILE.read(_path(game)).get("wording", {})
    if not isinstance(wording, dict) or not all(isinstance(text, str) for text in wording.values()):
        raise UserError(f"{_path(game)} is damaged. Import the book again, or delete that file.")
    return wording


def keep_book(game: str, wording: Mapping[str, str], *, replace: bool = False) -> None:
    kept = 0
    with suppress(UserError):  # importing again is how a damaged one is mended
        kept = len(load_book(game))
    if len(wording) < kept and not replace:
        raise FullerBook(
            f"This copy gives {len(wording)} of the questions, and the one imported before gave {kept}."
        )
    _FILE.write(_path(game), {"wording": dict(wording)})

"""A journal as a pair of files."""

import itertools
import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from facilitator.host.chronicles import Chronicle
from facilitator.journal.writing import journal_in_stretches
from facilitator.store.flushing import flush, flush_path, make_folder

_FORMATS = ("md", "html")


def unused_name(folder: Path, save: str) -> str:
    """A deleted save's name is used again, and the new game must not write over the old one's journal."""
    names = itertools.chain([save], (f"{save} ({number})" for number in itertools.count(2)))
    return next(n for n in names if not any(os.path.lexists(folder / f"{n}.{form}") for form in _FORMATS))


def file_journal(chronicle: Chronicle, folder: Path, name: str) -> None:
    """Raises OSError, and then the earlier journal of that name is as it was."""
    make_folder(folder)
    drafts = {form: folder / f".{name}.{form}.part" for form in _FORMATS}
    try:
        for form, draft in drafts.items():
            _write(draft, journal_in_stretches(chronicle, form))
        for form, draft in drafts.items():
            draft.replace(folder / f"{name}.{form}")
        flush_path(folder)
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()


def _write(path: Path, stretches: Iterable[str]) -> None:
    with path.open("wb") as file:
        file.writelines(stretch.encode() for stretch in stretches)
        flush(file)

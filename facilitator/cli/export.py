"""`facilitator export`: the journal, on standard output or in a file."""

import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterable
from pathlib import Path

from facilitator.core.errors import UserError
from facilitator.games import all_games
from facilitator.host.chronicles import read_chronicle
from facilitator.store.shelf import SUFFIX


def add_command(command: Callable[..., ArgumentParser], *_shared_options: ArgumentParser) -> None:
    parser = command("export", "write a game's story as a journal", export)
    parser.add_argument("save", nargs="?", metavar="SAVE", help="its name; the newest by default")
    parser.add_argument(
        "--format",
        choices=("md", "html"),
        help="html plays the recordings (default: html if FILE ends in .html, and otherwise md)",
    )
    parser.add_argument("--output", metavar="FILE", help="in place of standard output")


def export(options: Namespace) -> None:
    from facilitator.journal.writing import journal_in_stretches

    path = None if options.output in (None, "-") else Path(options.output)
    if path and path.suffix == SUFFIX:
        raise UserError(f"A name that ends in {SUFFIX} is for a saved game. Give the journal another.")
    by_name = "html" if path and path.suffix.lower() in (".html", ".htm") else "md"
    with read_chronicle(all_games(), options.save) as chronicle:
        for trouble in chronicle.troubles:
            print(f"facilitator: {trouble}", file=sys.stderr)
        _put(path, map(str.encode, journal_in_stretches(chronicle, options.format or by_name)))


def _put(path: Path | None, journal: Iterable[bytes]) -> None:
    try:
        if path:
            _write(path, journal)
        else:
            sys.stdout.buffer.writelines(journal)  # UTF-8, whatever the terminal's own encoding
            sys.stdout.flush()
    except BrokenPipeError:
        raise
    except OSError as error:
        raise UserError(f"Cannot write {path or 'the journal'}: {error.strerror}.") from None


def _write(path: Path, journal: Iterable[bytes]) -> None:
    """A full disk leaves an earlier journal of that name as it was."""
    if path.is_symlink() or (path.exists() and not path.is_file()):
        with path.open("wb") as file:
            file.writelines(journal)
        return
    draft = path.with_name(f".journal.{os.getpid()}")
    try:
        with draft.open("wb") as file:
            file.writelines(journal)
        draft.replace(path)
    finally:
        if draft.exists():
            draft.unlink()

"""`facilitator import-book`: the exact prompts, from the owner's copy of a rulebook."""

import sys
from argparse import Namespace
from pathlib import Path

from facilitator.core.errors import UserError
from facilitator.games import all_games
from facilitator.importing.book import find_book
from facilitator.store.books import FullerBook, keep_book


def import_book(options: Namespace) -> None:
    game, book = find_book(Path(options.file), all_games())
    try:
        keep_book(game.id, book.wording, replace=options.replace)
    except FullerBook as fuller:
        if not _agreed(f"{fuller} Replace it? Type yes or no: "):
            raise UserError(
                f"{fuller} Nothing has changed. To use this one instead, add --replace."
            ) from None
        keep_book(game.id, book.wording, replace=True)
    total = len(book.wording) + len(book.missing)
    print(f"Found {len(book.wording)} of the {total} questions of {game.title}.")
    if book.missing:
        print(f"Not found, or in doubt, so asked in the box's own words: {'; '.join(book.missing)}.")


def _agreed(question: str) -> bool:
    if not (sys.stdin and sys.stdin.isatty()):
        return False
    print(question, end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")

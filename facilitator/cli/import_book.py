"""`facilitator import-book`."""

from argparse import Namespace
from pathlib import Path

from facilitator.importing.book import import_book as take_book


def import_book(options: Namespace) -> None:
    game, book = take_book(Path(options.file))
    total = len(book.wording) + len(book.missing)
    print(f"Found {len(book.wording)} of the {total} questions of {game.title}.")
    if book.missing:
        print(f"Not found, so asked in the box's own words: {'; '.join(book.missing)}.")

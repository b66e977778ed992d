"""Journals onto a stick, and a book and games off it.

`python -m facilitator.box.copier FOLDER` prints a Report.
"""

import json
import os
import subprocess
import sys
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

from facilitator.box.new_games import take_games
from facilitator.box.report import MOST_GAMES, Report
from facilitator.core.errors import UserError
from facilitator.games import all_games
from facilitator.host.chronicles import read_chronicle
from facilitator.importing.book import find_book
from facilitator.journal.writing import write_journal
from facilitator.store import shelf
from facilitator.store.books import FullerBook, keep_book

JOURNALS = "Facilitator journals"
FORMATS = ("html", "md")
BOOKS_FIRST = {".txt": 0, ".md": 0, ".pdf": 1}


def visit(stick: Path) -> Report:
    report = Report()
    try:
        _take_book(stick, report)
        take_games(stick, report)
        _leave_journals(stick / JOURNALS, report)
    except OSError:
        report.unwritable = True
    return report


def _take_book(stick: Path, report: Report) -> None:
    """Only a file that is called book: a stray note that quotes a question must not replace the real one."""
    books = [path for path in stick.iterdir() if path.name.lower().startswith("book.") and path.is_file()]
    if not books:
        return
    path = min(books, key=lambda path: (BOOKS_FIRST.get(path.suffix.lower(), 2), path.name))
    try:
        game, book = find_book(path, all_games())
        keep_book(game.id, book.wording)
    except FullerBook as fuller:
        report.book_fault = f"I didn't take the book on the stick. {fuller} I've kept that one."
    except UserError as error:
        report.book_fault = str(error).replace(str(path), "the book on the stick")
    else:
        report.book, report.found = game.title, len(book.wording)
        report.total = report.found + len(book.missing)


def _leave_journals(folder: Path, report: Report) -> None:
    names = [listing.name for listing in shelf.listings()]
    report.left_out = len(names[MOST_GAMES:])
    for name in names[:MOST_GAMES]:
        try:
            with read_chronicle(all_games(), name) as chronicle:
                report.mended += [name] if chronicle.troubles else []
                for form in FORMATS:
                    _write(folder / f"{name}.{form}", write_journal(chronicle, form).encode())
        except UserError:
            report.unreadable.append(name)
        else:
            report.copied += 1


def _write(path: Path, content: bytes) -> None:
    """A full stick keeps the older journal. An unchanged one is not written again."""
    if path.is_file() and path.stat().st_size == len(content) and path.read_bytes() == content:
        return
    path.parent.mkdir(exist_ok=True)
    draft = path.with_name(f"{path.name}.part")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink(missing_ok=True)


def main(stick: str) -> None:
    if sys.platform != "win32":
        os.nice(10)  # hearing comes first
    report = visit(Path(stick))
    # The folders and the allocation table too, before anyone is told to pull it out.
    subprocess.run(["sync", "--file-system", stick], stderr=subprocess.DEVNULL, check=False)
    print(json.dumps(asdict(report)))


if __name__ == "__main__":
    main(sys.argv[1])

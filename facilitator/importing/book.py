"""Taking the exact prompts from an owner's book, for whichever game recognises it."""

from pathlib import Path

from facilitator.core.errors import UserError
from facilitator.core.game import Book, Game
from facilitator.games import all_games
from facilitator.store.books import keep_book, read_text


def import_book(path: Path) -> tuple[type[Game], Book]:
    text = read_text(path)
    readings = [(rules, book) for rules in all_games().values() if (book := rules.read_book(text))]
    rules, book = max(readings, key=lambda reading: len(reading[1].wording))
    if not book.wording:
        titles = " or ".join(rules.title for rules, _ in readings)
        raise UserError(
            f"Found no questions in {path}. It should be the text of {titles}. Nothing has changed."
        )
    keep_book(rules.id, book.wording)
    return rules, book

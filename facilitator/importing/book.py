"""Taking the exact prompts from an owner's book, for whichever game recognises it."""

from pathlib import Path

from facilitator.core.errors import UserError
from facilitator.core.game import Book, Game
from facilitator.games import all_games
from facilitator.store.books import keep_book, read_text


def import_book(path: Path) -> tuple[Game, Book]:
    text = read_text(path)
    readings = [(game, book) for game in all_games().values() if (book := game.read_book(text))]
    game, book = max(readings, key=lambda reading: len(reading[1].wording))
    if not book.wording:
        titles = " or ".join(game.title for game, _ in readings)
        raise UserError(
            f"Found no questions in {path}. It should be the text of {titles}. Nothing has changed."
        )
    keep_book(game.id, book.wording)
    return game, book

"""Finding the exact prompts in an owner's book, for whichever game recognises it."""

from pathlib import Path

from facilitator.core.errors import UserError
from facilitator.core.game import Book, Catalogue, Game
from facilitator.importing.text import read_texts


def find_book(path: Path, games: Catalogue) -> tuple[Game, Book]:
    texts = dict.fromkeys(read_texts(path))
    found = [(game, book) for game in games.values() for text in texts if (book := game.read_book(text))]
    game, book = max(found, key=lambda each: len(each[1].wording))
    if not book.wording:
        titles = " or ".join(dict.fromkeys(game.title for game, _ in found))
        raise UserError(
            f"Found no questions in {path}. It should be the text of {titles}. Nothing has changed."
        )
    return game, book

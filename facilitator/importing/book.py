"""Finding the exact prompts in an owner's book, for whichever game recognises it."""

from pathlib import Path

from facilitator.core.errors import UserError
from facilitator.core.game import Book, Catalogue, Game
from facilitator.importing.questions import read
from facilitator.importing.text import read_texts


def find_book(path: Path, games: Catalogue) -> tuple[Game, Book]:
    texts = dict.fromkeys(read_texts(path))
    layouts = [(game, game.book_layout) for game in games.values() if game.book_layout]
    found = [(game, read(text, layout)) for game, layout in layouts for text in texts]
    game, book = max(found, key=lambda each: len(each[1].wording))
    if not book.wording:
        titles = " or ".join(dict.fromkeys(game.title for game, _ in found))
        raise UserError(
            f"Found no questions in {path}. It should be the text of {titles}. Nothing has changed."
        )
    return game, book

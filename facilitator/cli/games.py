"""`facilitator add-game` and `facilitator games`."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from pathlib import Path

from facilitator.catalogue import adding
from facilitator.catalogue.listing import added_game, catalogue
from facilitator.core.errors import UserError
from facilitator.core.text import tidy
from facilitator.importing.decks.findings import Reading
from facilitator.importing.decks.formats import FORMATS, format_named
from facilitator.store.added import added_ids


def add_command(command: Callable[..., ArgumentParser]) -> None:
    add = command("add-game", "add a game of prompts from its spreadsheet", add_game).add_argument
    add("file", metavar="FILE", help="CSV, TSV, XLSX, ODS or Markdown")
    add("--name", metavar="ID", help="what to call it in commands; by default, after its title")
    add("--format", metavar="NAME", help=f"where it cannot be worked out: {', '.join(FORMATS)}")
    add("--tab", metavar="NAME", help="of a workbook; by default the first that holds a game")
    add("--title", help="in place of the file's")
    add("--author", help="in place of the file's")
    add("--json", action="store_true", help="say what was understood as one JSON object")
    add = command("games", "list every game that can be played, or remove one", games).add_argument
    add("--remove", metavar="ID", help="remove an added game; its saves still open")


def add_game(options: Namespace) -> None:
    from facilitator.importing.decks.reader import named, read_deck  # here, since every start imports this

    format = format_named(options.format) if options.format is not None else None
    if options.format is not None and not format:
        raise UserError(f"There is no format called {options.format[:40]!r}. They are: {', '.join(FORMATS)}.")
    reading = read_deck(Path(options.file), format, options.tab)
    deck = reading.deck
    deck = named(deck, tidy(options.title or "") or deck.title, options.author or deck.author)
    added = adding.add(deck, options.name)
    if options.json:
        told = {"type": "game_added", "game": added.id, "title": deck.title, "author": deck.author or None}
        notes = {"left_out": list(map(tidy, reading.notes.left_out())), "guesses": reading.notes.guesses}
        print(json.dumps({**told, "format": reading.format, **reading.counts, **notes}))
        return
    verb = {"new": "Added", "replaced": "Replaced", "none": "No change to"}[added.change]
    print(f"{verb} {deck.title}" + (f", by {deck.author}." if deck.author else "."))
    print(*map(tidy, _understood(reading)), sep="\n")
    if not deck.author:
        print("It names no author. To credit one, add it again with --author NAME.")
    print(f"To play it, run: facilitator play {added.id}")


def _understood(reading: Reading) -> Iterator[str]:
    counts = (f"{count:,} {kind.removesuffix('s' * (count == 1))}" for kind, count in reading.counts.items())
    yield f"Read as {FORMATS[reading.format]}: {', '.join(counts)}."
    yield from reading.remarks()
    yield from (f"Left out {what}." for what in reading.notes.left_out())


def games(options: Namespace) -> None:
    if options.remove is not None:
        adding.remove(options.remove)
        print(f"Removed {options.remove}. Its saves still open.")
        return
    found, added = catalogue(), added_ids()
    for game in found.values():
        print(f"{game.id}: {game.title}, {game.credit}{' (added)' * (game.id in added)}")
    for game_id in (each for each in added if each not in found):
        try:
            added_game(game_id)
        except UserError as error:
            print(f"{game_id}: cannot be played. {error}")

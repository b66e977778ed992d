"""Games off a USB stick."""

from collections.abc import Iterator
from pathlib import Path

from facilitator.box.report import MOST_FILES, Report
from facilitator.catalogue.adding import add
from facilitator.core.errors import UserError
from facilitator.importing.decks.formats import SUFFIXES, UNMISTAKABLE
from facilitator.importing.decks.reader import read_deck

FOLDERS = ("games", "facilitator games")


def take_games(stick: Path, report: Report) -> None:
    """Outside those folders, only what cannot be anything else: a shopping list must not become a game."""
    folders = [path for path in sorted(stick.iterdir()) if path.name.lower() in FOLDERS and path.is_dir()]
    meant = [path for folder in folders for path in _files(folder)]
    report.files_left_out = len(meant[MOST_FILES:])
    for path in [*meant, *_files(stick)][:MOST_FILES]:
        try:
            reading = read_deck(path)
            if (path in meant or reading.format in UNMISTAKABLE) and add(reading.deck).change != "none":
                report.games.append(reading.deck.title)
        except UserError as error:
            report.game_faults += [str(error).replace(str(path), path.name)] if path in meant else []


def _files(folder: Path) -> Iterator[Path]:
    """Macs and office programs leave files of their own beside each one."""
    for path in sorted(folder.iterdir()):
        if path.suffix.lower() in SUFFIXES and not path.name.startswith((".", "~$")) and path.is_file():
            yield path

"""Copying what can still be read out of a damaged save."""

import itertools
import json
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from facilitator.core.errors import UserError
from facilitator.store.carving import Carver
from facilitator.store.migrations import newest_format
from facilitator.store.save import DAMAGE_FOUND, Damaged, Save, checked, crc
from facilitator.store.stories import Told

# ValueError is for text that is no UTF-8 or no JSON, and MemoryError for a length gone wild.
FAULTS = (Damaged, sqlite3.DatabaseError, ValueError, RecursionError, MemoryError)
_MISSES = 500  # rows are numbered with gaps, so only a long run of nothing means the end
_PAGE_SIZE = slice(16, 18)  # of SQLite's header
_PAGE_COUNT = slice(28, 32)
_FORMAT = slice(60, 64)


def salvage(damaged: Path, rebuilt: Path, game: str) -> int:
    """The number of steps recovered: those up to the first that is lost, since each builds on the last.

    `damaged` must be a copy. Should its seed be lost, what is yet to be rolled or drawn gets a new one.
    """
    Save(rebuilt, create=True, format=1).close()
    empty = rebuilt.read_bytes()
    page_size = int.from_bytes(empty[_PAGE_SIZE])
    claimed = _renew_first_page(damaged, empty[:page_size])
    uri = f"{damaged.absolute().as_uri()}?immutable=1"
    with closing(sqlite3.connect(uri, uri=True)) as db, damaged.open("rb") as file:
        facts = dict(_facts(db))
        # It is rebuilt in the format that it had, and is migrated like any other when it is opened.
        format = facts.pop("format", None) or _likely_format(db, len(facts), claimed)
        facts.pop(DAMAGE_FOUND, None)
        if format not in range(1, newest_format() + 1):
            raise UserError(f"A damaged save of {game} was made by a newer Facilitator. Upgrade to mend it.")
        with closing(Save(rebuilt, format=format)) as fresh, fresh.transaction():
            fresh.set_facts({"game": {"id": game, "seed": secrets.randbits(48)}} | facts)
            steps = list(_steps(db))
            for step in steps:
                fresh.add_step(step)
            for story, told, sound in _story(db, Carver(file, page_size)):
                fresh.add_story(story, told, sound)
            return len(steps)


def _likely_format(db: sqlite3.Connection, facts_read: int, claimed: int) -> int:
    """Format 1 has no fact that says so. Where facts are lost, the header is all there is to go by."""
    with suppress(*FAULTS):
        if db.execute("SELECT count(*) FROM facts").fetchone()[0] == facts_read > 0:
            return 1
    return claimed if 1 <= claimed <= newest_format() else newest_format()


def _renew_first_page(damaged: Path, empty: bytes) -> int:
    """Without its header and schema SQLite reads nothing. Gives the format that the old header claimed."""
    page = bytearray(empty)
    page[_PAGE_COUNT] = bytes(4)  # unknown, so that the file's own length is believed
    with damaged.open("r+b") as file:
        header = file.read(_FORMAT.stop)
        file.seek(0)
        file.write(page)
    return int.from_bytes(header[_FORMAT])


def _facts(db: sqlite3.Connection) -> Iterator[tuple[str, Any]]:
    with suppress(*FAULTS):
        for name, text, expected in db.execute(
            "SELECT CAST(name AS BLOB), CAST(json AS BLOB), crc FROM facts"
        ):
            if name and text and crc(text) == expected:
                yield name.decode(errors="replace"), json.loads(text)


def _steps(db: sqlite3.Connection) -> Iterator[Any]:
    with suppress(*FAULTS):
        for number in itertools.count(1):
            row = db.execute("SELECT json, crc FROM steps WHERE number = ?", (number,)).fetchone()
            if not row:
                return
            yield json.loads(checked(*row))


def _story(db: sqlite3.Connection, carver: Carver) -> Iterator[tuple[int, Told, bytes | None]]:
    """Row by row, so that one bad page loses only itself. A lost recording leaves its transcript."""
    number = last_found = 0
    while (number := number + 1) < last_found + _MISSES:
        story, text, rough, sound = None, "", False, None
        with suppress(*FAULTS):
            query = "SELECT id, rough, text, text_crc FROM story WHERE rowid = ?"
            if row := db.execute(query, (number,)).fetchone():
                story, rough, last_found = row[0], bool(row[1]), number
                text = checked(row[2], row[3])
        with suppress(*FAULTS):
            row = db.execute("SELECT sound, sound_crc FROM story WHERE rowid = ?", (number,)).fetchone()
            if row:
                found = carver.sounds(row[0]) if isinstance(row[0], int) else [row[0]]
                sound = next(
                    (each for each in found if isinstance(each, bytes) and crc(each) == row[1]), None
                )
        if isinstance(story, int) and (text or sound):
            yield story, Told(text, sound is not None, rough), sound

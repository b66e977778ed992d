"""Copying what can still be read out of a damaged save."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from facilitator.store.save import Damaged, Save, checked, crc
from facilitator.store.stories import Told

FAULTS = (Damaged, sqlite3.DatabaseError, UnicodeError)
_MISSES = 500  # rows are numbered with gaps, so only a long run of nothing means the end


def salvage(damaged: Path, fresh: Save) -> int:
    """The number of steps recovered: those up to the first that is lost, since each builds on the last."""
    with (
        closing(sqlite3.connect(f"{damaged.absolute().as_uri()}?immutable=1", uri=True)) as db,
        fresh.transaction(),
    ):
        with suppress(*FAULTS):
            db.execute("PRAGMA writable_schema = ON")  # lets SQLite read a file shorter than its header says
        facts = dict(_facts(db))
        if "game" not in facts:
            return 0
        fresh.set_facts(facts)
        count = 0
        with suppress(*FAULTS):
            while row := db.execute("SELECT json, crc FROM steps WHERE number = ?", (count + 1,)).fetchone():
                fresh.add_step(json.loads(checked(*row)))
                count += 1
        for story, told, sound in _story(db):
            fresh.add_story(story, told, sound)
        return count


def _facts(db: sqlite3.Connection) -> Iterator[tuple[str, Any]]:
    with suppress(*FAULTS):
        for name, text, expected in db.execute("SELECT name, json, crc FROM facts"):
            with suppress(Damaged):
                yield name, json.loads(checked(text, expected))


def _story(db: sqlite3.Connection) -> Iterator[tuple[int, Told, bytes | None]]:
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
            if row and isinstance(row[0], bytes) and crc(row[0]) == row[1]:
                sound = row[0]
        if isinstance(story, int) and (text or sound):
            yield story, Told(text, sound is not None, rough), sound

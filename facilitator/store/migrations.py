"""The formats of a save: the first, and the changes that lead from it to today's."""

import json
import sqlite3
import zlib
from collections.abc import Callable
from contextlib import closing

FIRST_SCHEMA = """
BEGIN;
CREATE TABLE facts (name TEXT PRIMARY KEY, json TEXT NOT NULL, crc INTEGER NOT NULL) WITHOUT ROWID;
CREATE TABLE steps (number INTEGER PRIMARY KEY, json TEXT NOT NULL, crc INTEGER NOT NULL);
CREATE TABLE story (
    id INTEGER NOT NULL, part INTEGER NOT NULL, text TEXT NOT NULL, rough INTEGER NOT NULL,
    text_crc INTEGER NOT NULL, sound_crc INTEGER, sound BLOB, UNIQUE (id, part)
);
PRAGMA user_version = 1;
COMMIT;
"""

# SQLite moves the first page's worth of a row about, and leaves copies. With that much padding, sound lies
# only on pages of its own, which are zeroed when it is erased.
ADD_SOUND = "INSERT INTO sounds (padding, sound) SELECT zeroblob(page_size), ? FROM pragma_page_size"


def _set_sound_apart(db: sqlite3.Connection) -> None:
    """In format 2 `story.sound` is a number in `sounds`, a table that is read only to play a recording."""
    db.execute("CREATE TABLE sounds (number INTEGER PRIMARY KEY, padding BLOB NOT NULL, sound BLOB NOT NULL)")
    for (row,) in db.execute("SELECT rowid FROM story WHERE coalesce(sound_crc, sound) NOTNULL").fetchall():
        sound, expected = db.execute("SELECT sound, sound_crc FROM story WHERE rowid = ?", (row,)).fetchone()
        if not isinstance(sound, bytes) or zlib.crc32(sound) != expected:
            raise sqlite3.DatabaseError("a recording is damaged")
        number = db.execute(ADD_SOUND, (sound,)).lastrowid
        db.execute("UPDATE story SET sound = ? WHERE rowid = ?", (number, row))


# The first turns format 1 into format 2, and so on. Add to the end, and never change one that is released.
# Each may rewrite rows, and add tables or columns with defaults. It must not commit (`executescript` does),
# or drop or rename what is above, which is where salvage looks.
MIGRATIONS: list[Callable[[sqlite3.Connection], None]] = [_set_sound_apart]


def newest_format() -> int:
    return 1 + len(MIGRATIONS)


def format_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def migrate(db: sqlite3.Connection, to: int) -> None:
    """Inside the caller's transaction, so that all of them happen or none."""
    for number in range(format_of(db) + 1, to + 1):
        MIGRATIONS[number - 2](db)
        db.execute(f"PRAGMA user_version = {number}")
        # Kept twice, so that a damaged header cannot have a migration run again, or not at all.
        text = json.dumps(number)
        db.execute(
            "REPLACE INTO facts (name, json, crc) VALUES ('format', ?, ?)", (text, zlib.crc32(text.encode()))
        )


def tables_of(db: sqlite3.Connection) -> dict[str, str]:
    return dict(db.execute("SELECT name, sql FROM sqlite_master WHERE type = 'table'"))


def newest_tables() -> dict[str, str]:
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as db:
        db.executescript(FIRST_SCHEMA)
        migrate(db, newest_format())
        return tables_of(db)

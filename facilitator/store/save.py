"""One saved game: a SQLite file of steps and story. The store does not look into the JSON that it holds."""

import json
import sqlite3
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from facilitator.core.errors import UserError
from facilitator.store.stories import Told

FORMAT = 1
_LAST_FORMAT = 100  # a number past this is damage, and not the future

_SCHEMA = f"""
BEGIN;
CREATE TABLE facts (name TEXT PRIMARY KEY, json TEXT NOT NULL, crc INTEGER NOT NULL) WITHOUT ROWID;
CREATE TABLE steps (number INTEGER PRIMARY KEY, json TEXT NOT NULL, crc INTEGER NOT NULL);
CREATE TABLE story (
    id INTEGER NOT NULL, part INTEGER NOT NULL, text TEXT NOT NULL, rough INTEGER NOT NULL,
    text_crc INTEGER NOT NULL, sound_crc INTEGER, sound BLOB, UNIQUE (id, part)
);
PRAGMA user_version = {FORMAT};
COMMIT;
"""


class CannotSave(UserError):
    """The disk is full, read-only or gone. Nothing of the transaction was kept."""


class Damaged(Exception):
    """The file is not as it was written."""


def crc(content: str | bytes) -> int:
    return zlib.crc32(content.encode() if isinstance(content, str) else content)


def checked(text: Any, expected: Any) -> str:
    """SQLite notices a broken page, but not a changed byte inside a value."""
    if not isinstance(text, str) or crc(text) != expected:
        raise Damaged
    return text


class Save:
    def __init__(self, path: Path, *, create: bool = False) -> None:
        self.name = path.stem
        uri = f"{path.absolute().as_uri()}?mode={'rwc' if create else 'rw'}"
        self.db = sqlite3.connect(uri, uri=True, isolation_level=None)
        try:
            # Freed pages are zeroed, and the default journal leaves no log behind, so erasing is real.
            self.db.execute("PRAGMA secure_delete = ON")
            self.db.execute("PRAGMA synchronous = EXTRA")
            if create:
                self.db.executescript(_SCHEMA)
            elif FORMAT < self._format() <= _LAST_FORMAT:
                raise UserError(f"The save {self.name} was made by a newer Facilitator. Upgrade to open it.")
            elif (tables := self._tables()) and not tables.keys() & {"facts", "steps", "story"}:
                raise UserError(f"{path.name} is another program's database, and not a saved game.")
        except BaseException:
            self.db.close()
            raise

    def close(self) -> None:
        self.db.close()

    def _format(self) -> int:
        return int(self.db.execute("PRAGMA user_version").fetchone()[0])

    def _tables(self) -> dict[str, str]:
        return dict(self.db.execute("SELECT name, sql FROM sqlite_master WHERE type = 'table'"))

    def verify(self) -> None:
        """Reads everything, and raises Damaged or sqlite3.DatabaseError at the first fault."""
        if self._format() != FORMAT or not all(f"{sql};" in _SCHEMA for sql in self._tables().values()):
            raise Damaged
        if self.db.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
            raise Damaged
        first, last = self.db.execute("SELECT min(number), max(number) FROM steps").fetchone()
        if "game" not in self.facts() or (first, last) != (1, len(self.steps())):
            raise Damaged
        for text, text_crc, sound, sound_crc in self.db.execute(
            "SELECT text, text_crc, sound, sound_crc FROM story"
        ):
            checked(text, text_crc)
            if sound_crc != (crc(sound) if isinstance(sound, bytes) else None):
                raise Damaged

    def facts(self) -> dict[str, Any]:
        rows = self.db.execute("SELECT name, json, crc FROM facts")
        return {name: json.loads(checked(text, expected)) for name, text, expected in rows}

    def steps(self) -> list[Any]:
        rows = self.db.execute("SELECT json, crc FROM steps ORDER BY number")
        return [json.loads(checked(*row)) for row in rows]

    def story(self, story: int) -> list[Told]:
        """Its parts in order; none when it is blank."""
        query = "SELECT text, sound_crc IS NOT NULL, rough FROM story WHERE id = ? ORDER BY part"
        return [
            Told(text, bool(sound), bool(rough)) for text, sound, rough in self.db.execute(query, (story,))
        ]

    def stories(self) -> set[int]:
        """The ids of all that is not blank."""
        return {story for (story,) in self.db.execute("SELECT DISTINCT id FROM story")}

    def sound(self, story: int, part: int) -> bytes | None:
        """16 kHz mono 16-bit."""
        row = self.db.execute("SELECT sound FROM story WHERE id = ? AND part = ?", (story, part)).fetchone()
        return row[0] if row else None

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """The methods below are called inside one."""
        try:
            self.db.execute("BEGIN IMMEDIATE")
            try:
                yield
                self.db.execute("COMMIT")
            finally:
                if self.db.in_transaction:
                    self.db.execute("ROLLBACK")
        except sqlite3.Error as error:
            raise CannotSave(f"Cannot write the save {self.name}: {error}.") from None

    def set_facts(self, facts: Mapping[str, Any]) -> None:
        for name, value in facts.items():
            text = json.dumps(value)
            self.db.execute("REPLACE INTO facts VALUES (?, ?, ?)", (name, text, crc(text)))

    def add_step(self, step: Any) -> None:
        text = json.dumps(step)
        self.db.execute("INSERT INTO steps (json, crc) VALUES (?, ?)", (text, crc(text)))

    def drop_step(self) -> None:
        self.db.execute("DELETE FROM steps WHERE number = (SELECT max(number) FROM steps)")

    def add_story(self, story: int, told: Told, sound: bytes | None) -> None:
        row = (
            story,
            len(self.story(story)),
            told.text,
            told.rough,
            crc(told.text),
            sound and crc(sound),
            sound,
        )
        self.db.execute("INSERT INTO story VALUES (?, ?, ?, ?, ?, ?, ?)", row)

    def set_transcript(self, story: int, part: int, text: str, *, rough: bool) -> None:
        query = "UPDATE story SET text = ?, text_crc = ?, rough = ? WHERE id = ? AND part = ?"
        self.db.execute(query, (text, crc(text), rough, story, part))

    def erase(self, story: int) -> None:
        self.db.execute("DELETE FROM story WHERE id = ?", (story,))

"""One saved game: a SQLite file of steps and story. The store does not look into the JSON that it holds."""

import json
import os
import sqlite3
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any

from facilitator.core.errors import UserError
from facilitator.store import migrations
from facilitator.store.shredding import shred
from facilitator.store.slack import zero_slack
from facilitator.store.stories import Told

_LAST_FORMAT = 100  # a number past this is damage, and not the future
DAMAGE_FOUND = "damage_found"  # a fact, which has the save mended when it is next opened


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
    def __init__(
        self, path: Path, *, create: bool = False, to_read: bool = False, format: int | None = None
    ) -> None:
        """An older save is brought up to `format`, which is the newest: with `to_read`, only in memory."""
        self.name, self._path = path.stem, path
        self._rollback_file = Path(f"{path.resolve()}-journal")
        self._to_read = to_read
        self._must_mend = False
        self.mend: Callable[[], object] | None = None  # rebuilds the file, for a save that is being played
        self._open(create, format)

    def _open(self, create: bool = False, format: int | None = None) -> None:
        uri = f"{self._path.absolute().as_uri()}?mode={'rwc' if create else 'rw'}"
        self.db = sqlite3.connect(uri, uri=True, isolation_level=None)
        try:
            self._prepare()
            if create:
                self.db.executescript(migrations.FIRST_SCHEMA)
            self._shred_rollback_file()
            self._bring_up_to(format or migrations.newest_format())
        except BaseException:
            self.db.close()
            raise

    def close(self) -> None:
        self.db.close()

    def _prepare(self) -> None:
        """Freed pages are zeroed, and SQLite leaves its rollback file for us to shred, so erasing is real."""
        self._set("fullfsync = ON")  # or on a Mac, a sync ends in the disk's own cache
        # The first read undoes what a crash left half done. Only in this mode does it keep the rollback file.
        self._set("locking_mode = EXCLUSIVE", "journal_size_limit = -1", "secure_delete = ON")
        if migrations.newest_format() < migrations.format_of(self.db) <= _LAST_FORMAT:
            raise UserError(f"The save {self.name} was made by a newer Facilitator. Upgrade to open it.")
        if (tables := migrations.tables_of(self.db)) and not tables.keys() & {"facts", "steps", "story"}:
            raise UserError(f"The file {self.name} is another program's database, and not a saved game.")
        self._set("journal_mode = PERSIST", "synchronous = EXTRA", "temp_store = MEMORY")
        self._set("locking_mode = NORMAL", "user_version")  # it takes a read to let go of the lock

    def _set(self, *pragmas: str) -> None:
        for pragma in pragmas:
            self.db.execute(f"PRAGMA {pragma}").fetchall()

    def _shred_rollback_file(self) -> None:
        """It holds pages as they were before a change. With the write lock ours, nobody needs them."""
        if os.path.lexists(self._rollback_file):
            self._when_locked(lambda: shred(self._rollback_file))

    def _zero_slack(self) -> None:
        query = "SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = 'story'"
        zero_slack(self._path, *self.db.execute(query).fetchall()[0])
        self._set("shrink_memory")  # or SQLite would write back the pages that it remembers

    def _when_locked(self, clean: Callable[[], None]) -> None:
        """What a failing disk prevents is done after the next transaction."""
        with suppress(OSError, sqlite3.Error):
            self.db.execute("BEGIN IMMEDIATE")
            try:
                clean()
            finally:
                self.db.execute("ROLLBACK")

    def _bring_up_to(self, format: int) -> None:
        found = migrations.format_of(self.db)
        if not 1 <= found < format:
            return
        if found != self.facts().get("format", 1):
            raise Damaged
        if not self._to_read:
            with suppress(CannotSave), self.transaction():
                migrations.migrate(self.db, format)
        if migrations.format_of(self.db) < format:  # also on a full or read-only disk, where it still opens
            copy = sqlite3.connect(":memory:", isolation_level=None)
            with closing(self.db) as on_disk:
                self.db = copy
                on_disk.backup(copy)
            migrations.migrate(copy, format)
            self._set("query_only = ON")

    def verify(self) -> None:
        """Reads everything but the sound, and raises Damaged or sqlite3.DatabaseError at the first fault."""
        page_size = self.db.execute("PRAGMA page_size").fetchone()[0]
        if self._path.stat().st_size % page_size:
            raise Damaged
        self._verify_game()

    def _verify_game(self) -> None:
        if not migrations.format_of(self.db) == self.facts().get("format", 1) == migrations.newest_format():
            raise Damaged
        if migrations.tables_of(self.db) != migrations.newest_tables():
            raise Damaged
        for table in ("sqlite_master", *migrations.tables_of(self.db).keys() - {"sounds"}):
            if self.db.execute(f"PRAGMA integrity_check({table})").fetchone()[0] != "ok":
                raise Damaged
        first, last = self.db.execute("SELECT min(number), max(number) FROM steps").fetchone()
        if "game" not in self.facts() or (first, last) != (1, len(self.steps())):
            raise Damaged
        for text, expected in self.db.execute("SELECT text, text_crc FROM story"):
            checked(text, expected)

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
        """As `store.sound` reads it. For a part that is recorded, None means that it is damaged."""
        query = "SELECT sound, sound_crc FROM story WHERE id = ? AND part = ? AND sound_crc NOTNULL"
        row = self.db.execute(query, (story, part)).fetchone()
        sound = self._checked_sound(*row) if row else None
        if row and sound is None and not self._to_read:
            with suppress(CannotSave), nullcontext() if self.db.in_transaction else self.transaction():
                self.set_facts({DAMAGE_FOUND: True})
        return sound

    def _checked_sound(self, number: int, expected: int) -> bytes | None:
        """Not by a query, since one that meets damage makes the rest of its transaction fail."""
        with (
            suppress(sqlite3.DatabaseError, MemoryError, TypeError),
            self.db.blobopen("sounds", "sound", number, readonly=True) as blob,
        ):
            if crc(sound := blob.read()) == expected:
                return sound
        return None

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
            self._must_mend |= getattr(error, "sqlite_errorname", "").startswith("SQLITE_CORRUPT")
            raise CannotSave(f"Cannot write the save {self.name}: {error}.") from None
        finally:
            self._shred_rollback_file()
            if self._must_mend:
                self._rebuild()
        self._when_locked(self._zero_slack)

    def _rebuild(self) -> None:
        """Damage among the sounds cannot wait for the next opening if it stands in the way of a change."""
        try:
            self._verify_game()  # or mending might lose steps from under the game in play
        except (Damaged, sqlite3.DatabaseError, ValueError):
            return
        if self.mend:
            self.db.close()
            with suppress(CannotSave):
                self.mend()
                self._must_mend = False
            self._open()

    def set_facts(self, facts: Mapping[str, Any]) -> None:
        for name, value in facts.items():
            text = json.dumps(value)
            self.db.execute("REPLACE INTO facts (name, json, crc) VALUES (?, ?, ?)", (name, text, crc(text)))

    def add_step(self, step: Any) -> None:
        text = json.dumps(step)
        self.db.execute("INSERT INTO steps (json, crc) VALUES (?, ?)", (text, crc(text)))

    def drop_step(self) -> None:
        self.db.execute("DELETE FROM steps WHERE number = (SELECT max(number) FROM steps)")

    def add_story(self, story: int, told: Told, sound: bytes | None) -> None:
        held: bytes | int | None = sound or None
        if sound and migrations.format_of(self.db) > 1:  # salvage also writes format 1
            held = self.db.execute(migrations.ADD_SOUND, (sound,)).lastrowid
        checks = (crc(told.text), crc(sound) if sound else None)
        row = (story, len(self.story(story)), told.text, told.rough, *checks, held)
        columns = "id, part, text, rough, text_crc, sound_crc, sound"
        self.db.execute(f"INSERT INTO story ({columns}) VALUES (?, ?, ?, ?, ?, ?, ?)", row)

    def set_transcript(self, story: int, part: int, text: str, *, rough: bool) -> None:
        query = "UPDATE story SET text = ?, text_crc = ?, rough = ? WHERE id = ? AND part = ?"
        self.db.execute(query, (text, crc(text), rough, story, part))

    def erase(self, story: int) -> None:
        query = "SELECT sound, sound_crc FROM story WHERE id = ? AND sound_crc NOTNULL"
        for number, expected in self.db.execute(query, (story,)).fetchall():
            if self._checked_sound(number, expected):
                self.db.execute("DELETE FROM sounds WHERE number = ?", (number,))
            else:  # its pages may lead anywhere, so SQLite could miss some of them, or free another's
                self.set_facts({DAMAGE_FOUND: True})
                self._must_mend = True
        self.db.execute("DELETE FROM story WHERE id = ?", (story,))

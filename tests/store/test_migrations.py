"""These tests bring later formats of their own."""

import json
import sqlite3
from contextlib import closing

import pytest

from facilitator.store import migrations, shelf
from facilitator.store.files import JsonFormat
from facilitator.store.save import Save, checked, crc
from tests.store.shelved import SECRET, shelve, spoil

MIGRATED = [{"number": 10}, {"number": 11}, {"number": 12}]


def add_ten(db):
    for number, text, expected in db.execute("SELECT number, json, crc FROM steps").fetchall():
        new = json.dumps({"number": json.loads(checked(text, expected))["number"] + 10})
        db.execute("UPDATE steps SET json = ?, crc = ? WHERE number = ?", (new, crc(new), number))


def add_tellers(db):
    assert db.execute("SELECT json FROM steps").fetchone() in (None, ('{"number": 10}',))
    db.execute("ALTER TABLE story ADD COLUMN teller TEXT")
    db.execute("CREATE TABLE tellers (name TEXT)")


@pytest.fixture
def old(monkeypatch):
    path = shelve()
    monkeypatch.setattr(migrations, "MIGRATIONS", [*migrations.MIGRATIONS, add_ten, add_tellers])
    return path


def opens(path):
    with closing(shelf.open_save(path.stem)) as opened:
        opened.save.verify()
        assert opened.save.sound(1, 0) == SECRET * 5000
        return opened.save.steps(), bool(opened.mended)


def test_an_older_save_is_migrated_once_and_in_order_and_is_not_damage(old):
    assert opens(old) == opens(old) == (MIGRATED, False)
    with closing(sqlite3.connect(old)) as db:
        assert migrations.format_of(db) == migrations.newest_format()


def test_a_new_save_is_made_in_the_newest_format(old):
    assert opens(shelve()) == ([{"number": number} for number in range(3)], False)


def test_reading_sees_the_newest_format_and_leaves_the_file_alone(old):
    before = old.read_bytes()
    assert shelf.listings()[0].facts["order"] == 1
    with closing(shelf.peek(old.stem)) as opened:
        assert (opened.save.steps(), opened.mended) == (MIGRATED, None)
    assert old.read_bytes() == before


def test_a_migration_that_is_cut_short_changes_nothing(old):
    def interrupted(db):
        raise KeyboardInterrupt

    before = old.read_bytes()
    migrations.MIGRATIONS.append(interrupted)
    with pytest.raises(KeyboardInterrupt):
        Save(old)
    assert old.read_bytes() == before


def test_with_no_room_to_migrate_it_still_opens(old):
    def needs_room(db):
        if db.execute("PRAGMA database_list").fetchone()[2]:
            raise sqlite3.OperationalError("database or disk is full")

    before = old.read_bytes()
    migrations.MIGRATIONS.append(needs_room)
    assert opens(old) == (MIGRATED, False) and old.read_bytes() == before


@pytest.mark.parametrize("migrated_first", [False, True])
@pytest.mark.parametrize("damage", [(0, bytes(4096)), (63, b"\3"), (4096, bytes(4096))], ids=range(3))
def test_a_damaged_save_of_either_format_is_salvaged_and_migrated_once(old, damage, migrated_first):
    if migrated_first:
        opens(old)
    spoil(old, *damage)
    assert opens(old) == (MIGRATED, True)


def test_a_migration_does_not_pass_off_a_changed_step_as_whole(old):
    spoil(old, old.read_bytes().index(b'{"number": 2}'), b'{"number": 7}')
    assert opens(old) == (MIGRATED[:2], True)


@pytest.mark.parametrize(("format", "speed"), [(1, 22), (2, 20), (3, 10)])
def test_settings_and_books_are_migrated_as_they_are_read(format, speed, tmp_path):
    later = JsonFormat([lambda data: {"speed": data["speed"] + 1}, lambda data: {"speed": data["speed"] * 2}])
    (path := tmp_path / "settings.json").write_text(json.dumps({"format": format, "speed": 10}))
    later.write(path, later.read(path))
    assert json.loads(path.read_text()) == {"format": 3, "speed": speed}

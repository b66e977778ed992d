"""The power is cut at every write and sync, and what was not yet synced is lost, torn or reordered."""

import os
import random
import shutil
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from facilitator.core.errors import UserError
from facilitator.store import shelf
from facilitator.store.lobby import load_lobby
from tests.faults.deeds import SOUND, WORDS
from tests.faults.forgetful_disk import ForgetfulDisk
from tests.faults.traced import trace

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs strace")

PROJECT = Path(__file__).parents[2]
OLD_SAVE = PROJECT / "tests/store/samples/ground-itself-format-1.sqlite"
SECRETS = (WORDS.encode(), SOUND[:24])


class Morning:
    """What the box finds when the power is back. In memory, since it is asked a thousand times."""

    def __init__(self, folder):
        self._folder, self.seen = folder, {}

    def finds(self, files):
        key = frozenset(files.items())
        if key not in self.seen:
            shutil.rmtree(self._folder / "home", ignore_errors=True)
            for name, content in files.items():
                (self._folder / name).parent.mkdir(parents=True, exist_ok=True)
                (self._folder / name).write_bytes(content)
            self.seen[key] = load_lobby().paused, [self._game(each.name) for each in shelf.listings()]
        return self.seen[key]

    def _game(self, name):
        try:
            opened = shelf.open_save(name)
        except UserError as error:
            return str(error)
        with closing(opened):
            save = opened.save
            story = {id: save.story(id) for id in save.stories()}
            sounds = {(id, part): save.sound(id, part) for id in story for part in range(len(story[id]))}
            return opened.mended or (save.steps(), save.facts()["hold"], story, sounds)


@pytest.fixture
def morning(monkeypatch):
    with tempfile.TemporaryDirectory(dir="/dev/shm") as folder:
        monkeypatch.setenv("FACILITATOR_HOME", f"{folder}/home")
        yield Morning(Path(folder))


def deeds(folder, unsynced):
    """Each deed's name, its disk, and the calls that it made."""
    (folder / "play").mkdir()
    (folder / "migrate/home/saves").mkdir(parents=True)
    shutil.copy(OLD_SAVE, folder / "migrate/home/saves/ground-itself-1.sqlite")
    disks = {f"disk {name}": ForgetfulDisk(folder / name) for name in ("play", "migrate")}
    command, disk, calls = [sys.executable, "-m", "tests.faults.deeds", folder, unsynced], None, []
    for call in trace(command, folder / "calls", cwd=PROJECT, timeout=600):
        if call.kind != "said":
            calls.append(call)
            continue
        if call.data.decode() not in disks:
            yield call.data.decode(), disk, calls
        disk, calls = disks.get(call.data.decode(), disk), []
    for disk in disks.values():
        real = (path for path in disk.folder.rglob("*") if path.is_file())
        replayed = disk.files(disk.unsynced)
        assert replayed == {os.path.relpath(path, disk.folder): path.read_bytes() for path in real}


def faults(folder, morning, unsynced=""):
    chance = random.Random(0)
    for deed, disk, calls in deeds(folder, unsynced):
        before, outcomes = morning.finds(disk.files(disk.unsynced)), []
        if deed == "erase":
            assert unsynced or all(secret in disk.blocks() for secret in SECRETS)
        for call in calls:
            if call.kind == "sync" and call.path.is_relative_to(disk.folder):  # when most is at stake
                outcomes += [disk.files(cut) for cut in disk.cuts(chance, thorough=True)]
            if disk.take(call):
                outcomes += [disk.files(cut) for cut in disk.cuts(chance, thorough=False)]
        after = morning.finds(disk.files(disk.unsynced))
        assert not any(isinstance(game, str) for game in after[1]), after
        assert (after == before) == (deed == "migration") and outcomes, deed
        if any(morning.finds(disk.files(cut)) != after for cut in disk.cuts(chance, thorough=True)):
            yield f"{deed}: announced, and then lost"
        if any(morning.finds(files) not in (before, after) for files in outcomes):
            yield f"{deed}: half done"
        if deed == "erase" and any(secret in disk.blocks() for secret in SECRETS):
            yield "erase: still on the disk"


def test_whatever_was_announced_is_there_and_nothing_is_half_done(tmp_path, morning):
    assert "; ".join(faults(tmp_path, morning)) == ""
    print(f"{len(morning.seen)} different disks were opened.")


@pytest.mark.parametrize(
    ("unsynced", "expected"),
    [
        ("SQLite's", {"step: announced, and then lost", "erase: half done", "migration: half done"}),
        ("ours", {"pause in the lobby: announced, and then lost", "new game: announced, and then lost"}),
    ],
)
def test_that_is_not_so_with_syncing_turned_off(tmp_path, morning, unsynced, expected):
    missed = set(expected)
    for fault in faults(tmp_path, morning, unsynced):
        missed.discard(fault)
        if not missed:
            break
    assert not missed

"""A stick here is a folder with a row in a table of mounts; the last test has a real, full disk."""

import json
import subprocess
import sys
import time

import pytest

from facilitator.box import copier, sticks
from facilitator.store import shelf
from facilitator.store.books import load_book
from tests.support.decks import LIST, SHUFFLED, written
from tests.support.evening import journal_of
from tests.support.small_disk import with_disk

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="a box runs Linux")

BOOK = "Queen of Hearts: Who came first?"


class Port:
    def __init__(self, folder):
        self.stick = folder / "sda1"
        self.stick.mkdir(parents=True)
        self.mounts = folder / "mounts"
        self.pull_out()

    def plug_in(self):
        self.mounts.write_text(f"systemd-1 {self.stick} autofs rw 0 0\n/dev/sda1 {self.stick} vfat rw 0 0\n")

    def pull_out(self):
        self.mounts.write_text("/dev/mmcblk0p1 /boot/firmware vfat rw 0 0\n")


@pytest.fixture
def port(tmp_path, monkeypatch):
    port = Port(tmp_path / "media")
    monkeypatch.setattr(sticks, "FOLDER", port.stick.parent)
    monkeypatch.setattr(sticks, "MOUNTS", port.mounts)
    monkeypatch.setattr(sticks, "LOOK_EVERY_S", 0)
    return port


def outcome(box):
    deadline = time.monotonic() + 120
    while not (said := box.wait(0)):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    assert said.endswith("You can pull it out now.")
    return said


def test_a_stick_takes_the_journal_of_the_game_in_play_and_brings_the_book(port, playing):
    (port.stick / "Book.TXT").write_text(BOOK)
    assert "no stick" in playing.say("copy the journals")
    port.plug_in()
    assert "Leave it in" in playing.wait(0)
    assert playing.say("copy the journals") == "I'm still copying."
    assert "I've copied one journal. I found one of the fifty" in outcome(playing)
    assert load_book("ground-itself") == {"queen of hearts": "Who came first?"}
    journals = {path.name: path.read_text() for path in (port.stick / copier.JOURNALS).iterdir()}
    assert journals.keys() == {"ground-itself-1.md", "ground-itself-1.html"}
    assert "Ana" in journals["ground-itself-1.md"]

    assert not playing.wait(1)
    port.pull_out()
    playing.wait(0)
    port.plug_in()
    assert "Leave it in" in playing.wait(0)


def test_a_stick_brings_games_to_the_lobby(port, playing):
    (folder := port.stick / "Games").mkdir()
    written(folder, LIST, "leaving.csv")
    written(folder, "", "blank.csv")
    written(folder, b"\0\5\26\7", "._leaving.csv")
    written(port.stick, SHUFFLED, "loose.csv")
    written(port.stick, "Milk\nEggs\n", "shopping.txt")
    port.plug_in()
    playing.wait(0)
    assert (
        "You can now play Leaving and The Caf\u00e9. Cannot add blank.csv. It is empty. You can"
        in outcome(playing)
    )
    playing.say("switch games")
    assert "Number five: Leaving. Number six: The Caf\u00e9. Which" in playing.say("new game")
    playing.say("copy the journals")
    assert "now play" not in outcome(playing)


def test_it_waits_for_the_end_of_a_recording(port, playing):
    port.plug_in()
    playing.status = "recording"
    assert not playing.wait(1)
    playing.status = None
    assert "Leave it in" in playing.wait(0)


def test_a_stick_that_hangs_is_given_up(port, playing, monkeypatch):
    port.plug_in()
    playing.wait(0)
    monkeypatch.setattr(sticks, "LONGEST_S", 0)
    assert "given up" in outcome(playing)


def test_only_a_file_called_book_is_read_and_a_wrong_one_is_explained(port):
    (port.stick / "notes.txt").write_text(BOOK)
    (port.stick / "book.pdf").write_text("%PDF-1.7")
    assert copier.visit(port.stick).book_fault.startswith("the book on the stick is a damaged PDF.")
    assert not load_book("ground-itself")


def test_a_ruined_save_is_named_and_the_others_are_copied_up_to_the_limit(port, playing, monkeypatch):
    playing.say("goodbye", "yes", "play the ground itself")
    (shelf.saves_folder() / "timelines-7.sqlite").write_text("ruined")
    monkeypatch.setattr(copier, "MOST_GAMES", 2)
    report = copier.visit(port.stick)
    assert (report.copied, report.unreadable, report.left_out) == (1, ["timelines-7"], 1)
    assert (port.stick / copier.JOURNALS / "ground-itself-2.md").read_text() == journal_of(
        "ground-itself-2", "md"
    )


def test_damage_that_is_found_while_copying_is_reported(port, playing):
    playing.say("goodbye", "yes")
    save = shelf.saves_folder() / "ground-itself-1.sqlite"
    save.write_bytes(b"damage" + save.read_bytes()[6:])
    report = copier.visit(port.stick)
    assert (report.copied, report.mended) == (1, ["ground-itself-1"])


def test_a_stick_that_has_gone_is_reported(port, playing):
    assert copier.visit(port.stick / "gone").unwritable


def test_a_full_stick_is_reported_and_keeps_the_older_journal(port, playing, tmp_path):
    before = tmp_path / "before" / copier.JOURNALS
    before.mkdir(parents=True)
    (before / "ground-itself-1.html").write_text("older")
    then_look = f'"$0" -m facilitator.box.copier "$1"; cat "$1/{copier.JOURNALS}"/*'
    program = ["sh", "-c", then_look, sys.executable, port.stick]
    command = with_disk(port.stick, program, size=4096, holding=before.parent)
    report, left = subprocess.check_output(command, text=True, timeout=120).splitlines()
    assert json.loads(report)["unwritable"]
    assert left == "older"

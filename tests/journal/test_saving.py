"""Asking for the journal in mid-game."""

import os
import sys
from argparse import Namespace
from pathlib import Path

import pytest

from facilitator.box import sticks
from facilitator.cli import journal
from facilitator.store.folders import JOURNALS
from tests.box.rig import Rig
from tests.box.test_sticks import outcome
from tests.faults.test_disk import fill
from tests.support import needs
from tests.support.browser import until
from tests.support.program import PROGRAM, Typist, run, said
from tests.support.running import Running
from tests.support.small_disk import with_disk
from tests.support.table_by_voice import write_recording

GAME = ("play", "ground-itself", "--players", "Ana,Ben")


def saved(home):
    return {path.name: path.read_text(encoding="utf-8") for path in (home / JOURNALS).iterdir()}


def test_it_says_where_warns_once_and_replaces_its_own_journal_also_when_paused(home):
    with Typist(*GAME) as table:
        reply = said(table.type("take a note", "Herons.", "save the journal"))
        assert str(home / JOURNALS / "ground-itself-1.html") in reply and "Erasing won't reach" in reply
        assert ["Herons." in text for text in saved(home).values()] == [True, True]
        reply = said(table.type("safe word", "erase note one", "yes", "export the journal"))
        assert "is saved" in reply and "Erasing" not in reply and table.ready["state"]["paused"]
    assert ["Herons." in text for text in saved(home).values()] == [False, False]


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the documents folder cannot be moved")
def test_it_goes_to_the_documents_and_spares_the_journal_of_a_deleted_game(tmp_path):
    env = {
        name: value for name, value in os.environ.items() if not name.startswith(("FACILITATOR_H", "XDG_"))
    }
    (tmp_path / "Documents" / JOURNALS).mkdir(parents=True)
    (tmp_path / "Documents" / JOURNALS / "ground-itself-1.md").write_text("Last year's.")
    typed = "write the journal\nplay the ground itself\nend the game\nyes\nnext\nwrite the journal"
    done = run("--players", "Ana,Ben", "--text", typed=typed, env=env | {"HOME": str(tmp_path)})
    assert "A journal belongs to a game" in done.stdout
    files = saved(tmp_path / "Documents")
    assert files["ground-itself-1.md"] == "Last year's." and "The end." in files["ground-itself-1 (2).html"]


def test_aloud_it_says_where_and_the_file_is_there_when_the_program_ends(home, tmp_path):
    needs.model_folder()
    heard = write_recording(tmp_path / "in.wav", ["save the journal"])
    with Running(*GAME, "--voice", "pyttsx3", "--audio-in", heard) as box:
        box.expect("say", "in the folder called Facilitator journals")
        box.expect("say", "The journal is saved")
    assert saved(home).keys() == {"ground-itself-1.md", "ground-itself-1.html"}


def test_a_full_disk_is_named_and_keeps_the_earlier_journal(home):
    with Typist(*GAME, program=with_disk(home, PROGRAM)) as table:
        inside = Path(f"/proc/{table.process.pid}/root{home}")
        table.type("save the journal", "take a note", "Herons.")
        before = saved(inside)
        fill(inside / "filler")
        assert "the disk is full" in said(table.type("save the journal"))
        assert saved(inside) == before


def test_a_read_only_disk_is_named(home):
    with Typist(*GAME, program=with_disk(home / JOURNALS, PROGRAM, read_only=True)) as table:
        assert "read-only" in said(table.type("save the journal"))


@pytest.mark.skipif(sys.platform != "linux", reason="a box runs Linux")
def test_a_box_keeps_it_unless_a_stick_is_in_and_the_news_waits_out_a_safe_word(home, tmp_path, monkeypatch):
    monkeypatch.setattr(sticks, "FOLDER", tmp_path)
    monkeypatch.setattr(sticks, "MOUNTS", tmp_path / "mounts")
    with Rig(button=None, light=None) as box:
        box.enter_context(journal.attach(box.gate._host, box.gate, Namespace()))
        assert "on this box" in box.say("yes", "play the ground itself", "save the journal")
        box.say("safe word")
        until((home / JOURNALS / "ground-itself-1.html").exists)
        assert not box.wait(1)
        box.say("where are we")
        until(lambda: "The journal is saved" in box.wait(0))

        (tmp_path / "sda1").mkdir()
        sticks.MOUNTS.write_text(f"/dev/sda1 {tmp_path / 'sda1'} vfat rw 0 0\n")
        assert "copying to the stick" in box.say("save the journal")
        assert "one journal" in outcome(box) and len(saved(tmp_path / "sda1")) == 2

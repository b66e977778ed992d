"""Saves through the real program: what is kept, what is erased, and what older releases wrote."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from facilitator.core.sound import RATE, from_pcm
from facilitator.store.sound import pieces, unpack
from tests.support.evening import journal_of, newest_save
from tests.support.program import PROGRAM, Typist, of_type, run, said
from tests.support.small_disk import with_disk

NEW = ("play", "ground-itself", "--players", "Ana,Ben", "--seed", 5)
SAMPLES = Path(__file__).parent / "samples"
IN_FORMAT_ONE = ("ground-itself", "palimpsest", "timelines")


def on_disk(home):
    return b"".join(path.read_bytes() for path in home.rglob("*") if path.is_file())


def test_resume_comes_back_to_a_pending_question_with_a_recap_and_no_events():
    with Typist(*NEW) as table:
        table.type("begin", "next", "next", "A lighthouse.", "take a note")
    with Typist("resume") as again:
        assert again.ready == table.ready and again.ready["expects"] == "story"
        assert "A lighthouse." in said(again.opening) and not of_type(again.opening, "event")


def test_a_restart_comes_back_paused_with_no_recap_and_with_the_tables_own_safe_word():
    with Typist(*NEW, "--safe-word", "red light") as table:
        table.type("begin", "next", "next", "A lighthouse.", "RED   light!")
    with Typist("resume") as again:
        assert again.ready["state"]["paused"] and "lighthouse" not in said(again.opening)
        again.type("resume the game", "everyone is ready", "safe word")
        assert not again.ready["state"]["paused"]
        assert of_type(again.type("red light"), "safe_word") == [{"type": "safe_word", "phrase": "red light"}]


@pytest.mark.parametrize(
    "removal", [("erase note one", "yes"), ("undo", "undo"), ("record it again", "Other.")]
)
def test_story_that_is_taken_out_leaves_none_of_its_bytes_on_the_disk(home, removal):
    with Typist(*NEW) as table:
        table.type("take a note", "Quetzalcoatl " * 150, "add to that", "Xochimilco " * 150)
        assert b"Quetzalcoatl" in on_disk(home) and b"Xochimilco" in on_disk(home)
        table.type(*removal)
        assert b"etzalco" not in on_disk(home) and b"chimil" not in on_disk(home)
        assert "etzalco" not in said(table.type("repeat that") + table.type("recap"))


def test_saves_lists_the_last_played_first_and_deletes():
    run(*NEW, "--text")
    run("play", "ground-itself", "--players", "Zoë,Cy", "--text", typed="end the game\nyes\nnext\n")
    run("resume", "ground-itself-1", "--text", typed="begin\n")
    assert run("saves").stdout.splitlines() == [
        "ground-itself-1: The Ground Itself, unfinished, with Ana, Ben.",
        "ground-itself-2: The Ground Itself, finished, with Zoë, Cy.",
    ]
    assert run("saves", "--delete", "../saves/ground-itself-1").returncode == 2
    run("saves", "--delete", "ground-itself-1")
    with Typist("resume") as table:
        assert table.ready["state"]["over"]


def test_a_save_from_a_newer_release_is_refused_and_left_alone(home):
    run(*NEW, "--text")
    path = home / "saves" / "ground-itself-1.sqlite"
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 99")
    before = path.read_bytes()
    done = run("resume", "--text")
    assert done.returncode == 2 and "newer" in done.stderr and path.read_bytes() == before


@pytest.mark.parametrize("game", IN_FORMAT_ONE)
def test_a_save_of_format_one_opens_whole(home, game):
    """The samples are never rewritten: they stand for what users have on their disks."""
    expected = json.loads((SAMPLES / f"{game}-format-1.json").read_text(encoding="utf-8"))
    shutil.copytree(SAMPLES / "home-format-1", home)
    (home / "saves").mkdir()
    shutil.copy(SAMPLES / f"{game}-format-1.sqlite", home / "saves" / "sample.sqlite")
    export = run("export", "--format", "md")
    journal = export.stdout
    assert not export.stderr
    assert expected["story"] and all(text in journal for text in expected["story"])
    with Typist("resume") as table:
        assert expected["state"].items() <= table.ready["state"].items()
        replies = [said(table.type("undo")) for _ in range(expected["steps"])]
        assert all("I took back" in reply for reply in replies[:-1]) and "nothing to undo" in replies[-1]
    assert "damaged" not in said(table.opening) and not (home / "saves" / "damaged").exists()


def test_a_save_of_format_two_opens_whole_with_its_packed_answer(home):
    (home / "saves").mkdir(parents=True)
    shutil.copy(SAMPLES / "ground-itself-format-2.sqlite", home / "saves" / "sample.sqlite")
    with newest_save() as saved:
        (answer,) = saved.table.play.kept_answers
        (part,) = saved.parts(answer.story)
        assert not saved.troubles and len(list(pieces(part.sound))) == 2
        speech = from_pcm(unpack(part.sound))
        assert 3 < len(speech) / RATE < 6 and speech.std() > 0.02
    assert "**Ana:** It is set on a salt marsh, where the ferry used to cross." in journal_of(None, "md")


@pytest.mark.parametrize("game", IN_FORMAT_ONE)
def test_format_one_opens_whole_on_a_read_only_disk(home, game, tmp_path):
    (tmp_path / "old" / "saves").mkdir(parents=True)
    shutil.copy(SAMPLES / f"{game}-format-1.sqlite", tmp_path / "old" / "saves" / "sample.sqlite")
    program = with_disk(home, PROGRAM, holding=tmp_path / "old", read_only=True)
    done = run("export", "--format", "html", program=program)
    assert not done.stderr and "<audio" in done.stdout and "damaged" not in done.stdout


def test_settings_and_a_book_of_format_one_are_still_used(home):
    shutil.copytree(SAMPLES / "home-format-1", home)
    assert "speed: 1.15" in run("settings").stdout
    with Typist(*NEW) as table:
        assert "And the morning after?" in said(table.type("end the game", "yes"))

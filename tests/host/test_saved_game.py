"""Which save opens, and what a recovered one still holds."""

import sqlite3
from contextlib import closing

import pytest

from tests.support.evening import LOBBY, NEWEST, Evening, newest_save
from tests.support.program import run


def change(path, statement):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(statement)


def from_a_newer_release(path):
    change(path, "PRAGMA user_version = 50")


def a_folder(path):
    path.unlink()
    path.mkdir()


def ruined(path):
    path.write_bytes(b"not a save" * 900)


def of_an_unknown_game(path):
    with newest_save() as saved:
        saved.keep_fact("game", {"id": "chess", "seed": 1})


@pytest.mark.parametrize("spoil", [from_a_newer_release, a_folder, ruined, of_an_unknown_game])
@pytest.mark.parametrize("command", [("resume", "--text"), ("export", "--format", "md")])
def test_the_newest_game_that_opens_is_taken_and_the_other_is_named(home, spoil, command):
    with Evening() as table:
        table.type("begin", "next", "next", "A rock.")
    Evening("timelines", ("Ana", "Ben", "Cy")).close()
    spoil(home / "saves" / "timelines-1.sqlite")
    done = run(*command)
    assert done.returncode == 0 and "A rock." in done.stdout and "timelines-1" in done.stderr
    with Evening(LOBBY) as lobby:
        assert "unfinished game of The Ground Itself" in lobby.opening


def test_a_game_that_is_being_played_is_not_passed_over():
    Evening().close()
    with Evening():
        done = run("resume", "--text")
    assert done.returncode == 2 and "open in another copy" in done.stderr


def test_story_from_steps_that_were_lost_leaves_the_live_file(home):
    path = home / "saves" / "ground-itself-1.sqlite"
    with Evening() as table:
        table.type("take a note", "Tenochtitlan.", "take a note", "Quetzalcoatl.")
    change(path, "UPDATE steps SET crc = 0 WHERE number = 4")
    with Evening(NEWEST) as table:
        assert "recovered 3 of its steps" in table.opening
        assert b"Tenochtitlan" in path.read_bytes() and b"Quetzalcoatl" not in path.read_bytes()

"""Things in the folder of saves that are not a game that opens."""

import os
import sqlite3
from contextlib import closing

import pytest

from facilitator.cli.main import main
from facilitator.core.errors import UserError
from facilitator.store import shelf
from tests.store.shelved import shelve


def execute(path, sql):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(sql)


STRAYS = {
    "made by a newer": lambda path: execute(shelve(9).rename(path), "PRAGMA user_version = 99"),
    "is a folder": lambda path: path.mkdir(),
    "leads nowhere": lambda path: path.symlink_to("nowhere"),
    "not a file": lambda path: os.mkfifo(path),
    "another program's": lambda path: execute(path, "PRAGMA journal_mode = WAL; CREATE TABLE pets (name)"),
    "does not know": lambda path: shelve(9, game=["timelines"]).rename(path),
}


@pytest.mark.parametrize("cause", STRAYS)
def test_what_can_never_be_opened_is_listed_with_the_cause_and_passed_over(cause, capsys):
    stray = shelve().with_stem("old")
    STRAYS[cause](stray)
    before = stray.is_file() and stray.read_bytes()
    assert main(["saves"]) == 0
    old, game = capsys.readouterr().out.splitlines()
    assert old.startswith("old: cannot be opened.") and cause in old
    assert game == "timelines-1: Timelines, unfinished, with Ana, Ben."
    assert (shelf.find(None), shelf.next_order()) == ("timelines-1", 2)
    assert main(["export", "old"]) == 2 and cause in capsys.readouterr().err
    assert os.path.lexists(stray) and (stray.is_file() and stray.read_bytes()) == before


@pytest.mark.parametrize("content", [b"", b"A shopping list"])
def test_what_may_be_damage_has_no_fault(content):
    shelve().write_bytes(content)
    assert shelf.listings() == [shelf.Listing("timelines-1", {}, None)]


@pytest.mark.parametrize("odd", ["soon", None, [], 10**400, float("nan"), {"players": [1], "over": True}])
def test_an_order_or_a_summary_of_the_wrong_shape_is_done_without(odd, capsys):
    shelve(odd, summary=odd)
    shelve(1)
    assert main(["saves"]) == 0 and shelf.next_order() == 2
    assert capsys.readouterr().out.splitlines()[1] == "timelines-1: Timelines."


def test_a_folder_is_never_deleted_and_a_link_is_never_saved_over():
    link = shelve()
    link.unlink()
    link.symlink_to("unplugged")
    assert shelve().stem == "timelines-2"
    link.with_stem("old").mkdir()
    with pytest.raises(UserError, match="is a folder"):
        shelf.delete("old")

"""On a Mac only F_FULLFSYNC reaches the disk itself."""

import sys

import pytest

from facilitator.store.lobby import LobbyMemory, keep_lobby
from facilitator.store.save import Save


def test_sqlite_is_told_to_use_it(tmp_path):
    save = Save(tmp_path / "game.sqlite", create=True)
    assert save.db.execute("PRAGMA fullfsync").fetchone() == (1,)
    save.close()


@pytest.mark.skipif(sys.platform == "win32", reason="has no fcntl")
def test_our_own_files_and_their_folder_get_it(home, monkeypatch):
    home.mkdir()
    asked = []
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr("fcntl.F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr("fcntl.fcntl", lambda _, command: asked.append(command))
    keep_lobby(LobbyMemory(paused=True))
    assert asked == [51, 51]

"""Things that a table does, for strace to watch: `deeds.py FOLDER SYNCING`. Each is named once announced."""

import os
import sys
from pathlib import Path

from facilitator.host.inputs import Pause
from facilitator.store import shelf
from facilitator.store.save import Save
from tests.support.evening import LOBBY, NEWEST, Evening

WORDS = "Quetzalcoatl"
SOUND = b"Xochiquetzal" * 700  # two pages' worth


def announce(deed):
    os.write(1, deed.encode())


def play():
    with Evening(LOBBY) as lobby:
        lobby.take(Pause())
        announce("pause in the lobby")
        lobby.type("resume the game", "everyone is ready")
        announce("resume in the lobby")
    with Evening() as table:
        announce("new game")
        table.type("begin")
        announce("step")
        table.type("take a note")
        announce("question")
        table.type(WORDS)
        announce("step with story")
        table.type("add to that")
        announce("question")
        table.record(SOUND)
        announce("recording")
        table.take(Pause())
        announce("pause")
        table.type("erase note one")
        announce("question")
        table.type("yes")
        announce("erase")
    shelf.delete(shelf.find(None))
    announce("delete")


def migrate():
    with Evening(NEWEST):
        announce("migration")


def stop_syncing(whose):
    if whose == "ours":
        os.fsync = lambda _: None
    elif whose == "SQLite's":
        set_pragmas = Save._set
        Save._set = lambda save, *pragmas: set_pragmas(save, *(p.replace("EXTRA", "OFF") for p in pragmas))


if __name__ == "__main__":
    stop_syncing(sys.argv[2])
    for deeds in (play, migrate):
        os.environ["FACILITATOR_HOME"] = str(Path(sys.argv[1], deeds.__name__, "home"))
        announce(f"disk {deeds.__name__}")
        deeds()

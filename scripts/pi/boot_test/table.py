"""Playing on the booted box through its page, and knowing what should come of it."""

import json
import shlex
import sqlite3
import subprocess
from contextlib import closing
from dataclasses import dataclass
from typing import Any

from scripts.pi.boot_test.machine import Failure, Machine, expect
from scripts.pi.boot_test.system import System

GAME, TITLE = "ground-itself", "The Ground Itself"
PRESETS = ("--seed", "1", "--players", "Ana,Ben")
SAVE = f"saves/{GAME}-1.sqlite"
HOME = "/var/lib/facilitator"
_QUERIES = ("SELECT json FROM steps ORDER BY number", "SELECT text FROM story ORDER BY id")

Saved = list[list[str]]  # the steps, and the story


@dataclass(frozen=True)
class Move:
    line: str
    is_story: bool
    saved: Saved  # once it has been made


def rehearse(system: System, home: str, moves: int, *program: str) -> list[Move]:
    """A typed game, with no emulator and nothing to disturb it."""
    command = [*program, "play", GAME, *PRESETS, "--text", "--json"]
    made: list[Move] = []
    with system.start(*command, stdin=subprocess.PIPE) as game:
        assert game.stdin and game.stdout
        readies = (event for event in map(json.loads, game.stdout) if event["type"] == "ready")
        ready = next(readies)
        while len(made) < moves:
            is_story = ready["expects"] == "story"
            line = f"Reeds grow over stone {len(made)}." if is_story else ready["options"][0]
            print(line, file=game.stdin, flush=True)
            ready = next(readies)
            with closing(sqlite3.connect(system.path(f"{home}/{SAVE}"))) as db:
                made.append(Move(line, is_story, [[text for (text,) in db.execute(q)] for q in _QUERIES]))
    return made


class Table:
    def __init__(self, machine: Machine) -> None:
        """Waits for the page."""
        self.machine = machine
        log = "journalctl --boot --unit facilitator --output cat"
        self._link = machine.wait_until(f"{log} | grep -o 'http://127.*'").split()[-1]
        self._heard_up_to = 0

    def view(self) -> Any:
        return json.loads(self.machine.run(self._curl("view")))

    def send(self, line: str, *, is_story: bool = False) -> None:
        """Without waiting for the box's answer."""
        request = json.dumps({"text": line, "moment": self.view()["moment"]})
        self.machine.start(self._curl("story" if is_story else "command", request))

    def say(self, line: str, *, is_story: bool = False) -> None:
        self.send(line, is_story=is_story)
        self.expect_taken(line)

    def expect_taken(self, line: str) -> None:
        if not json.loads(self.machine.reply(line))["taken"]:
            raise Failure(f'The box did not take "{line}". It said: {self.news()}')

    def pause(self) -> None:
        self.machine.run(self._curl("pause", ""))
        self.wait_for("Paused")

    def resume(self) -> None:
        self.say("resume the game")
        self.say("everyone is ready")

    def news(self) -> str:
        """What the box has said since this was last asked."""
        fresh = [each for each in self.view()["log"] if each["number"] > self._heard_up_to]
        self._heard_up_to = max([self._heard_up_to, *(each["number"] for each in fresh)])
        return " ".join("".join(span["text"] for span in line) for each in fresh for line in each["said"])

    def wait_for(self, words: str) -> str:
        """The news, once the words are in it."""
        news = ""
        for _ in range(120):
            if words in (news := f"{news} {self.news()}".strip()):
                break
            self.machine.run("sleep 1")
        expect(words in news, f'The box never said "{words}". It said: {news}')
        return news

    def saved(self) -> Saved:
        program = (
            f"import json, sqlite3; db = sqlite3.connect('file:{HOME}/{SAVE}?mode=ro', 60, uri=True); "
            f"print(json.dumps([[text for (text,) in db.execute(query)] for query in {_QUERIES}]))"
        )
        saved: Saved = json.loads(self.machine.run(shlex.join(["python3", "-S", "-c", program])))
        return saved

    def _curl(self, route: str, body: str | None = None) -> str:
        posted = [] if body is None else ["--json", body]
        return shlex.join(
            ["curl", "--silent", "--show-error", "--fail-with-body", *posted, self._link + route]
        )

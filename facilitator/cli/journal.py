"""Saving the journal in mid-game. A process of its own does the writing, so that hearing never waits."""

import errno
import os
import subprocess
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from facilitator.box.sticks import mounted
from facilitator.core.errors import UserError
from facilitator.core.intents import Intent
from facilitator.core.lines import Line
from facilitator.games import all_games
from facilitator.host.chronicles import read_chronicle
from facilitator.host.host import Host
from facilitator.host.inputs import Attach, Input, Meant, Notice
from facilitator.host.response import Kind, Response
from facilitator.journal.data import PHRASES, say
from facilitator.journal.filing import file_journal, unused_name
from facilitator.runner.gate import Gate, Status
from facilitator.store.folders import is_moved, journals_folder

_FACT = "journal"  # the name that this game's journal has been saved under
_TYPIST_WAITS_S = 15.0
_FAULTS = {errno.ENOSPC: "full", errno.EDQUOT: "full", errno.EROFS: "locked", errno.EACCES: "locked"}


@contextmanager
def attach(host: Host, gate: Gate, options: Namespace) -> Iterator[None]:
    saver = _Saver(host, gate)
    gate.deliver(Attach(PHRASES, {"save_journal": saver.begin}))
    gate.add_outlet(saver.notice)
    gate.add_ticker(saver.tick)
    yield
    saver.finish()


@dataclass(frozen=True)
class _Job:
    writer: "subprocess.Popen[str]"
    save: str
    path: Path  # with no suffix
    first: bool


class _Saver:
    def __init__(self, host: Host, gate: Gate) -> None:
        self._host, self._gate = host, gate
        self._job: _Job | None = None
        self._just_paused = False

    def begin(self, intent: Intent) -> Sequence[Line | Input]:
        now = self._gate.snapshot
        on_a_box = "copy_journals" in now.commands
        if on_a_box and mounted():
            return [Meant("copy the journals", Intent("copy_journals"))]
        if now.save is None:
            return [say("no_game")]
        if self._job and self._job.writer.poll() is None:
            return [say("busy")]
        if self._job:
            self._outcome(self._job)  # the one that follows is the news
        try:
            job = self._job = self._start(now.save)
        except OSError:
            return [say("failed.other", why=say("failed.broke"))]
        if not now.manner.spoken:  # nothing is listening, and one reply to one line suits a script
            with suppress(subprocess.TimeoutExpired):
                job.writer.wait(_TYPIST_WAITS_S)
                return self._outcome(job)
        where = "box" if on_a_box else "home" if is_moved() else "documents"
        return [say("begin", where=say(f"where.{where}"), path=str(job.path.parent))]

    def notice(self, response: Response) -> None:
        if response.kind is not Kind.REFRESH:
            self._just_paused = response.kind is Kind.PAUSE

    def tick(self, status: Status) -> None:
        """The news waits out a recording, a question, and the silence after a safe word."""
        if (
            status in ("recording", "deaf")
            or self._just_paused
            or self._gate.shut
            or self._gate.snapshot.check
        ):
            return
        if self._job and self._job.writer.poll() is not None:
            self.finish()

    def finish(self) -> None:
        if self._job:
            self._gate.deliver(Notice(self._outcome(self._job)))

    def _start(self, save: str) -> _Job:
        folder, earlier = journals_folder().absolute(), self._host.fact(_FACT)
        again = isinstance(earlier, str) and earlier.startswith(save) and earlier == Path(earlier).name
        name = earlier if again else unused_name(folder, save)
        command = [sys.executable, "-P", "-m", __name__, save, str(folder), name]
        writer = subprocess.Popen(
            command,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            encoding="utf-8",
            start_new_session=True,  # Ctrl-C ends the game, and lets the journal be finished
        )
        return _Job(writer, save, folder / name, first=not again)

    def _outcome(self, job: _Job) -> list[Line]:
        fault = job.writer.communicate()[0]
        self._job = None
        if fault in _FAULTS.values():
            return [say(f"failed.{fault}")]
        if fault or job.writer.returncode:
            return [say("failed.other", why=fault or say("failed.broke"))]
        if job.first and self._gate.snapshot.save == job.save:
            self._host.keep_fact(_FACT, job.path.name)
        saved = say("saved", name=job.path.name.replace("-", " "), path=str(job.path))
        return [saved, say("out_of_reach")] if job.first else [saved]


def _write(save: str, folder: str, name: str) -> str:
    """What went wrong, if anything did."""
    if sys.platform != "win32":
        os.nice(10)
    try:
        with read_chronicle(all_games(), save) as chronicle:
            file_journal(chronicle, Path(folder), name)
    except OSError as error:
        return _FAULTS.get(error.errno or 0, f"Its folder cannot be used: {error.strerror}.")
    except UserError as error:
        return str(error)
    return ""


if __name__ == "__main__":
    sys.stdout.buffer.write(_write(*sys.argv[1:]).encode(errors="replace"))

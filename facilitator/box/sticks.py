"""Noticing a USB stick, and saying how it went. Only a process of its own ever touches the stick."""

import json
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

from facilitator.box.data import say
from facilitator.box.report import MOST_FILES, MOST_GAMES, Report
from facilitator.catalogue.listing import catalogue
from facilitator.core.intents import Intent
from facilitator.core.lines import Line, listed
from facilitator.host.inputs import Attach, Notice
from facilitator.runner.gate import Gate, Status

FOLDER = Path("/media/facilitator")  # scripts/pi's udev rule mounts each stick in here
MOUNTS = Path("/proc/self/mounts")
LOOK_EVERY_S = 1.0
LONGEST_S = 600.0
FAULTS_TOLD = 3


def mounted() -> set[Path]:
    """From the kernel's table. Looking at the folders themselves would keep an idle stick mounted."""
    try:
        rows = MOUNTS.read_text(errors="replace").splitlines()
    except OSError:
        return set()
    return {path for row in rows if (path := Path(row.split()[1])).parent == FOLDER}


class Sticks:
    def __init__(self, gate: Gate) -> None:
        self._gate = gate
        self._served: set[Path] = set()
        self._copier: subprocess.Popen[bytes] | None = None
        self._began = 0.0
        self._due = 0.0

    def tick(self, status: Status) -> None:
        """Waits out a recording, which it would talk into, and a question, which it would talk over."""
        if time.monotonic() < self._due:
            return
        self._due = time.monotonic() + LOOK_EVERY_S
        present = mounted()
        self._served &= present
        if status in ("recording", "deaf") or self._gate.snapshot.check:
            return
        if self._copier:
            if lines := self._outcome(self._copier):
                self._gate.deliver(Notice(lines))
        elif new := present - self._served:
            self._gate.deliver(Notice(self._copy(min(new))))

    def copy_again(self, intent: Intent) -> Sequence[Line]:
        if self._copier:
            return [say("stick.busy")]
        present = mounted()
        return self._copy(min(present)) if present else [say("stick.none")]

    def close(self) -> None:
        """Does not wait: a process that a bad stick has hung cannot be reaped."""
        if self._copier and self._copier.stdout:
            self._copier.kill()
            self._copier.stdout.close()
        self._copier = None

    def _copy(self, stick: Path) -> list[Line]:
        self._served.add(stick)
        self._began = time.monotonic()
        command = [sys.executable, "-P", "-m", "facilitator.box.copier", str(stick)]
        try:
            self._copier = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE)
        except OSError:
            return [say("stick.failed")]
        return [say("stick.begin")]

    def _outcome(self, copier: "subprocess.Popen[bytes]") -> list[Line]:
        status = copier.poll()
        if status is None and time.monotonic() - self._began < LONGEST_S:
            return []
        report = Report(**json.load(copier.stdout)) if status == 0 and copier.stdout else None
        self.close()
        if report and report.games:
            self._gate.deliver(Attach(catalogue=catalogue()))
        return [*(_told(report) if report else [say("stick.failed")]), say("stick.done")]


def _told(report: Report) -> Iterator[Line]:
    if report.copied:
        yield say("stick.one") if report.copied == 1 else say("stick.many", count=report.copied)
    elif not (report.unreadable or report.unwritable):
        yield say("stick.nothing")
    if report.left_out:
        yield say("stick.left_out", most=MOST_GAMES)
    if report.unreadable:
        yield say("stick.unreadable", names=listed(report.unreadable))
    if report.mended:
        yield say("stick.mended", names=listed(report.mended))
    if report.unwritable:
        yield say("stick.unwritable")
    if report.book_fault:
        yield say("plain", words=report.book_fault)
    elif report.book:
        yield say("stick.book", found=report.found, total=report.total, game=report.book)
    if report.games:
        yield say("stick.games", games=listed(report.games))
    yield from (say("plain", words=fault) for fault in report.game_faults[:FAULTS_TOLD])
    if untold := len(report.game_faults[FAULTS_TOLD:]):
        yield say("stick.more_faults", count=untold)
    if report.files_left_out:
        yield say("stick.files_left_out", most=MOST_FILES)

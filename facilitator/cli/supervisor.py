"""Brings a live game back, paused, when the recogniser takes the whole process down."""

import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from types import FrameType
from typing import NoReturn

from facilitator.core.errors import UserError

if sys.platform == "win32":
    import msvcrt

_NOTE = "FACILITATOR_SUPERVISED"  # names a file in which the child keeps the name of its game
_RESTARTED = "FACILITATOR_RESTARTED"
_LIFELINE = "FACILITATOR_LIFELINE"  # the child's end of a pipe that closes when the supervisor ends
_NOT_LIVE = ("--text", "--audio-in", "--help", "-h", "--version")
MOST_RESTARTS = 5
WITHIN_S = 60.0


def wanted(arguments: Sequence[str]) -> bool:
    """Decided from the bare words, so that this process never loads the games or the recogniser."""
    plays = not arguments or arguments[0] in ("play", "resume", "box") or arguments[0].startswith("-")
    live = not any(argument.partition("=")[0] in _NOT_LIVE for argument in arguments)
    return plays and live and _NOTE not in os.environ


def supervise(arguments: Sequence[str]) -> int:
    with tempfile.TemporaryDirectory(prefix="facilitator-") as folder:
        note = Path(folder, "game")
        environment = os.environ | {_NOTE: str(note), _LIFELINE: str(_lifeline())}
        failures: list[float] = []
        while True:
            status, asked_to_stop = _run(arguments, environment)
            if asked_to_stop or status in (0, 2):
                return status if status == 2 else 0
            if not note.exists():
                raise UserError(f"It stopped with status {status} while starting. Run: facilitator doctor")
            failures = [*(at for at in failures if time.monotonic() - at < WITHIN_S), time.monotonic()]
            if len(failures) > MOST_RESTARTS:
                raise UserError("It keeps failing. The game is saved. Run: facilitator doctor")
            environment[_RESTARTED] = "1"


def _lifeline() -> int:
    """The other end stays open, unused, for as long as this process lives."""
    end, _ = os.pipe()
    os.set_inheritable(end, True)
    if sys.platform == "win32":
        return msvcrt.get_osfhandle(end)
    return end


def _run(arguments: Sequence[str], environment: dict[str, str]) -> tuple[int, bool]:
    command = [sys.executable, "-P", "-m", "facilitator", *arguments]
    child = subprocess.Popen(command, env=environment, close_fds=False)  # Windows has no pass_fds
    stopping = threading.Event()

    def stop(number: int, frame: FrameType | None) -> None:
        stopping.set()
        child.terminate()

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, stop)
    return child.wait(), stopping.is_set()


def restarted_in() -> str | None:
    """After a restart, the save that was being played, or "" for the lobby. Otherwise None."""
    return Path(os.environ[_NOTE]).read_text(encoding="utf-8") if _RESTARTED in os.environ else None


def note_game(name: str) -> None:
    if _NOTE in os.environ:
        try:
            Path(os.environ[_NOTE]).write_text(name, encoding="utf-8")
        except OSError:
            return  # a full disk costs the restart, and nothing else


def leave(status: int) -> NoReturn:
    """At once, under a supervisor: a library that stumbles in its teardown must not look like a crash."""
    if _NOTE in os.environ:
        with suppress(OSError):
            sys.stdout.flush()
        os._exit(status)
    raise SystemExit(status)


def leave_with_supervisor() -> None:
    """A child left behind would keep the microphone and the game's lock.

    The parent's process id would not tell, since on Windows it never changes.
    """
    if _LIFELINE not in os.environ:
        return
    end = int(os.environ.pop(_LIFELINE))
    if sys.platform == "win32":
        end = msvcrt.open_osfhandle(end, os.O_RDONLY)

    def watch() -> None:
        os.read(end, 1)
        os._exit(0)

    threading.Thread(target=watch, name="orphan", daemon=True).start()

"""The keyboard as a pause button. Any key pauses; Enter, pressed deliberately, takes a step to resume."""

import os
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from facilitator.host.data import say
from facilitator.host.inputs import ResumeStep
from facilitator.runner.gate import Gate

DELIBERATE_S = 1.0  # since the last key: somebody hammering Enter means stop, not go


@contextmanager
def watch_keys(gate: Gate) -> Iterator[None]:
    def watch(read: Callable[[], bytes]) -> None:
        last = 0.0
        with suppress(OSError):
            while keys := read():
                deliberate, last = time.monotonic() - last > DELIBERATE_S, time.monotonic()
                if keys in (b"\n", b"\r", b"\r\n") and deliberate and gate.snapshot.paused:
                    gate.post(ResumeStep(say("key.again")))
                elif deliberate or not gate.snapshot.paused:
                    gate.pause()

    with _single_keys() as read:
        threading.Thread(target=watch, args=(read,), name="keys", daemon=True).start()
        yield


if sys.platform == "win32":
    import msvcrt

    @contextmanager
    def _single_keys() -> Iterator[Callable[[], bytes]]:
        def read() -> bytes:
            while not msvcrt.kbhit():  # polled, since a waiting getch would swallow Ctrl+C
                time.sleep(0.02)
            return msvcrt.getch()

        yield read

else:
    import termios
    import tty

    @contextmanager
    def _single_keys() -> Iterator[Callable[[], bytes]]:
        if not os.isatty(0):
            yield lambda: os.read(0, 64)
        elif not _in_foreground():  # touching the terminal would have the shell stop the game
            yield bytes
        else:
            before = termios.tcgetattr(0)
            tty.setcbreak(0)
            try:
                yield lambda: os.read(0, 64)
            finally:
                termios.tcsetattr(0, termios.TCSANOW, before)

    def _in_foreground() -> bool:
        try:
            return os.tcgetpgrp(0) == os.getpgrp()
        except OSError:
            return True  # not this session's own terminal, so no job control applies

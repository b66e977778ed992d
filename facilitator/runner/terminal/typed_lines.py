"""Playing by typing: lines from standard input until it ends."""

import os
import sys
import threading
from collections.abc import Iterator

from facilitator.host.inputs import Typed
from facilitator.host.typed import as_pause
from facilitator.runner.gate import Gate

_PIECE = 64_000  # bytes. A longer line is refused, but first searched for a safe word, a piece at a time
_OVERLAP = 4_000
_TICK_S = 0.2


def play_typed(gate: Gate) -> None:
    failure: list[BaseException] = []
    ended = threading.Event()

    def read() -> None:
        try:
            for line in _lines(gate):
                gate.post(Typed(line)).result()
        except BaseException as error:
            failure.append(error)
        gate.call(ended.set)

    threading.Thread(target=read, name="keyboard", daemon=True).start()
    while not (ended.is_set() or gate.snapshot.finished):
        gate.serve(_TICK_S)
        gate.tick("paused" if gate.snapshot.paused else "listening")
    if failure:
        raise failure[0]


def _lines(gate: Gate) -> Iterator[str]:
    """An overlong line stands as one piece of itself: one that pauses, if any does."""
    chosen = None
    for piece, ends_line in _pieces():
        text = _decoded(piece)
        if chosen is None or (as_pause(text, gate.snapshot) and not as_pause(chosen, gate.snapshot)):
            chosen = text
        if ends_line:
            yield chosen
            chosen = None


def _pieces() -> Iterator[tuple[bytes, bool]]:
    """Read below Python's buffer, whose lock a waiting thread would hold while the program exits."""
    pending = b""
    while sys.stdin and (chunk := os.read(sys.stdin.fileno(), _PIECE)):
        *whole, pending = (pending + chunk).split(b"\n")
        yield from ((line, True) for line in whole)
        if len(pending) > _PIECE:
            yield pending, False
            pending = pending[-_OVERLAP:]
    if pending:
        yield pending, True


def _decoded(line: bytes) -> str:
    if len(line) >= _OVERLAP:  # it may have been cut in the middle of a character
        return line.decode(errors="replace")
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode(f"cp{_console_page()}", errors="replace")


def _console_page() -> int:
    if sys.platform == "win32":
        import ctypes

        return int(ctypes.windll.kernel32.GetConsoleCP()) or 1252
    return 1252

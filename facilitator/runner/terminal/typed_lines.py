"""Playing by typing: lines from standard input until it ends."""

import os
import sys
import threading
from collections.abc import Iterator
from functools import partial

from facilitator.host.host import Host
from facilitator.host.typed import type_line
from facilitator.runner.desk import Desk

_KEPT = 64_000  # bytes of an overlong line that are still searched for a safe word
_TICK_S = 0.2


def play_typed(desk: Desk) -> None:
    failure: list[BaseException] = []

    def finish(host: Host) -> None:
        host.finished = True

    def read() -> None:
        try:
            for line in _lines():
                desk.post(partial(type_line, line=line)).result()
        except BaseException as error:
            failure.append(error)
        desk.post(finish)

    threading.Thread(target=read, name="keyboard", daemon=True).start()
    while not desk.host.finished:
        desk.serve(_TICK_S)
        desk.tick("paused" if desk.host.stage.paused else "listening")
    if failure:
        raise failure[0]


def _lines() -> Iterator[str]:
    """Read below Python's buffer, whose lock a waiting thread would hold while the program exits."""
    pending = b""
    while sys.stdin and (chunk := os.read(sys.stdin.fileno(), 65_536)):
        *whole, pending = (pending + chunk).split(b"\n")
        pending = pending[:_KEPT]
        yield from map(_decoded, whole)
    if pending:
        yield _decoded(pending)


def _decoded(line: bytes) -> str:
    try:
        return line[:_KEPT].decode()
    except UnicodeDecodeError:
        return line[:_KEPT].decode(f"cp{_console_page()}", errors="replace")


def _console_page() -> int:
    if sys.platform == "win32":
        import ctypes

        return int(ctypes.windll.kernel32.GetConsoleCP()) or 1252
    return 1252

"""The game's end of the pipe to the server.

The server is a process of its own, so that no flood of requests can take the interpreter from the
thread that listens for the safe word. Only what it has let through arrives here.
"""

import logging
import queue
import socket
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from facilitator.host.inputs import Pause
from facilitator.runner.gate import Gate
from facilitator.web import wire

log = logging.getLogger(__name__)

Body = bytes | Callable[[], bytes]  # one that is slow to make is made off the game's thread
Answer = tuple[int, Body]  # an HTTP status, and a body
_GRACE_S = 2.0


class Relay:
    def __init__(
        self,
        gate: Gate,
        listener: socket.socket,
        answer: Callable[[wire.Head], Answer],
        died: Callable[["Relay"], object],
    ) -> None:
        self._gate, self._answer, self._died = gate, answer, died
        self._outbox: queue.SimpleQueue[tuple[wire.Head, Body] | None] = queue.SimpleQueue()
        self._closing = False
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "facilitator.web.server"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            pass_fds=() if sys.platform == "win32" else (listener.fileno(),),
        )
        self._listener, self._descriptor = listener, listener.fileno()
        self._server_pid: queue.SimpleQueue[int | None] = queue.SimpleQueue()
        for work in (self._write, self._read):
            threading.Thread(target=work, name="page", daemon=True).start()

    def send(self, head: wire.Head, body: Body = b"") -> None:
        """Never waits, even on a server that has hung."""
        self._outbox.put((head, body))

    def close(self, why: str) -> None:
        """The server first delivers what it has been sent, and tells each page why it is going."""
        self._closing = True
        self.send({"ending": why})
        self._outbox.put(None)
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_GRACE_S)
        self._process.kill()
        self._process.wait()

    def _write(self) -> None:
        assert self._process.stdin
        with suppress(OSError), self._process.stdin as pipe:
            if (pid := self._server_pid.get()) is None:
                return
            share = b""
            if sys.platform == "win32":
                # Not Popen's pid: in a venv that is a launcher's, and the server is its child.
                share = self._listener.share(pid)
            wire.write(pipe, {"descriptor": self._descriptor}, share)
            while message := self._outbox.get():
                head, body = message
                wire.write(pipe, head, body() if callable(body) else body)

    def _read(self) -> None:
        assert self._process.stdout
        with self._process.stdout as pipe:
            messages = wire.messages(pipe)
            self._server_pid.put(next((head["pid"] for head, _ in messages), None))
            for head, _ in messages:
                if head["ask"] == "pause":
                    self._gate.pause()
                elif head["ask"] == "pausing_line":
                    paused = self._gate.pause(Pause(head["phrase"], head["line"], typed=True))
                    paused.add_done_callback(partial(self._confirm, head["number"]))
                else:
                    self._gate.call(partial(self._reply, head))
        if not self._closing:
            self._died(self)

    def _confirm(self, number: int, _: object) -> None:
        self.send({"number": number, "status": 200, "unheard": 0.0}, wire.NOT_TAKEN)

    def _reply(self, asked: wire.Head) -> None:
        began = time.monotonic()
        try:
            status, body = self._answer(asked)
        except Exception:
            log.exception("The page asked for something that failed.")
            status, body = 500, b"The box could not do that."
        # For how long the hearing had to wait.
        unheard = time.monotonic() - began if self._gate.snapshot.manner.spoken else 0.0
        self.send({"number": asked["number"], "status": status, "unheard": unheard}, body)

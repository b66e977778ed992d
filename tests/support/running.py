"""The real program left running, with its event stream read as it comes."""

import json
import subprocess
import threading
import time
from contextlib import suppress

import psutil

from tests.support.program import PROGRAM


class Running:
    def __init__(self, *arguments, env=None, program=PROGRAM):
        command = [*program, *map(str, arguments), "--json"]
        self.began = time.monotonic()
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=env)
        self.messages = []  # each with "at", the moment that it arrived
        self._seen = 0
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self):
        for line in self.process.stdout:
            with suppress(ValueError):  # a line cut short by a kill
                self.messages.append(json.loads(line) | {"at": time.monotonic()})

    @property
    def ready(self):
        return next(message for message in reversed(self.messages) if message["type"] == "ready")

    def family(self):
        """The program and all that it has started."""
        main = psutil.Process(self.process.pid)
        return [main, *main.children(recursive=True)]

    def type(self, line):
        self.process.stdin.write(f"{line}\n".encode())
        self.process.stdin.flush()

    def catch_up(self):
        self._seen = len(self.messages)

    def next(self, kind, words="", seconds=60):
        """The first such message after the last one that was asked for, or None if it does not come."""
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            ended = not self._reader.is_alive()
            for index, message in enumerate(self.messages[self._seen :], self._seen):
                if message["type"] == kind and words in message.get("text", ""):
                    self._seen = index + 1
                    return message
            if ended:
                break
            time.sleep(0.01)
        return None

    def expect(self, kind, words=""):
        message = self.next(kind, words)
        assert message, f"no {kind} {words!r}; status {self.process.poll()}, after {self.messages[-6:]}"
        return message

    def said(self):
        return [message["text"] for message in self.messages if message["type"] == "say"]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        try:
            self.process.wait(20)
        finally:
            self.process.kill()
            with suppress(OSError):
                self.process.stdin.close()
            self._reader.join(10)

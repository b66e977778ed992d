"""One engine's worker process: started when needed, and killed when it hangs."""

import io
import json
import os
import queue
import re
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

import soundfile
import soxr

from facilitator.core.sound import RATE, Samples
from facilitator.voice import worker

# Generous, because a Pi reading its card for the first time is slow, not hung.
START_SECONDS = {"piper": 40.0, "pyttsx3": 15.0}
LINE_SECONDS = 5.0
CHARACTER_SECONDS = {"piper": 0.2, "pyttsx3": 0.02}
_HUSH = 1e-3
_FEWEST_SAMPLES = RATE // 50  # louder than that, in the shortest word at the highest speed

Replies = queue.SimpleQueue[tuple[bytes, bytes] | None]


class SynthesisError(Exception):
    """The worker died, hung or refused."""


class GivenUp(Exception):
    """The line was dropped on request."""


class Synthesiser:
    """One thread at a time may speak. Any thread may give up or close."""

    def __init__(self, name: str, model: Path | None = None) -> None:
        self.name = name
        self._model = model
        self._process: subprocess.Popen[bytes] | None = None
        self._scratch: TemporaryDirectory[str] | None = None
        self._replies: Replies = queue.SimpleQueue()
        self._ready = False
        self._giving_up = False
        self._closed = False
        self._lock = threading.RLock()

    def start(self) -> None:
        """Returns at once, and does nothing if the worker is running."""
        with self._lock:
            if self._closed:
                raise SynthesisError("it is closed")
            if self._process and self._process.poll() is None:
                return
            self.stop()
            try:
                self._process = subprocess.Popen(
                    [sys.executable, "-P", worker.__file__, self.name, *self._arguments()],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.DEVNULL,
                    env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
                )
            except OSError as error:
                raise SynthesisError(str(error)) from error
            self._replies = queue.SimpleQueue()
            self._ready = False
            threading.Thread(
                target=_collect, args=(self._process.stdout, self._replies), name=self.name, daemon=True
            ).start()

    def speak(self, text: str, speed: float) -> Samples:
        try:
            self.start()
            if not self._ready:
                self._reply(START_SECONDS[self.name])
                self._ready = True
            with self._lock:
                if self._giving_up:
                    raise GivenUp
                self._send({"text": text, "speed": speed})
            samples = _decode(self._reply(LINE_SECONDS + CHARACTER_SECONDS[self.name] * len(text)))
            # A Mac can give a file that is little but its header. Only a bare symbol is rightly silent.
            if re.search("[A-Za-z0-9]", text) and (abs(samples) > _HUSH).sum() < _FEWEST_SAMPLES:
                raise SynthesisError("it made no sound")
            return samples
        except SynthesisError:
            self.stop()
            raise

    def give_up(self, wanted: bool) -> None:
        """While this is on, `speak` raises GivenUp as soon as it can."""
        with self._lock:
            self._giving_up = wanted
            if wanted:
                self._send(None)

    def stop(self) -> None:
        with self._lock:
            if self._process:
                self._process.kill()
                with suppress(subprocess.TimeoutExpired):
                    self._process.wait(2)
                with suppress(OSError):
                    assert self._process.stdin
                    self._process.stdin.close()
            if self._scratch:
                self._scratch.cleanup()
            self._process = self._scratch = None

    def close(self) -> None:
        with self._lock:
            self._closed = True
            self.stop()

    def _arguments(self) -> list[str]:
        if self._model:
            return [str(self._model)]
        if hasattr(os, "memfd_create"):
            return []
        self._scratch = TemporaryDirectory(prefix="facilitator-", ignore_cleanup_errors=True)
        return [self._scratch.name]

    def _send(self, request: object) -> None:
        if self._process and self._process.stdin:
            with suppress(OSError):  # a dead worker shows when its reply is awaited
                self._process.stdin.write(json.dumps(request).encode() + b"\n")
                self._process.stdin.flush()

    def _reply(self, seconds: float) -> bytes:
        try:
            reply = self._replies.get(timeout=seconds)
        except queue.Empty:
            raise SynthesisError("it stopped answering") from None
        if reply is None:
            raise SynthesisError("it died")
        kind, body = reply
        if kind == worker.DONE:
            return body
        if self._giving_up and self._ready:
            raise GivenUp
        raise SynthesisError(" ".join(body.decode(errors="replace").split()))


def _collect(pipe: IO[bytes], replies: Replies) -> None:
    """A thread, because Windows cannot wait on a pipe with a time-out."""
    with pipe:
        while len(head := pipe.read(5)) == 5:
            size = int.from_bytes(head[1:])
            body = pipe.read(size)
            if len(body) < size:
                break
            replies.put((head[:1], body))
    replies.put(None)


def _decode(sound: bytes) -> Samples:
    try:
        channels, rate = soundfile.read(io.BytesIO(sound), dtype="float32", always_2d=True)
    except soundfile.SoundFileError as error:
        raise SynthesisError("it made no sound") from error
    if not len(channels):  # on a busy machine eSpeak now and then drops a line
        raise SynthesisError("it made no sound")
    samples: Samples = soxr.resample(channels.mean(axis=1), rate, RATE)
    return samples

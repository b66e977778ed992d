"""Tools for timing the live program from outside, by what goes into and comes out of a virtual card."""

import importlib
import itertools
import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Any

import numpy as np
import psutil
from scipy.signal import correlate

from facilitator.core.sound import RATE, Samples, from_pcm


def support(name: str) -> Any:
    """One of the tests' tools, imported by name because they have no types to check."""
    return importlib.import_module(f"tests.support.{name}")


cards = support("card")
running = support("running")
voices = support("voices")

AUDIBLE = 0.003  # -50 dBFS
THROTTLE_PERIOD_S = 0.02


class Tap:
    """All that passes through one end of the card, placed on the monotonic clock."""

    def __init__(self, card: Any, end: str) -> None:
        command = ["parec", "-d", f"{end}.monitor", "--latency-msec=10", *cards.RAW]
        self._recorder = subprocess.Popen(command, stdout=subprocess.PIPE, env=card.environment())
        self._pcm = bytearray()
        self._arrivals: list[tuple[float, int]] = []
        threading.Thread(target=self._read, daemon=True).start()
        while not self._arrivals and self._recorder.poll() is None:
            time.sleep(0.01)

    def _read(self) -> None:
        assert self._recorder.stdout
        while data := os.read(self._recorder.stdout.fileno(), 65_536):
            self._pcm += data
            self._arrivals.append((time.monotonic(), len(self._pcm) // 2))

    def close(self) -> None:
        self._recorder.kill()
        self._recorder.wait()

    def since(self, start: float) -> Samples:
        """Placed by the promptest recent arrival, so that a busy machine does not shift it."""
        zero = min(at - count / RATE for at, count in self._arrivals[-500:])
        first = round((start - zero) * RATE)
        pcm = bytes(self._pcm[2 * max(first, 0) : len(self._pcm) // 2 * 2])
        return np.pad(from_pcm(pcm), (max(-first, 0), 0))

    def sounding(self, start: float) -> Any:
        """The moments since then at which there was sound."""
        return start + np.flatnonzero(np.abs(self.since(start)) > AUDIBLE) / RATE

    def start_of(self, sound: Samples, since: float) -> float:
        """When that sound began, if it has passed through since then."""
        agreement = correlate(self.since(since), sound, method="fft")
        return since + (int(agreement.argmax()) - len(sound) + 1) / RATE

    def next_sound(self, start: float, patience: float = 15) -> float:
        while not len(moments := self.sounding(start)):
            if time.monotonic() > start + patience:
                return float("inf")
            time.sleep(0.05)
        return float(moments[0])


class LiveTable(ExitStack):
    """A card whose loudspeaker leaks into its microphone, and players with synthetic voices."""

    def __init__(self) -> None:
        super().__init__()
        self.card = self.enter_context(cards.VirtualCard(echo=True))
        self.microphone, self.loudspeaker = Tap(self.card, "mic"), Tap(self.card, "speaker")
        self.callback(self.microphone.close)
        self.callback(self.loudspeaker.close)
        self._voices = itertools.cycle(voices.FLITE)

    def start(self, *arguments: object) -> Any:
        return running.Running(*arguments, env=self.card.environment())

    def say(self, words: str, voice: str | None = None) -> tuple[float, float]:
        """When the words began and ended at the microphone."""
        sound = voices.speak(words, voice or next(self._voices))
        asked = time.monotonic()
        self.card.speak(sound)
        while len(self.microphone.since(asked)) < len(sound) + RATE // 10:
            time.sleep(0.02)
        began = self.microphone.start_of(sound, asked)
        return began, began + len(sound) / RATE


@contextmanager
def every_core_busy() -> Iterator[None]:
    spinners = [
        subprocess.Popen([sys.executable, "-c", "while True: pass"]) for _ in range(os.cpu_count() or 1)
    ]
    try:
        yield
    finally:
        for spinner in spinners:
            spinner.kill()
            spinner.wait()


@contextmanager
def throttled(box: Any, share: float) -> Iterator[None]:
    """Every thread of every process on one core, and all of them stopped for the rest of each period."""
    family, core = box.family(), max(os.sched_getaffinity(0))
    for thread in (thread for process in family for thread in process.threads()):
        with suppress(OSError):
            os.sched_setaffinity(thread.id, {core})
    finished = threading.Event()

    def send(number: int) -> None:
        for process in family:
            with suppress(ProcessLookupError):
                os.kill(process.pid, number)

    def throttle() -> None:
        os.sched_setaffinity(0, os.sched_getaffinity(0) - {core})  # or those that it wakes hold it up
        began, allowed = time.monotonic(), 0.0
        while not finished.is_set():
            opened = time.monotonic()
            send(signal.SIGCONT)
            time.sleep(THROTTLE_PERIOD_S * share)
            send(signal.SIGSTOP)
            allowed += time.monotonic() - opened  # a sleep that overran is paid back
            time.sleep(max(began + allowed / share - time.monotonic(), 0))
        send(signal.SIGCONT)

    # The supervisor is left running. It only waits.
    family = family[1:]
    throttler = threading.Thread(target=throttle, daemon=True)
    throttler.start()
    try:
        yield
    finally:
        finished.set()
        throttler.join()


def cpu_seconds(box: Any) -> float:
    family: list[psutil.Process] = box.family()
    return sum(sum(process.cpu_times()[:2]) for process in family)

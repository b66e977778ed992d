"""One opening of the two devices: their callbacks, and the pairing of what those deliver."""

import queue
import time
from collections import deque
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
import soxr

from facilitator.audio.alignment import Alignment
from facilitator.audio.downmix import Downmix
from facilitator.core.sound import BLOCK, RATE, Samples

MOST_BACKLOG = 30  # seconds; beyond it, the oldest sound is dropped
_STALLED = 1.0
_LOUDSPEAKER_GRACE = 0.1  # how long a heard block waits for its played one


class TimedSamples(NamedTuple):
    at: float
    start: int
    samples: Samples


class Streams:
    def __init__(self, pull: Callable[[int], Samples]) -> None:
        self.lost = 0.0
        self.heard_anything = False
        self.muted = False
        self.played_at = 0.0
        self._pull = pull

        self._heard: queue.SimpleQueue[TimedSamples] = queue.SimpleQueue()
        self._heard_rate = RATE
        self._heard_at = 0.0
        self._delivered = 0  # at the microphone's own rate, as is the next
        self._consumed = 0
        self._resampler: Any = None
        self._downmix = Downmix(RATE)
        self._unread: Samples = np.zeros(0, dtype=np.float32)
        self._unread_at = 0.0

        self._played: deque[TimedSamples] = deque(maxlen=(MOST_BACKLOG + 2) * RATE // BLOCK)
        self._alignment = Alignment()

    @property
    def backlog(self) -> float:
        return (
            min((self._delivered - self._consumed) / self._heard_rate, MOST_BACKLOG)
            + len(self._unread) / RATE
        )

    @property
    def playing(self) -> bool:
        return time.monotonic() - self.played_at < _STALLED

    def microphone_callback(self, rate: int) -> Callable[..., None]:
        self._heard_rate = rate
        self._downmix = Downmix(rate)
        self._resampler = None if rate == RATE else soxr.ResampleStream(rate, RATE, 1)

        def callback(data: Samples, frames: int, _time: object, status: Any) -> None:
            now = time.monotonic()
            if status.input_overflow and self._heard_at:
                self.lost += max(now - self._heard_at - frames / rate, frames / rate)
            self._heard_at = now
            if self._heard.qsize() * frames >= MOST_BACKLOG * rate:
                self.lost += len(self._heard.get().samples) / rate
            self._heard.put(TimedSamples(now, self._delivered, data.copy()))
            self._delivered += frames

        return callback

    def loudspeaker_callback(self, rate: int) -> Callable[..., None]:
        # The better qualities hold twice as much sound back, which a hush would have to wait for.
        resampler = None if rate == RATE else soxr.ResampleStream(RATE, rate, 1, quality="LQ")
        ready: Samples = np.zeros(0, dtype=np.float32)
        pulled = 0

        def callback(data: Samples, frames: int, _time: object, _status: object) -> None:
            nonlocal ready, pulled
            now = self.played_at = time.monotonic()
            while len(ready) < frames:
                samples = np.zeros(BLOCK, dtype=np.float32) if self.muted else self._pull(BLOCK)
                self._played.append(TimedSamples(now, pulled, samples))
                pulled += BLOCK
                if resampler:
                    samples = np.clip(resampler.resample_chunk(samples), -1, 1)
                ready = np.concatenate([ready, samples])
            data[:] = ready[:frames, None]
            ready = ready[frames:]

        return callback

    def read(self, timeout: float) -> tuple[Samples, Samples] | None:
        deadline = time.monotonic() + timeout
        while len(self._unread) < BLOCK:
            try:
                self._accept(self._heard.get(timeout=max(deadline - time.monotonic(), 0)))
            except queue.Empty:
                return None
        heard, self._unread = self._unread[:BLOCK], self._unread[BLOCK:]
        self._catch_up_with_loudspeaker()
        return heard, self._alignment.take(BLOCK)

    def _accept(self, buffer: TimedSamples) -> None:
        scale = RATE / self._heard_rate
        self._alignment.skip(round((buffer.start - self._consumed) * scale))
        self._consumed = buffer.start + len(buffer.samples)
        self._alignment.heard(self._consumed * scale, buffer.at)
        self._unread_at = buffer.at

        # A microphone array's further channels are its raw capsules, and sometimes its own output.
        channels = buffer.samples if buffer.samples.shape[1] <= 2 else buffer.samples[:, :1]
        samples = self._downmix.mono(np.where(np.isfinite(channels), channels, 0))
        self.heard_anything = self.heard_anything or bool(samples.any())
        if self._resampler:
            samples = self._resampler.resample_chunk(samples)
        self._unread = np.concatenate([self._unread, np.clip(samples, -1, 1)])

    def _catch_up_with_loudspeaker(self) -> None:
        """In order of time, so that a reader who is behind pairs blocks as a prompt one would."""
        while True:
            enough = self._alignment.has(BLOCK)
            if self._played and (not enough or self._played[0].at <= self._unread_at):
                buffer = self._played.popleft()
                self._alignment.played(buffer.samples, buffer.start, buffer.at)
            elif enough or not self.playing or time.monotonic() > self._unread_at + _LOUDSPEAKER_GRACE:
                return
            else:
                time.sleep(0.002)

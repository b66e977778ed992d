"""The one way to the host, from any thread. A pause goes ahead of everything that is waiting."""

import queue
import threading
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from typing import Literal, TypeVar

from facilitator.host.host import Host
from facilitator.host.inputs import Input, Pause, Typed
from facilitator.host.response import Response
from facilitator.host.snapshot import Snapshot
from facilitator.host.typed import as_pause

T = TypeVar("T")
Status = Literal["listening", "recording", "paused", "deaf"]


class Gate:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._clock: Callable[[], float] = time.monotonic
        self._hush: Callable[[], None] = lambda: None
        self._before: Callable[[Input], None] = lambda given: None
        self._outlets: list[Callable[[Response], None]] = []
        self._tickers: list[Callable[[Status], None]] = []
        self._jobs: queue.SimpleQueue[Callable[[], None]] = queue.SimpleQueue()
        self._pauses: deque[tuple[Pause, Future[Response]]] = deque()
        self._warned = threading.Event()
        self._lock = threading.Lock()

    # Before play

    def add_outlet(self, outlet: Callable[[Response], None]) -> None:
        self._outlets.append(outlet)

    def add_ticker(self, ticker: Callable[[Status], None]) -> None:
        """It is called many times a second, while all is alive."""
        self._tickers.append(ticker)

    def go_aloud(
        self, clock: Callable[[], float], hush: Callable[[], None], before: Callable[[Input], None]
    ) -> None:
        """`hush` may be called on any thread. `before` is shown each input ahead of the host."""
        self._clock, self._hush, self._before = clock, hush, before

    # On any thread

    @property
    def snapshot(self) -> Snapshot:
        return self._host.snapshot

    @property
    def shut(self) -> bool:
        """Whether a pause is on its way to the host."""
        return self._warned.is_set() or bool(self._pauses)

    def now(self) -> float:
        return self._clock()

    def warn(self) -> None:
        """A safe word has been heard. Nothing passes until the hearing catches up with it, and confirms."""
        self._warned.set()
        self._hush()

    def pause(self, pause: Pause | None = None) -> "Future[Response]":
        """Silences the box on the caller's thread."""
        pause = pause or Pause()
        with self._lock:
            if not self._pauses or self._pauses[-1][0] != pause:  # a held key is one pause
                self._pauses.append((pause, Future()))
                self._jobs.put(lambda: None)  # wakes `serve`
            future = self._pauses[-1][1]
            self._hush()
        return future

    def post(self, given: Input) -> "Future[Response]":
        """The caller keeps its own rate within bounds."""
        if isinstance(given, Typed):
            now = self.snapshot
            given = as_pause(given.line, now) or Typed(given.line, searched=now)
        return self.pause(given) if isinstance(given, Pause) else self.call(lambda: self.deliver(given))

    def call(self, job: Callable[[], T]) -> "Future[T]":
        """Runs the job on the game's thread."""
        future: Future[T] = Future()
        self._jobs.put(lambda: _fulfil(future, job))
        return future

    # On the game's thread

    def deliver(self, given: Input) -> Response:
        self._before(given)
        response = self._host.take(given, self._clock())
        for outlet in self._outlets:
            outlet(response)
        return response

    def serve(self, wait: float = 0.0) -> bool:
        """Every pause, and then at most one job, so that hearing is never starved."""
        job = None
        if not self._warned.is_set():
            with suppress(queue.Empty):
                job = self._jobs.get(timeout=wait) if wait else self._jobs.get_nowait()
        self._serve_pauses()
        if job:
            job()
        return job is not None

    def confirm(self, pause: Pause) -> None:
        """The pause that `warn` told of."""
        self.pause(pause)
        self._warned.clear()
        self._serve_pauses()

    def withdraw(self) -> None:
        """What `warn` told of was the start of a longer command."""
        self._warned.clear()

    def _serve_pauses(self) -> None:
        while self._pauses:
            with self._lock:
                pause, future = self._pauses.popleft()
            future.set_result(self.deliver(pause))

    def tick(self, status: Status) -> None:
        for ticker in self._tickers:
            ticker(status)


def _fulfil(future: "Future[T]", job: Callable[[], T]) -> None:
    if future.set_running_or_notify_cancel():
        try:
            future.set_result(job())
        except Exception as error:
            future.set_exception(error)

"""How other threads reach the host: the page, the keyboard and the Pi's button."""

import queue
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import Literal, TypeVar

from facilitator.host.host import Host

T = TypeVar("T")
Status = Literal["listening", "recording", "paused", "deaf"]


class Desk:
    def __init__(self, host: Host) -> None:
        self.host = host  # touched only on the game's thread: before play begins, in an outlet, or in a job
        self.hush: Callable[[], None] = lambda: None
        self.prelude: Callable[[Callable[..., None]], None] | None = None  # given the opening, to call last
        self.tickers: list[Callable[[Status], None]] = []  # called many times a second, while all is alive
        self._jobs: queue.SimpleQueue[Callable[[], None]] = queue.SimpleQueue()
        self._pausing = threading.Event()

    @property
    def pausing(self) -> bool:
        return self._pausing.is_set()

    def post(self, job: Callable[[Host], T]) -> "Future[T]":
        """Runs the job on the game's thread. The caller keeps its own rate within bounds."""
        future: Future[T] = Future()

        def run() -> None:
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(job(self.host))
                except Exception as error:
                    future.set_exception(error)

        self._jobs.put(run)
        return future

    def pause(self) -> None:
        """Silences the box on the caller's thread, and goes ahead of every waiting job."""
        self._pausing.set()
        self.hush()
        self._jobs.put(lambda: None)

    def serve(self, wait: float = 0.0) -> bool:
        """On the game's thread: any pause, then at most one job, so that hearing is never starved."""
        try:
            job = self._jobs.get(timeout=wait) if wait else self._jobs.get_nowait()
        except queue.Empty:
            job = None
        if self.pausing:
            self._pausing.clear()
            self.host.pause()
        if job:
            job()
        return job is not None

    def tick(self, status: Status) -> None:
        for ticker in self.tickers:
            ticker(status)

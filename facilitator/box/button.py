"""What a press means. Any press pauses; only a fresh, long hold during a pause is a step towards resuming."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass

from facilitator.box.data import say
from facilitator.host.inputs import ResumeStep
from facilitator.runner.gate import Gate, Status

BOUNCE_S = 0.05
HOLD_S = 1.5  # the table is told two seconds, and people count fast
STUCK_S = 10.0  # longer than this, something is lying on it


@dataclass
class _Press:
    began: float
    paused_it: bool = False  # so a frightened grip, however long, never resumes
    ended: float | None = None


class Button:
    """Edges come on the pin library's thread, and can be lost. So each tick also looks at the pin."""

    def __init__(
        self, gate: Gate, is_down: Callable[[], bool], clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._gate = gate
        self._is_down = is_down
        self._clock = clock
        self._lock = threading.RLock()
        self._press: _Press | None = None
        self._resumable = False

    def pressed(self) -> None:
        with self._lock:
            now, press = self._clock(), self._press
            if press and press.ended is not None and now - press.ended < BOUNCE_S:
                press.ended = None
            elif not press or now - press.began >= BOUNCE_S:
                # A press on the heels of another, or one whose release was lost, is no calm hold.
                self._press = _Press(now)
                if press or not self._resumable:
                    self._pause()

    def released(self) -> None:
        with self._lock:
            if self._press and self._press.ended is None:
                self._press.ended = self._clock()

    def tick(self, status: Status) -> None:
        with self._lock:
            self._resumable = status == "paused"
            if not self._is_down():
                self.released()
            elif not self._press or self._press.ended is not None:
                self.pressed()
            press = self._press
            if press and not (self._resumable or press.paused_it):
                self._pause()  # somebody resumed by voice while it was down
            if press and press.ended is not None and self._clock() - press.ended >= BOUNCE_S:
                self._settle(press.ended - press.began, press.paused_it)

    def _settle(self, seconds: float, paused_it: bool) -> None:
        self._press = None
        if paused_it:
            return
        if HOLD_S <= seconds <= STUCK_S:
            self._resumable = False  # a press before the next tick may find the game running
            self._gate.call(self._resume_step)
        else:
            self._gate.pause()

    def _resume_step(self) -> None:
        with self._lock:
            wanted = self._press is None  # a pause overtakes this job, and must not be undone by it
        if wanted:
            self._gate.deliver(ResumeStep(say("button.again")))

    def _pause(self) -> None:
        if self._press:
            self._press.paused_it = True
        self._gate.pause()

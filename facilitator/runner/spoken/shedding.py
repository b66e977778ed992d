"""On a slow machine, other work is put off before hearing falls behind."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Work:
    """It is put off for `rest` seconds, once the safe word or the commands lag by this many."""

    safe_word_lag: float
    command_lag: float
    rest: float


# In the order in which they are shed.
COMMANDS_WAIT_S = 0.2  # only for as long as the safe word is this far behind
TRANSCRIPTS = Work(0.25, 1.0, rest=10)
RENDERING_AHEAD = Work(0.4, 2.0, rest=10)
FREE_PHRASING = Work(2.0, 6.0, rest=60)


class Shedding:
    """Safe to share between threads. With a recording for a microphone nothing lags, so nothing is shed."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._until = dict.fromkeys((TRANSCRIPTS, RENDERING_AHEAD, FREE_PHRASING), -math.inf)

    def note(self, safe_word_lag: float, command_lag: float) -> None:
        for work in self._until:
            if safe_word_lag > work.safe_word_lag or command_lag > work.command_lag:
                self._until[work] = self._clock() + work.rest

    def allows(self, work: Work) -> bool:
        return self._clock() >= self._until[work]

    def wait_to_do(self, work: Work) -> None:
        while not self.allows(work):
            time.sleep(0.2)

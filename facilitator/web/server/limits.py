"""The limits that docs/page.md states. None of them applies to Pause."""

import time

BODY_BYTES = 32_768
BODY_SECONDS = 5.0  # to send it
REQUESTS_A_SECOND = 10  # from one address
BURST = 40
RECORDING_COST = 5  # in requests
JOURNAL_COST = 10
WAITING_JOURNALS = 4  # written one at a time
WAITING_JOBS = 8  # for the game's thread, from everybody together
SHARE_OF_THE_GAME = 1 / 3  # of that thread's time, when it is listening too
PAGES = 32
GUESSES_A_MINUTE = 5  # at the code, from everybody together
STRANGERS = 64  # connections that have not shown the secret
STRANGER_SECONDS = 10.0
SLOW_READER_SECONDS = 10.0

_MOST_ADDRESSES = 256


class Allowance:
    """A token bucket for each name."""

    def __init__(self, a_second: float, burst: float) -> None:
        self._rate, self._burst = a_second, burst
        self._left: dict[str, tuple[float, float]] = {}

    def take(self, name: str = "", cost: float = 1) -> bool:
        now = time.monotonic()
        left, then = self._left.pop(name, (self._burst, now))
        left = min(self._burst, left + (now - then) * self._rate)
        allowed = left >= cost
        self._left[name] = (left - cost if allowed else left), now
        if len(self._left) > _MOST_ADDRESSES:
            del self._left[next(iter(self._left))]
        return allowed

    def give_back(self, name: str = "") -> None:
        left, then = self._left[name]
        self._left[name] = left + 1, then

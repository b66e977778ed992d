"""One plain LED. It blinks by the game's own ticks, so a game that has hung stops blinking."""

from facilitator.runner.gate import Status

# Seconds lit, in a cycle of so many seconds. None flashes more than twice a second.
_PATTERNS: dict[Status, tuple[float, float]] = {
    "listening": (1.0, 1.0),
    "recording": (0.25, 0.5),
    "paused": (1.0, 2.0),
    "deaf": (0.0, 1.0),
}


def lit(status: Status, now: float) -> bool:
    on, cycle = _PATTERNS[status]
    return now % cycle < on

"""The recent past: its sound, how loud it was, and when a player was speaking."""

import itertools
import math
from collections import deque
from dataclasses import dataclass

import numpy as np

from facilitator.core.sound import RATE, Samples
from facilitator.hearing.tape import Tape
from facilitator.hearing.voice_detector import FRAME, FRAME_S, VoiceDetector

KEPT_S = 20.0
SILENT_DB = -100.0
FAINT_DB = 22.0  # a voice this much softer than the one being followed does not break a silence

_VOICE_BEGINS = 0.5
_VOICE_LASTS = 0.3
_WARM_UP_S = 0.3
_FRESH_START_S = 10.0  # the detector grows deaf to a soft voice after a long hush

_ECHO_TAIL_S = 0.5  # the loudspeaker's delay, and the room's
_ECHO_MARGIN_DB = 5.0
_ECHO_KNOWN_S = 0.8
_ECHO_MEMORY_S = 6.0
_ECHO_LAG_S = 1.0  # an early answer must not be taken as the measure of the echo


@dataclass
class Frame:
    number: int
    level: float  # dB below full scale
    echo_level: float  # anything softer may be what the canceller leaves of the box's voice
    voiced: bool | None = None  # until somebody asks

    @property
    def start(self) -> float:
        return self.number * FRAME_S

    @property
    def end(self) -> float:
        return (self.number + 1) * FRAME_S

    @property
    def echo(self) -> bool:
        return self.level < self.echo_level

    @property
    def spoken(self) -> bool:
        return bool(self.voiced) and not self.echo


class Activity:
    """Telling voice from noise has a cost, so it is done only for the stretches that are asked about."""

    def __init__(self) -> None:
        self._tape = Tape(KEPT_S + 1)
        self._frames: deque[Frame] = deque(maxlen=round(KEPT_S / FRAME_S))
        self._count = 0
        self._echo = _Echo()
        self._detector = VoiceDetector()
        self._judged = -1
        self._voiced = False
        self._hush = 0

    @property
    def now(self) -> float:
        return self._tape.end / RATE

    def feed(self, block: Samples, speaking: bool) -> None:
        self._tape.append(block)
        while (self._count + 1) * FRAME <= self._tape.end:
            level = max(10 * math.log10(float(self._samples(self._count).var()) + 1e-12), SILENT_DB)
            self._frames.append(Frame(self._count, level, self._echo.level(self._count, level, speaking)))
            self._count += 1

    def was_a_player(self, since: float) -> None:
        """What has been heard since then is no measure of the box's echo, even if the box was speaking."""
        self._echo.forget(round(since / FRAME_S))

    def sound(self, start: float, end: float) -> Samples:
        return self._tape.between(round(start * RATE), round(end * RATE))

    def frames(self, start: float, end: float = math.inf) -> list[Frame]:
        """Those whose middle lies between the two times."""
        frames = self._between(start, end)
        for frame in frames:
            if frame.voiced is None:
                frame.voiced = self._judge(frame.number)
        return frames

    def level(self, start: float, end: float) -> float:
        """The mean power of the louder half, so that gaps between syllables do not count."""
        levels = sorted(frame.level for frame in self._between(start, end))
        if not levels:
            return SILENT_DB
        louder = levels[len(levels) // 2 :]
        return 10 * math.log10(sum(10 ** (level / 10) for level in louder) / len(louder))

    def _between(self, start: float, end: float) -> list[Frame]:
        oldest = self._count - len(self._frames)
        first = max(round(start / FRAME_S) - oldest, 0)
        last = max(round(min(end, self.now) / FRAME_S) - oldest, first)
        return list(itertools.islice(self._frames, first, last))

    def _samples(self, number: int) -> Samples:
        return self._tape.between(number * FRAME, (number + 1) * FRAME)

    def _judge(self, number: int) -> bool:
        if number != self._judged + 1 or self._hush * FRAME_S > _FRESH_START_S:
            self._detector.reset()
            self._voiced, self._hush = False, 0
            for earlier in range(number - round(_WARM_UP_S / FRAME_S), number):
                self._detector.chance(self._samples(earlier))
        chance = self._detector.chance(self._samples(number))
        self._judged = number
        self._voiced = chance > (_VOICE_LASTS if self._voiced else _VOICE_BEGINS)
        self._hush = 0 if self._voiced else self._hush + 1
        return self._voiced


class _Echo:
    """Learns how loud the box's own voice is once cancelled. A player can be heard above that."""

    def __init__(self) -> None:
        self._levels: deque[tuple[int, float]] = deque(maxlen=round(_ECHO_MEMORY_S / FRAME_S))
        self._since_speaking = math.inf

    def forget(self, first: int) -> None:
        while self._levels and self._levels[-1][0] >= first:
            self._levels.pop()

    def level(self, number: int, level: float, speaking: bool) -> float:
        self._since_speaking = 0.0 if speaking else self._since_speaking + FRAME_S
        if self._since_speaking > _ECHO_TAIL_S:
            return -math.inf
        if speaking:
            self._levels.append((number, level))
        levels = [heard for _, heard in self._levels]
        settled = levels[: -round(_ECHO_LAG_S / FRAME_S)]
        if len(settled) * FRAME_S < _ECHO_KNOWN_S:
            return math.inf if speaking else max(levels, default=SILENT_DB) + _ECHO_MARGIN_DB
        return float(np.sort(settled)[len(settled) * 97 // 100]) + _ECHO_MARGIN_DB

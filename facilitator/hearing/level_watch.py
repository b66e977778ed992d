"""Notices a microphone that is set too low or too high, from the speech that comes through it."""

import math
from collections import deque
from collections.abc import Sequence
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from facilitator.core.sound import RATE, Samples
from facilitator.hearing.gain import peak
from facilitator.hearing.heard import PoorLevel
from facilitator.hearing.spotting.spot import Noticed, Spot
from facilitator.hearing.tape import Tape
from facilitator.hearing.voice_detector import FRAME, FRAME_S, VoiceDetector

Fault = Literal["quiet", "loud"]

ADVICE: dict[Fault, str] = {
    "quiet": "Turn its input level up, or bring it nearer.",
    "loud": "Turn its input level down, or move it away.",
}

QUIET_PEAK = 10 ** (-36 / 20)  # speech across a table peaks at about -12 dB
CLIPPED = 0.9
CLIPPED_SHARE = 0.3  # of a frame's samples. Less than this does the recogniser no harm
BANG_FRAMES = 3  # a knock on the table may clip this many, in the middle of speech
ENOUGH_S: dict[Fault, float] = {"quiet": 2.0, "loud": 0.4}  # of such speech
WITHIN_S = 30.0
HEALTHY_S = 0.5  # of louder sound: more than a bang
HEALTHY_LASTS_S = 300.0  # so that a whispered scene is no fault
AGAIN_AFTER_S = 1800.0
ECHO_TAIL_S = 0.75
STRETCH = 16 * FRAME
SYLLABLES = 3.0  # the peaks of speech rise and fall by more than this ratio, and those of a hiss do not


class LevelWatch:
    def __init__(self, enough_s: dict[Fault, float] = ENOUGH_S) -> None:
        self._enough_s = enough_s
        self._tape = Tape(4)
        self._detector = VoiceDetector()
        self._weighed = 0
        self._box_spoke_at = -math.inf
        self._evidence: dict[str, deque[tuple[float, float]]] = {
            kind: deque() for kind in ("quiet", "loud", "healthy")
        }
        self._healthy_at = -math.inf
        self._reported_at = dict.fromkeys(ADVICE, -math.inf)

    @property
    def healthy(self) -> bool:
        """Whether sound that is loud enough has been heard lately."""
        return self._now - self._healthy_at < HEALTHY_LASTS_S

    @property
    def _now(self) -> float:
        return self._tape.end / RATE

    def feed(self, clean: Samples, spots: Sequence[Spot], speaking: bool) -> list[PoorLevel]:
        self._tape.append(clean)
        if speaking:
            self._box_spoke_at = self._now
        for spot in spots:
            if spot.kind in (Noticed.WAKE, Noticed.SAFE_WORD):
                self._weigh_call(self._tape.between(round(spot.start * RATE), round(spot.end * RATE)))
        if self._tape.end - self._weighed < STRETCH:
            return []
        self._weighed += STRETCH
        if (self._weighed - STRETCH) / RATE > self._box_spoke_at + ECHO_TAIL_S:
            self._weigh(self._tape.between(self._weighed - 2 * STRETCH, self._weighed))
        faults = [fault for fault in ADVICE if self._is_news(fault)]
        self._reported_at.update(dict.fromkeys(faults, self._now))
        return [PoorLevel(self._now, fault) for fault in faults]

    def _weigh_call(self, call: Samples) -> None:
        """A call is surely a player's speech, so one is enough."""
        if peak(call) >= QUIET_PEAK:
            self._healthy_at = self._now
        elif peak(call):
            self._note("quiet", self._enough_s["quiet"])
        if np.count_nonzero(np.abs(call) > CLIPPED) > CLIPPED_SHARE * len(call):
            self._note("loud", self._enough_s["loud"])

    def _weigh(self, sound: Samples) -> None:
        """The second half of it. The first warms the voice detector, which is asked only if it must be."""
        frames = np.abs(sound[STRETCH:]).reshape(-1, FRAME)
        peaks = frames.max(axis=1)
        if peaks.max() >= QUIET_PEAK:
            self._note("healthy", FRAME_S * int((peaks >= QUIET_PEAK).sum()))
            if self._seconds("healthy", within_s=3.0) >= HEALTHY_S:
                self._healthy_at = self._now
            clipped = (frames > CLIPPED).mean(axis=1) > CLIPPED_SHARE
            if clipped.sum() > BANG_FRAMES and self._may_report("loud"):
                self._note("loud", FRAME_S * int((clipped & self._voiced(sound)).sum()))
        elif peaks.max() > SYLLABLES * peaks.min() and self._may_report("quiet"):
            self._note("quiet", FRAME_S * int(self._voiced(sound).sum()))

    def _voiced(self, sound: Samples) -> NDArray[np.bool_]:
        self._detector.reset()
        frames = (sound * np.float32(0.3 / peak(sound))).reshape(-1, FRAME)
        return np.array([self._detector.chance(frame) for frame in frames])[STRETCH // FRAME :] > 0.5

    def _note(self, kind: str, seconds: float) -> None:
        evidence = self._evidence[kind]
        evidence.append((self._now, seconds))
        while evidence[0][0] < self._now - WITHIN_S:
            evidence.popleft()

    def _seconds(self, kind: str, within_s: float = WITHIN_S) -> float:
        return sum(seconds for at, seconds in self._evidence[kind] if at > self._now - within_s)

    def _may_report(self, fault: Fault) -> bool:
        return self._now - self._reported_at[fault] > AGAIN_AFTER_S and not (
            fault == "quiet" and self.healthy
        )

    def _is_news(self, fault: Fault) -> bool:
        return self._may_report(fault) and self._seconds(fault) >= self._enough_s[fault]

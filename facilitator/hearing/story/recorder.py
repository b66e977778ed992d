"""A player's story, without its silences and without what was said to the box."""

from collections import deque
from dataclasses import dataclass

import numpy as np

from facilitator.core.sound import RATE, Samples
from facilitator.hearing.activity import Activity, Frame

BEFORE_S = 0.2  # kept before speech, and after it: so no silence is longer than their sum
AFTER_S = 0.35
SHORTEST_S = 0.15
LEVEL = 0.12
MOST_GAIN = 30.0
_FADE = RATE // 200


@dataclass(frozen=True)
class _Piece:
    frame: Frame
    samples: Samples


class Recorder:
    def __init__(self, activity: Activity) -> None:
        self._activity = activity
        self._kept: list[_Piece] | None = None  # None unless a recording has been started
        self._lead_in: deque[_Piece] = deque()
        self._taken_to = self._longest = 0.0
        self._spoken_to = -AFTER_S
        self.running = False

    @property
    def full(self) -> bool:
        return bool(self._kept and len(self._kept) * len(self._kept[0].samples) >= self._longest * RATE)

    def start(self, since: float, longest: float) -> None:
        self._kept, self.running, self._longest = [], False, longest
        self.resume(since)

    def resume(self, since: float) -> None:
        if self._kept is not None and not self.running and not self.full:
            self.running = True
            self._taken_to = since
            self._spoken_to = since - AFTER_S
            self._lead_in.clear()

    def suspend(self) -> None:
        self.running = False

    def follow(self) -> None:
        if not self.running or self._kept is None:
            return
        for frame in self._activity.frames(self._taken_to):
            self._taken_to = frame.end
            if frame.echo and not self._amid_speech(frame):
                continue
            piece = _Piece(frame, self._activity.sound(frame.start, frame.end))
            if frame.spoken:
                self._kept += [*self._lead_in, piece]
                self._lead_in.clear()
                self._spoken_to = frame.end
            elif frame.start < self._spoken_to + AFTER_S:
                self._kept.append(piece)
            else:
                self._lead_in.append(piece)
                while self._lead_in[0].frame.start < frame.end - BEFORE_S:
                    self._lead_in.popleft()

    def _amid_speech(self, frame: Frame) -> bool:
        """A player who talks over the box dips under its echo between syllables."""
        return frame.start < self._spoken_to + 0.1

    def cut(self, start: float, end: float) -> None:
        """Take out something that was said to the box."""
        if self._kept:
            start = self._gap_near(start)
            self._kept = [p for p in self._kept if not start <= (p.frame.start + p.frame.end) / 2 <= end]

    def _gap_near(self, start: float) -> float:
        """A word's start is known only roughly. Cut in the silence before it, or else in the deepest dip."""
        frames = self._activity.frames(start - 0.25, start + 0.04)
        if silent := [frame for frame in frames if not frame.voiced]:
            return min(silent[-1].start, start)
        return min(frames[-4:], key=lambda frame: frame.level).start if frames else start

    def take(self) -> Samples | None:
        pieces, self._kept, self.running = self._kept or [], None, False
        spoken = [piece for piece in pieces if piece.frame.spoken]
        if sum(len(piece.samples) for piece in spoken) < SHORTEST_S * RATE:
            return None
        first, last = spoken[0].frame.start - BEFORE_S, spoken[-1].frame.end + BEFORE_S
        story = _spliced([piece for piece in pieces if first <= piece.frame.start < last])
        return _levelled(story, np.concatenate([piece.samples for piece in spoken]))


def _spliced(pieces: list[_Piece]) -> Samples:
    """Faded at every join, so that none clicks."""
    runs: list[list[Samples]] = []
    for index, piece in enumerate(pieces):
        if index == 0 or piece.frame.number != pieces[index - 1].frame.number + 1:
            runs.append([])
        runs[-1].append(piece.samples)
    ramp = np.linspace(0, 1, _FADE, dtype=np.float32)
    stretches = [np.concatenate(run) for run in runs]
    for stretch in stretches:
        stretch -= stretch.mean()
        stretch[:_FADE] *= ramp
        stretch[-_FADE:] *= ramp[::-1]
    return np.concatenate(stretches)


def _levelled(story: Samples, speech: Samples) -> Samples:
    gain = min(LEVEL / max(float(speech.std()), 1e-6), MOST_GAIN)
    # Bent, not clipped: one bang on the table must not set the level of the whole.
    levelled: Samples = np.tanh(story * np.float32(gain))
    return levelled

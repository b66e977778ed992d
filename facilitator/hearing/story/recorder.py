"""A player's story, without its silences and without what was said to the box."""

import math
from collections import deque
from dataclasses import dataclass
from statistics import fmean

import numpy as np

from facilitator.core.sound import RATE, Samples
from facilitator.hearing.activity import Activity, Frame
from facilitator.hearing.story.pitch import has_pitch
from facilitator.hearing.voice_detector import FRAME_S

BEFORE_S = 0.2  # kept before speech, and after it: so no silence is longer than their sum
AFTER_S = 0.35
ECHO_BEFORE_S = 0.07  # enough for a first consonant, and too little for a word of the box's
SHORTEST_S = 0.15
ENDED_S = 1.3  # of silence after a brief answer
VOWEL_FRAMES = 3
STRETCH_FRAMES = (round(8 / FRAME_S), round(12 / FRAME_S))  # what is handed over early: least and most
LEVEL = 0.12
MOST_GAIN = 30.0
_FADE = RATE // 200


@dataclass(frozen=True)
class _Piece:
    frame: Frame
    samples: Samples


class Recorder:
    """One recording. It runs until it is stopped or taken."""

    def __init__(self, activity: Activity, since: float, longest: float, *, brief: bool) -> None:
        self.running = True
        self._activity = activity
        self._longest = longest
        self._brief = brief
        self._opened = activity.now
        self._kept: list[_Piece] = []
        self._lead_in: deque[_Piece] = deque()
        self._followed_to = since
        self._spoken_to = -math.inf
        self._handed_over = 0  # frames
        self._speech_powers: list[float] = []

    @property
    def full(self) -> bool:
        return (self._handed_over + len(self._kept)) * FRAME_S >= self._longest

    def follow(self) -> None:
        for frame in self._activity.frames(self._followed_to):
            self._followed_to = frame.end
            piece = _Piece(frame, self._activity.sound(frame.start, frame.end))
            if frame.spoken:
                self._kept += [*self._leading_to(frame), piece]
                self._lead_in.clear()
                self._spoken_to = frame.end
            elif frame.start < self._spoken_to + AFTER_S:
                self._kept.append(piece)
            else:
                self._lead_in.append(piece)
                while self._lead_in[0].frame.start < frame.end - BEFORE_S:
                    self._lead_in.popleft()

    def _leading_to(self, frame: Frame) -> list[_Piece]:
        """A player who talks over the box dips under its echo between syllables."""
        amid_speech = frame.start < self._spoken_to + AFTER_S + BEFORE_S
        near = frame.start - ECHO_BEFORE_S
        return [
            each for each in self._lead_in if amid_speech or not each.frame.echo or each.frame.start > near
        ]

    def answer_has_ended(self) -> bool:
        """Whether a brief answer has been followed by silence. A noise in its place is forgotten."""
        if not self._brief or self._activity.now - max(self._spoken_to, self._opened) < ENDED_S:
            return False
        spoken = [piece for piece in self._kept if piece.frame.spoken]
        vowels = sum(has_pitch(piece.samples) for piece in spoken)
        if self._handed_over or (len(spoken) * FRAME_S >= SHORTEST_S and vowels >= VOWEL_FRAMES):
            return True
        self._kept = []
        return False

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

    def take_before(self, time: float) -> Samples | None:
        """The oldest stretch, up to a quiet point, once there is enough from before that time."""
        least, most = STRETCH_FRAMES
        if len(self._kept) <= most or self._kept[most].frame.end > time:
            return None
        levels = [piece.frame.level for piece in self._kept[least:most]]
        cut = least + 2 + int(np.convolve(levels, np.ones(4), mode="valid").argmin())
        stretch, self._kept = self._kept[:cut], self._kept[cut:]
        self._handed_over += cut
        return self._levelled(stretch)

    def take(self) -> Samples | None:
        spoken = [piece.frame for piece in self._kept if piece.frame.spoken]
        if not spoken or (len(spoken) * FRAME_S < SHORTEST_S and not self._handed_over):
            return None
        first = -math.inf if self._handed_over else spoken[0].start - BEFORE_S
        last = spoken[-1].end + BEFORE_S
        return self._levelled([piece for piece in self._kept if first <= piece.frame.start < last])

    def _levelled(self, pieces: list[_Piece]) -> Samples:
        """By all the speech so far, so that one stretch is as loud as the last."""
        self._speech_powers += [float(piece.samples.var()) for piece in pieces if piece.frame.spoken]
        gain = min(LEVEL / math.sqrt(fmean(self._speech_powers or [1.0]) + 1e-12), MOST_GAIN)
        # Bent, not clipped: one bang on the table must not set the level of the whole.
        levelled: Samples = np.tanh(_spliced(pieces) * np.float32(gain))
        return levelled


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

"""The queue of what is to be heard."""

import logging
import threading
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice

import numpy as np

from facilitator.core.sound import RATE, Samples, silence
from facilitator.voice.levels import FRAME, amplified, frame_levels
from facilitator.voice.sentences import gap_after, sentences

_FADE = np.linspace(1, 0, RATE // 200, dtype=np.float32)
_GAP_AFTER_SOUND = 0.1
_RENDERED_AHEAD = 12  # places in the queue: memory stays flat through a long read-through

# In frames of 10 ms, for finding where a phrase began.
_FURTHEST_BACK = 250
_LONGEST_WORD = 80
_BREATH = 14  # longer than the hold of a p or a t

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Words:
    text: str
    private: bool = False


@dataclass(frozen=True, eq=False)
class Sound:
    samples: Samples


@dataclass(frozen=True)
class Clip:
    """Sound that is made just ahead of need, in its turn, on the thread that renders."""

    make: Callable[[], Samples]


@dataclass(frozen=True)
class Mark:
    tag: object


@dataclass(eq=False)
class _Queued:
    words: Words | None = None
    clip: Clip | None = None
    samples: Samples | None = None
    place: int = 0
    last_cut: int = 0


class Playback:
    """Any thread may call anything. The lock is never held while rendering."""

    def __init__(self, render: Callable[[str, bool], Samples], threaded: bool) -> None:
        self.volume = 1.0
        self._render = render
        self._threaded = threaded
        self._changed = threading.Condition()
        self._queue: deque[_Queued | Mark] = deque()
        self._reached: list[object] = []
        self._fading = silence(0)
        self._gap = 0  # samples of silence still owed; time spent rendering pays it off too
        self._after_sound = False
        self._hushed = False
        self._closed = False
        self._last_failure = ""
        if threaded:
            threading.Thread(target=self._render_ahead, name="rendering", daemon=True).start()

    @property
    def busy(self) -> bool:
        """Whether anything is left to play, hushed or not."""
        with self._changed:
            return bool(self._queue) or bool(len(self._fading))

    @property
    def hushed(self) -> bool:
        return self._hushed

    @property
    def clips_waiting(self) -> int:
        with self._changed:
            return sum(isinstance(entry, _Queued) and entry.clip is not None for entry in self._queue)

    def add(self, item: Words | Sound | Clip | Mark) -> None:
        entries: list[_Queued | Mark]
        if isinstance(item, Words):
            entries = [_Queued(words=Words(text, item.private)) for text in sentences(item.text)]
        elif isinstance(item, Sound):
            entries = [_Queued(samples=item.samples)]
        elif isinstance(item, Clip):
            entries = [_Queued(clip=item)]
        else:
            entries = [item]
        with self._changed:
            self._queue.extend(entries)
            self._changed.notify()

    def pull(self, count: int) -> Samples:
        """Exactly `count` samples, with silence wherever there is nothing to play."""
        out = np.zeros(count, dtype=np.float32)
        filled = 0
        while True:
            with self._changed:
                filled, unrendered = self._fill(out, filled)
                if self._threaded or not unrendered or filled == count:
                    self._gap = max(self._gap - (count - filled), 0)
                    break
            self._render_piece(unrendered)
        return amplified(out, self.volume) if filled else out

    def reached(self) -> list[object]:
        """The tags of the marks passed since the last call."""
        with self._changed:
            tags, self._reached = self._reached, []
        return tags

    def hush(self) -> None:
        with self._changed:
            self._fade_out()
            self._hushed = True

    def carry_on(self) -> None:
        with self._changed:
            piece = self._sounding()
            if self._hushed and piece and piece.samples is not None:
                # Never back past an earlier cut: a line that sets off the hush itself must still end.
                start = max(_phrase_start(piece.samples, piece.place), min(piece.last_cut, piece.place))
                piece.last_cut = max(piece.last_cut, piece.place)
                piece.place = start
            self._hushed = False

    def cut(self) -> None:
        """Drops all that has not been played, marks included."""
        with self._changed:
            self._fade_out()
            self._queue.clear()
            self._gap = 0
            self._after_sound = False
            self._hushed = False

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._queue.clear()
            self._changed.notify()

    def _sounding(self) -> _Queued | None:
        first = self._queue[0] if self._queue else None
        return first if isinstance(first, _Queued) and first.place else None

    def _fade_out(self) -> None:
        piece = self._sounding()
        if not self._hushed and piece and piece.samples is not None:
            rest = piece.samples[piece.place : piece.place + len(_FADE)]
            self._fading = rest * _FADE[: len(rest)]

    def _fill(self, out: Samples, filled: int) -> tuple[int, _Queued | None]:
        """How far `out` is now filled, and the piece in the way if it has yet to be rendered."""
        fading, self._fading = self._fading[: len(out) - filled], self._fading[len(out) - filled :]
        out[filled : filled + len(fading)] = fading
        filled += len(fading)

        while self._queue and not self._hushed:
            first = self._queue[0]
            if isinstance(first, Mark):
                self._reached.append(first.tag)
            elif first.samples is None:
                return filled, first
            else:
                if first.words or not self._after_sound:  # sounds follow one another exactly
                    waited = min(self._gap, len(out) - filled)
                    self._gap -= waited
                    filled += waited
                part = first.samples[first.place : first.place + len(out) - filled]
                out[filled : filled + len(part)] = part
                filled += len(part)
                first.place += len(part)
                if first.place < len(first.samples):
                    break
                self._after_sound = first.words is None
                self._gap = round(RATE * (gap_after(first.words.text) if first.words else _GAP_AFTER_SOUND))
            self._queue.popleft()
            self._changed.notify()
        return filled, None

    def _next_to_render(self) -> _Queued | None:
        for entry in islice(self._queue, _RENDERED_AHEAD):
            if isinstance(entry, _Queued) and entry.samples is None:
                return entry
        return None

    def _render_ahead(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._closed or self._next_to_render())
                piece = self._next_to_render()
            if self._closed or not piece:
                return
            self._render_piece(piece)

    def _render_piece(self, piece: _Queued) -> None:
        try:
            if piece.words:
                piece.samples = self._render(piece.words.text, piece.words.private)
            elif piece.clip:
                piece.samples = piece.clip.make()
        except Exception as error:  # the game waits on the marks behind this piece, so go on without it
            if str(error) != self._last_failure and not self._closed:
                log.warning("%s", error)
            self._last_failure = str(error)
            piece.samples = silence(0)


def _phrase_start(samples: Samples, place: int) -> int:
    """The last breath before `place`, or failing that a quiet moment more than a word earlier."""
    earliest = max(place - _FURTHEST_BACK * FRAME, 0)
    levels = frame_levels(samples[earliest:place])
    if len(levels) < _BREATH:
        return earliest
    stretches = np.lib.stride_tricks.sliding_window_view(levels, _BREATH).max(axis=1)
    breaths = np.flatnonzero(stretches <= levels.max() / 30)
    if len(breaths):
        return earliest + (int(breaths[-1]) + _BREATH // 2) * FRAME
    if not earliest:
        return 0
    return earliest + int(levels[:-_LONGEST_WORD].argmin()) * FRAME

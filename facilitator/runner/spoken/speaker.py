"""From what the box has to say to the loudspeaker's queue."""

import logging
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from facilitator.core.lines import Line, Seat, line
from facilitator.core.sound import RATE, Samples, from_pcm, silence
from facilitator.core.tones import Tone
from facilitator.host.data import say
from facilitator.host.host import Host
from facilitator.host.response import Kind, WordedLine
from facilitator.host.wording import Piece
from facilitator.store.folders import cache_folder
from facilitator.store.models import piper_voice
from facilitator.store.sound import pieces, seconds, unpack
from facilitator.table.data import say as table_says
from facilitator.voice.levels import Evener, broken_off, evened
from facilitator.voice.playback import Clip, Mark, Playback, Sound, Words
from facilitator.voice.tones import tone
from facilitator.voice.voice import Voice

SILENCE_BEFORE_PAUSED = 0.25
EXCERPT_S = (10.0, 14.0)  # it ends at the quietest moment between these
_CLIPS_AHEAD = 4  # no further recording is read from the save while this many wait

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class _Place:
    speech: int  # marks from speech that has since been cut off are stale
    cue: int | None = None  # None at the end


class Speaker:
    def __init__(self, host: Host, on_cue: Callable[[int], object], *, live: bool) -> None:
        """`on_cue` is told which card is being read."""
        self._on_cue = on_cue
        self._host = host
        self._live = live
        self._voice = Voice(host.snapshot.settings.voice, piper_voice(), cache_folder())
        self.playback = Playback(self._render, threaded=live)
        self._speech = 0
        self._unqueued: deque[Words | Sound | Mark | Piece] = deque()  # a Piece is a recording, not yet read
        self._warmed: object = None

    def close(self) -> None:
        self.playback.close()
        self._voice.close()

    def render_ahead_only_if(self, allowed: Callable[[], bool]) -> None:
        self._voice.may_warm = allowed

    def cut(self) -> None:
        self._speech += 1
        self._unqueued.clear()
        self.playback.cut()

    def add(self, kind: Kind, said: Sequence[WordedLine], *, heard: bool) -> None:
        self._speech += 1
        self.playback.volume = self._host.snapshot.settings.volume
        if kind is Kind.PAUSE:
            self._unqueued.append(Sound(silence(SILENCE_BEFORE_PAUSED)))
            self.sound(Tone.PAUSED)
        elif kind is Kind.MISS:
            self.sound(Tone.MISSED)
        elif heard:
            self.sound(Tone.HEARD)
        for each in said:
            self._unqueued += self._items(each)
        self._unqueued.append(Mark(_Place(self._speech)))
        self._top_up()
        self._warm()

    def sound(self, which: Tone) -> None:
        self._unqueued.append(Sound(tone(which)))
        self._top_up()

    def has_finished(self) -> bool:
        """True once, as the last speech ends. Asking is also what keeps a long speech going."""
        self._top_up()
        finished = False
        for place in self.playback.reached():
            if isinstance(place, _Place) and place.speech == self._speech:
                finished = place.cue is None
                if place.cue is not None:
                    self._on_cue(place.cue)
        return finished

    def _items(self, said: WordedLine) -> Iterator[Words | Sound | Mark | Piece]:
        if said.line.cue is not None:
            yield Mark(_Place(self._speech, said.line.cue))
        for piece in said.pieces:
            if piece.story is None or not piece.recorded:
                yield Words(piece.text, private=piece.story is not None)
            else:
                yield piece
        if said.line.gap:
            yield Sound(silence(said.line.gap))

    def _top_up(self) -> None:
        """On the game's thread, which alone may read the save."""
        while self._unqueued:
            if isinstance(self._unqueued[0], Piece) and self.playback.clips_waiting >= _CLIPS_AHEAD:
                return
            first = self._unqueued.popleft()
            for item in self._recording(first) if isinstance(first, Piece) else [first]:
                self.playback.add(item)

    def _recording(self, piece: Piece) -> Iterable[Clip | Words]:
        assert piece.story is not None
        sound = self._host.sound(piece.story, piece.part)
        if not sound:
            return self._in_place_of(piece.story, piece.part)
        if piece.excerpt and seconds(sound) > EXCERPT_S[1]:
            return [Clip(partial(_excerpt, sound))]
        stretches = list(pieces(sound))
        even = evened if len(stretches) == 1 else Evener()
        return [Clip(partial(_decoded, stretch, even)) for stretch in stretches]

    def _in_place_of(self, story: int, part: int) -> Iterator[Words]:
        for told in self._host.story(story)[part : part + 1]:  # none if it was erased while it waited
            labels = (kept.label for kept in self._host.keepsakes() if story in kept.stories)
            fault = f"The recording of {next(labels, 'this')} is damaged."
            log.warning("%s", fault)
            yield Words(f"{fault} Here is its transcript." if told.text else fault)
            yield Words(told.text, private=True)

    def _render(self, text: str, private: bool) -> Samples:
        return self._voice.render(text, speed=self._host.snapshot.settings.speed, private=private)

    def _warm(self) -> None:
        """Piper is slow to its first sound, so lines that never vary are rendered while the table talks."""
        host = self._host
        circumstances = (host.snapshot.save, len(host.snapshot.seats), host.snapshot.settings.speed)
        if self._live and self._voice.engine == "piper" and circumstances != self._warmed:
            self._warmed = circumstances
            self._voice.warm(
                list(filter(None, map(host.wordsmith().text, self._fixed()))), host.snapshot.settings.speed
            )

    def _fixed(self) -> Iterable[Line]:
        now = self._host.snapshot
        yield say("paused")
        yield from (line(Seat(player.seat), ".") for player in now.seats if player.clip is None)
        if now.game:
            yield from now.game.script.fixed()
        yield from (*table_says.fixed(), *say.fixed())


def _decoded(sound: bytes, even: Callable[[Samples], Samples]) -> Samples:
    return even(from_pcm(unpack(sound)))


def _excerpt(sound: bytes) -> Samples:
    earliest, latest = EXCERPT_S
    pcm, most = b"", 2 * round(latest * RATE)
    for stretch in pieces(sound):
        pcm += unpack(stretch)[: most - len(pcm)]
        if len(pcm) == most:
            break
    return evened(broken_off(from_pcm(pcm), earliest))

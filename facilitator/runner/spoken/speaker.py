"""From what the box has to say to the loudspeaker's queue."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from facilitator.core.lines import Line, Seat, line
from facilitator.core.sound import Samples, from_pcm, silence
from facilitator.core.tones import Tone
from facilitator.host.data import say
from facilitator.host.host import Host
from facilitator.host.response import Kind, WordedLine
from facilitator.store.folders import cache_folder
from facilitator.store.models import piper_voice
from facilitator.table.data import say as table_says
from facilitator.voice.levels import evened
from facilitator.voice.playback import Mark, Playback, Sound, Words
from facilitator.voice.tones import tone
from facilitator.voice.voice import Voice

SILENCE_BEFORE_PAUSED = 0.25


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
        self._warmed: object = None

    def close(self) -> None:
        self.playback.close()
        self._voice.close()

    def cut(self) -> None:
        self._speech += 1
        self.playback.cut()

    def add(self, kind: Kind, said: Sequence[WordedLine], *, heard: bool) -> None:
        self._speech += 1
        self.playback.volume = self._host.snapshot.settings.volume
        if kind is Kind.PAUSE:
            self.playback.add(Sound(silence(SILENCE_BEFORE_PAUSED)))
            self.sound(Tone.PAUSED)
        elif kind is Kind.MISS:
            self.sound(Tone.MISSED)
        elif heard:
            self.sound(Tone.HEARD)
        for each in said:
            for item in self._items(each):
                self.playback.add(item)
        self.playback.add(Mark(_Place(self._speech)))
        self._warm()

    def sound(self, which: Tone) -> None:
        self.playback.add(Sound(tone(which)))

    def has_finished(self) -> bool:
        """True once, as the last speech ends."""
        finished = False
        for place in self.playback.reached():
            if isinstance(place, _Place) and place.speech == self._speech:
                finished = place.cue is None
                if place.cue is not None:
                    self._on_cue(place.cue)
        return finished

    def _items(self, said: WordedLine) -> Iterator[Words | Sound | Mark]:
        if said.line.cue is not None:
            yield Mark(_Place(self._speech, said.line.cue))
        for piece in said.pieces:
            if piece.story is None or not piece.recorded:
                yield Words(piece.text, private=piece.story is not None)
            elif sound := self._host.sound(piece.story, piece.part):
                yield Sound(evened(from_pcm(sound)))
        if said.line.gap:
            yield Sound(silence(said.line.gap))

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

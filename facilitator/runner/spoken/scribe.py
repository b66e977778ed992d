"""Transcripts, made after a recording is saved so that the table never waits for one."""

import queue
import threading
from collections.abc import Callable, Iterable, Iterator

from facilitator.core.priority import give_way
from facilitator.core.sound import Samples, from_pcm
from facilitator.host.host import Host
from facilitator.host.inputs import Transcribed
from facilitator.host.response import Response
from facilitator.runner.gate import Gate
from facilitator.runner.spoken.shedding import TRANSCRIPTS, Shedding
from facilitator.store.sound import pieces, seconds, unpack

LONGEST_NAME_S = 4.0


class Scribe:
    def __init__(
        self,
        host: Host,
        gate: Gate,
        transcribe: Callable[[Iterable[Samples]], str],
        respell: Callable[[Samples, str], str],
        *,
        live: bool,
        shedding: Shedding | None = None,
    ) -> None:
        """`respell` mends the transcript of a player's name."""
        self._host = host
        self._gate = gate
        self._transcribe = transcribe
        self._respell = respell
        self._live = live
        self._shedding = shedding or Shedding()
        self._work: queue.SimpleQueue[tuple[int, bytes, bool]] = queue.SimpleQueue()
        self._save: str | None = None
        if live:
            gate.add_outlet(self._catch_up)
            threading.Thread(target=self._serve, name="scribe", daemon=True).start()

    def note(self, story: int) -> None:
        is_name = any(player.clip == story for player in self._host.snapshot.seats)
        for part, told in enumerate(self._host.story(story)):
            if told.text or not (sound := self._host.sound(story, part)):
                continue
            if self._live:
                self._work.put((story, sound, is_name))
            else:
                self._write_down(story, sound, is_name)

    def _catch_up(self, response: Response) -> None:
        """A game that has just been opened may have been left before its last transcripts were made."""
        if (save := self._host.snapshot.save) != self._save:
            self._save = save
            for story in sorted(
                {story for each in self._host.keepsakes() for story in each.stories} - {response.kept}
            ):
                self.note(story)

    def _write_down(self, story: int, sound: bytes, is_name: bool) -> None:
        text = self._transcribe(self._stretches(sound))
        if is_name and seconds(sound) < LONGEST_NAME_S:
            text = self._respell(from_pcm(unpack(sound)), text)
        self._gate.post(Transcribed(story, sound, text))

    def _stretches(self, sound: bytes) -> Iterator[Samples]:
        for piece in pieces(sound):
            self._shedding.wait_to_do(TRANSCRIPTS)
            yield from_pcm(unpack(piece))

    def _serve(self) -> None:
        give_way()
        while True:
            self._write_down(*self._work.get())

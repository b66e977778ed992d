"""Rough transcripts, made after a recording is saved so that the table never waits for one."""

import os
import queue
import sys
import threading
from collections.abc import Callable
from contextlib import suppress

from facilitator.core.sound import Samples, from_pcm
from facilitator.host.host import Host
from facilitator.host.inputs import Transcribed
from facilitator.runner.gate import Gate


class Scribe:
    def __init__(self, host: Host, gate: Gate, transcribe: Callable[[Samples], str], *, live: bool) -> None:
        self._host = host
        self._gate = gate
        self._transcribe = transcribe
        self._live = live
        self._work: queue.SimpleQueue[tuple[int, bytes]] = queue.SimpleQueue()
        if live:
            threading.Thread(target=self._serve, name="scribe", daemon=True).start()

    def note(self, story: int) -> None:
        for part, told in enumerate(self._host.story(story)):
            if told.text or not (sound := self._host.sound(story, part)):
                continue
            if self._live:
                self._work.put((story, sound))
            else:
                self._write_down(story, sound)

    def _write_down(self, story: int, sound: bytes) -> None:
        self._gate.post(Transcribed(story, sound, self._transcribe(from_pcm(sound))))

    def _serve(self) -> None:
        if sys.platform == "linux":  # where a thread can give way by itself, to the safe word
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), 10)
        while True:
            self._write_down(*self._work.get())

"""Rough transcripts, made after a recording is saved so that the table never waits for one."""

import os
import queue
import sys
import threading
from collections.abc import Callable
from contextlib import suppress

from facilitator.core.sound import from_pcm
from facilitator.hearing.story.transcripts import transcribe
from facilitator.hearing.vosk.model import Model
from facilitator.host.host import Host
from facilitator.host.response import Kind
from facilitator.runner.desk import Desk


class Scribe:
    def __init__(self, desk: Desk, model: Model, *, live: bool) -> None:
        self._desk = desk
        self._model = model
        self._live = live
        self._work: queue.SimpleQueue[Callable[[], None]] = queue.SimpleQueue()
        if live:
            threading.Thread(target=self._serve, name="scribe", daemon=True).start()

    def note(self, story: int) -> None:
        session = self._desk.host.stage.session
        for telling in session.tellings(story) if session else ():
            if telling.sound and not telling.told.text:
                self._add(story, telling.sound)

    def _add(self, story: int, sound: bytes) -> None:
        def work() -> None:
            text = transcribe(self._model, from_pcm(sound))

            def keep(host: Host) -> None:
                if host.stage.session:
                    host.stage.session.transcribed(story, sound, text)
                    host.respond(Kind.REFRESH)

            self._desk.post(keep)

        if self._live:
            self._work.put(work)
        else:
            work()

    def _serve(self) -> None:
        if sys.platform == "linux":  # where a thread can give way by itself, to the safe word
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), 10)
        while True:
            self._work.get()()

"""When the recorder runs, and what becomes of a recording that something interrupts."""

from collections.abc import Hashable

import numpy as np

from facilitator.core.sound import Samples, to_pcm
from facilitator.host.host import Host
from facilitator.host.response import Kind, Response
from facilitator.host.session import Telling
from facilitator.runner.spoken.ears import Ears
from facilitator.store.stories import Told


class Recording:
    def __init__(self, host: Host, ears: Ears) -> None:
        self._host = host
        self._ears = ears
        self._request: Hashable = None  # what the recorder was started for
        self._set_aside: dict[Hashable, Samples] = {}  # while a note is taken, say

    def interrupt(self, response: Response) -> bool:
        """The box is about to speak. Returns whether that stopped the recorder."""
        listener, request = self._ears.listener, self._request
        was_running = listener.recording
        if response.kind is Kind.PAUSE:
            self._host.held = self.take() or self._host.held
        elif request is not None and request == self._wanted():
            listener.suspend_recording()
        elif request is not None:
            samples = self._samples()
            asked = response.heard.intent if response.heard else None
            if samples is not None and asked not in ("skip", "undo") and response.kept is None:
                self._set_aside[request] = samples
        return was_running

    def carry_on(self) -> None:
        if self._request is None:
            self._request = self._wanted()
            self._ears.listener.record(120.0)
        else:
            self._ears.listener.continue_recording()

    def discard(self) -> None:
        self._request = self._request or self._wanted()
        self._samples()

    def take(self) -> list[Telling]:
        self._request = self._request or self._wanted()
        samples = self._samples()
        return [] if samples is None else [Telling(Told("", recorded=True, rough=True), to_pcm(samples))]

    def _samples(self) -> Samples | None:
        request, self._request = self._request, None
        parts = (self._set_aside.pop(request, None), self._ears.listener.take_recording())
        heard = [part for part in parts if part is not None]
        return np.concatenate(heard) if heard else None

    def _wanted(self) -> Hashable:
        """The same for as long as the same thing is being asked for, whatever is said in between."""
        session = self._host.stage.session
        if session is None or not self._host.expects_story:
            return None
        moves = sum(not step.move.startswith("table.") for step in session.table.play.steps)
        return session.save.name, moves, session.table.attention.prompt

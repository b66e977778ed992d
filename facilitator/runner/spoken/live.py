"""A real microphone and loudspeaker. The box never plays on deaf."""

import gc
import os
import queue
import threading
import time
import traceback
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from typing import Self

from facilitator.audio.sound_card import SoundCard
from facilitator.core.priority import give_way
from facilitator.core.sound import BLOCK, RATE, Samples
from facilitator.hearing.sentry import Spot
from facilitator.host.data import say
from facilitator.host.inputs import HearsAgain, Notice, Pause
from facilitator.runner.spoken.conversation import Conversation
from facilitator.runner.spoken.shedding import COMMANDS_WAIT_S
from facilitator.runner.terminal.pause_key import watch_keys

STALLED_S = 1.5
RETRY_S = 2.0
MOST_BEHIND_S = 3.0  # for the safe word; commands may lag for longer without harm
MOST_QUEUED_S = 15.0
COMMANDS_NICENESS = 4  # between the safe word and the voice
ZEROS_S = 20.0
HUNG_S = 20.0
FAILED = 70  # the exit status that has the supervisor start the game again


@dataclass(frozen=True)
class _Block:
    clean: Samples
    spots: Sequence[Spot]
    speaking: bool


class Live:
    def __init__(self, talk: Conversation, *, patient: bool) -> None:
        self._talk = talk
        self._gate = talk.gate
        settings = talk.gate.snapshot.settings
        self._card = SoundCard(talk.speaker.playback.pull, settings.microphone, settings.loudspeaker)
        self._patient = patient
        self._blocks: queue.SimpleQueue[_Block] = queue.SimpleQueue()
        self._stopping = threading.Event()
        self._deaf = False
        self._sentry_alive = time.monotonic()
        self._zeros_s = 0.0
        self._stack = ExitStack()

    def __enter__(self) -> Self:
        if not self._patient:
            self._card.open()
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()
        self._card.close()

    def _wait_for_card(self) -> None:
        """At power-on a USB speakerphone can appear long after the program has started."""
        while self._patient and not self._card.reopen():
            if "loudspeaker" not in self._card.faults:
                return  # it can at least say that it is deaf
            for _ in range(10):
                self._gate.tick("deaf")
                time.sleep(RETRY_S / 10)

    def run(self) -> None:
        gc.freeze()  # or a full collection holds Python's lock for longer than the loudspeaker can wait
        self._wait_for_card()
        sentry = threading.Thread(target=self._guarded_watch, name="sentry", daemon=True)
        self._sentry_alive = time.monotonic()
        sentry.start()
        give_way(COMMANDS_NICENESS)  # only now, or the sentry would inherit it
        self._stack.callback(sentry.join, STALLED_S + 1)
        self._stack.callback(self._stopping.set)
        self._stack.enter_context(watch_keys(self._gate))
        while not self._talk.ended:
            self._gate.serve()
            self._hold_commands()
            try:
                block = self._blocks.get(timeout=0.05)
            except queue.Empty:
                self._check_sentry()
            else:
                self._talk.follow(block.clean, block.spots, block.speaking)
            self._gate.tick("deaf" if self._deaf else self._talk.status)

    def _hold_commands(self) -> None:
        """Briefly, so that keys and the page are still served. A pause that is due never waits."""
        if self._card.backlog > COMMANDS_WAIT_S and not (self._deaf or self._gate.shut):
            time.sleep(0.1)

    def _check_sentry(self) -> None:
        if not self._deaf and time.monotonic() - self._sentry_alive > HUNG_S:
            time.sleep(STALLED_S)  # after the whole machine has slept, the sentry needs a moment too
            if not self._deaf and time.monotonic() - self._sentry_alive > HUNG_S:
                os._exit(FAILED)

    def _guarded_watch(self) -> None:
        try:
            self._watch()
        except BaseException:
            traceback.print_exc()
            os._exit(FAILED)

    def _watch(self) -> None:
        card = self._card
        self._drop_backlog()
        while not self._stopping.is_set():
            self._sentry_alive = time.monotonic()
            sound = card.read(STALLED_S)
            queued = self._blocks.qsize() * BLOCK / RATE
            self._talk.shedding.note(card.backlog, queued)
            if sound is None or not card.can_speak:
                self._find_again("fault.deaf" if sound is None else "fault.mute")
            elif card.backlog > MOST_BEHIND_S or queued > MOST_QUEUED_S:
                self._catch_up()
            else:
                mic, played = sound
                self._blocks.put(_Block(*self._talk.spot(mic, played), speaking=bool(played.any())))
                self._mind_zeros()

    def _catch_up(self) -> None:
        self._gate.pause(Pause(why=say("fault.behind")))
        while not self._blocks.empty() and not self._stopping.wait(0.1):
            self._drop_backlog()
        self._drop_backlog()

    def _drop_backlog(self) -> None:
        while self._card.backlog > 0.1 and self._card.read(0) is not None:
            pass

    def _find_again(self, key: str) -> None:
        card, playback = self._card, self._talk.speaker.playback
        self._deaf = True
        self._talk.lose_hearing()
        self._gate.pause(Pause(why=say(key), deaf=True))
        while not self._stopping.wait(RETRY_S):
            # Reopening would leave a gap in the very words that say what is wrong.
            if playback.busy and card.can_speak:
                continue
            if card.reopen() and card.read(STALLED_S) is not None:
                break
        self._deaf, self._sentry_alive = False, time.monotonic()
        self._gate.post(HearsAgain())

    def _mind_zeros(self) -> None:
        before = self._zeros_s
        self._zeros_s += 0.0 if self._card.heard_anything else BLOCK / RATE
        if before < ZEROS_S <= self._zeros_s:
            self._gate.post(Notice([say("fault.zeros")]))

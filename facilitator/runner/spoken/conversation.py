"""Playing by voice: joins ears and speaker to the host, for a recording and a microphone alike."""

import threading
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import replace
from typing import Self

from facilitator.core.intents import PAUSING, Intent
from facilitator.core.names import heard_name
from facilitator.core.sound import Samples, silence, to_pcm
from facilitator.core.tones import Tone
from facilitator.hearing.listener import AnswerEnded, Heard, PoorLevel, RecordingFull, Utterance, Woke
from facilitator.hearing.sentry import Noticed, Spot
from facilitator.host.data import say
from facilitator.host.host import Host
from facilitator.host.inputs import (
    Ask,
    Attach,
    Background,
    FellSilent,
    Input,
    Meant,
    Notice,
    Pause,
    Reached,
    Recorded,
)
from facilitator.host.response import Kind, Response
from facilitator.language.vocabulary import Vocabulary
from facilitator.runner.gate import Gate, Status
from facilitator.runner.spoken.ears import Ears
from facilitator.runner.spoken.scribe import Scribe
from facilitator.runner.spoken.shedding import FREE_PHRASING, RENDERING_AHEAD, Shedding
from facilitator.runner.spoken.speaker import Speaker

SAME_COMMAND_S = 2.0
WINDOW_S = 10.0
LATE_DONE_S = 8.0
MOST_MISSES = 2  # in a row, after which only the wake word is answered: the talk is not meant for the box
LEAST_ROOM_S = 0.5  # a full recording still listens, in order to say so to whoever talks on


class Conversation:
    def __init__(self, host: Host, gate: Gate, *, live: bool, on_wake: Callable[[], None]) -> None:
        self.gate = gate
        self._on_wake = on_wake
        with ExitStack() as stack:
            # First, so that the voice starts while the model loads.
            self.speaker = Speaker(host, lambda cue: gate.deliver(Reached(cue)), live=live)
            stack.callback(self.speaker.close)
            self._ears = Ears(gate.snapshot.settings)
            stack.pop_all()
        self.shedding = shedding = Shedding()
        self.speaker.render_ahead_only_if(lambda: shedding.allows(RENDERING_AHEAD))
        self._scribe = Scribe(
            host, gate, self._ears.transcribe, self._ears.respell, live=live, shedding=shedding
        )
        self._told_of_shedding = False
        self._suspecting = threading.Event()
        self._last_command: tuple[Intent, float] | None = None
        self._last_response: Response | None = None
        self._cut_short = self._was_recording = False
        self._unconfirmed: Pause | None = None  # a safe word that the host has yet to hear of
        self._hearing_out = False  # since it may be the start of "facilitator, stop keeping our answers"
        self._warning: Notice | None = None
        self._misses = 0
        self._asked_at, self._ended_itself_at = 0.0, -LATE_DONE_S - 1
        gate.go_aloud(self.clock, self.speaker.playback.hush, self._hand_over_recording)
        gate.deliver(Attach(check_phrase=self._ears.check_phrase))
        gate.add_outlet(self._respond)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.speaker.close()

    def clock(self) -> float:
        return self._ears.now

    @property
    def status(self) -> Status:
        if self._ears.listener.recording:
            return "recording"
        return "paused" if self.gate.snapshot.paused else "listening"

    @property
    def ended(self) -> bool:
        return self.gate.snapshot.finished and not self.speaker.playback.busy

    def spot(self, mic: Samples, played: Samples) -> tuple[Samples, list[Spot]]:
        """The urgent half. Live, it has its own thread, so the hush never waits for the game."""
        clean, spots = self._ears.spot(mic, played)
        for spot in spots:
            if spot.kind is Noticed.SUSPECT:
                self._suspecting.set()
            elif spot.kind is Noticed.SAFE_WORD:
                self.gate.warn()
            if spot.kind in (Noticed.SAFE_WORD, Noticed.CLEARED):
                self._suspecting.clear()
            if self._silenced:
                self.speaker.playback.hush()
            elif spot.kind is Noticed.CLEARED:
                self.speaker.playback.carry_on()
        return clean, spots

    def follow(self, clean: Samples, spots: Sequence[Spot], speaking: bool) -> None:
        # A safe word stops the recorder before the host hears of it.
        self._was_recording = self._ears.listener.recording
        self._ears.listener.hears_free_phrasing = self.shedding.allows(FREE_PHRASING)
        heard = self._ears.follow(clean, spots, speaking)
        for spot in spots:
            if spot.kind is Noticed.SAFE_WORD:
                self._confirm_pause()
                self._unconfirmed = Pause(spot.phrase, self._ears.request_holding(spot.phrase))
        if self._unconfirmed:
            self._settle_pause(heard)
        for each in heard:
            self._take(each)
        if (
            self.gate.snapshot.attention.narrating
            and (samples := self._ears.listener.take_settled()) is not None
        ):
            self.gate.deliver(Recorded(to_pcm(samples)))
        if self.speaker.has_finished():
            self._await_reply()
        if self._warning and self._may_speak_up():
            warning, self._warning = self._warning, None
            self.gate.deliver(warning)

    def _settle_pause(self, heard: Sequence[Heard]) -> None:
        """The box is silent and the gate shut already, so only the word "Paused" waits for a sentence."""
        intents = [each.intent.name for each in heard if isinstance(each, Utterance) and each.intent]
        if self._hearing_out and intents == ["choose"]:
            self._unconfirmed, self._hearing_out = None, False
            self.gate.withdraw()
        elif self._ears.listener.stop_runs_on:
            self._hearing_out = True
        else:
            self._confirm_pause()

    def _confirm_pause(self) -> None:
        pause, self._unconfirmed, self._hearing_out = self._unconfirmed, None, False
        if pause:
            self.gate.confirm(pause)

    def _may_speak_up(self) -> bool:
        """Not into a recording, and not after "Paused" until somebody has spoken to the box."""
        just_paused = self._last_response is not None and self._last_response.kind is Kind.PAUSE
        return not (just_paused or self._silenced or self._ears.listener.recording)

    def lose_hearing(self) -> None:
        """A suspicion that can never be settled must not keep the box from saying that it is deaf."""
        self._suspecting.clear()
        if self._hearing_out:
            self.gate.withdraw()  # the box pauses all the same, for being deaf

    def finish(self) -> None:
        """The sound has ended, perhaps on the last word of a command."""
        if spots := self._ears.last_spots():
            self.follow(silence(0.02), spots, speaking=False)
        heard = self._ears.listener.finish()
        self._settle_pause(heard)
        self._confirm_pause()
        for each in heard:
            self._take(each)
        while self.gate.serve():
            pass

    @property
    def _silenced(self) -> bool:
        return self._suspecting.is_set() or self.gate.shut

    def _take(self, heard: Heard) -> None:
        if self.gate.shut and not isinstance(heard, PoorLevel):
            return
        match heard:
            case Woke():
                self._on_wake()
                self._cut_short = self._cut_short or self.speaker.playback.busy
                self.speaker.has_finished()
                self.speaker.cut()
            case RecordingFull():
                self.gate.deliver(
                    Ask([say("story.full")], Intent("box.keep"), Intent("record", {"again": 1}))
                )
            case AnswerEnded():
                self._end_answer()
            case PoorLevel(fault=fault):
                self._warning = Notice([say(f"fault.{fault}")])
            case Utterance(text="", intent=None):
                if self._cut_short or self.gate.snapshot.attention.story:
                    self._cut_short = False
                    self._await_reply()
            case Utterance(text=text, intent=None):
                self.gate.deliver(Meant(text, None))
                self._explain_shedding()
            case Utterance(text=text, intent=Intent() as intent):
                if "called" in intent.slots:  # a new name, which comes with no capitals, or letter by letter
                    called = intent.word("called")
                    intent = replace(intent, slots={**intent.slots, "called": heard_name(called) or called})
                self._command(Meant(text, intent, not heard.unsure, heard.guess), intent)

    def _explain_shedding(self) -> None:
        """Once, and only when it may have cost somebody a request."""
        if not (self._told_of_shedding or self.shedding.allows(FREE_PHRASING)):
            self._told_of_shedding, self._warning = True, Notice([say("fault.slow")])

    def _end_answer(self) -> None:
        whole = not self.gate.snapshot.has_draft
        if (samples := self._ears.listener.take_recording()) is None:
            self._await_reply()
            return
        self._ended_itself_at = self.clock()
        self.gate.deliver(Recorded(to_pcm(samples)))
        transcript = self._ears.transcribe(samples) if whole else ""
        naming = whole and self.gate.snapshot.attention.naming
        self.gate.deliver(FellSilent(transcript, self._ears.respell(samples, transcript) if naming else ""))

    def _is_late_done(self, intent: Intent) -> bool:
        """One that follows an answer which has already ended by itself."""
        if intent.name != "done" or self.clock() - self._ended_itself_at > LATE_DONE_S:
            return False
        self._hand_over_recording()
        return not self.gate.snapshot.has_draft

    def _command(self, meant: Meant, intent: Intent) -> None:
        last, self._last_command = self._last_command, (intent, self.clock())
        repeated = last is not None and last[0] == intent and self.clock() - last[1] < SAME_COMMAND_S
        if not (repeated or self._is_late_done(intent)) or intent.name in PAUSING:
            self.gate.deliver(meant)
            return
        # Two people said it. The second cut off the answer to the first, so that is given again.
        self._last_command, answer = last, self._last_response if self._cut_short else None
        self.gate.deliver(replace(meant, repeated=True))
        if answer:
            self._hand_over_recording()
            self._speak(Kind.ANSWER, answer)

    def _hand_over_recording(self, ahead_of: Input | None = None) -> None:
        """The host alone decides what becomes of story, so it gets all of it before any interruption."""
        if not isinstance(ahead_of, Background):
            self._was_recording |= self._ears.listener.recording
            if (samples := self._ears.listener.take_recording()) is not None:
                self.gate.deliver(Recorded(to_pcm(samples)))

    def _respond(self, response: Response) -> None:
        if response.kind is Kind.REFRESH:
            return
        now = self.gate.snapshot
        self._ears.retune(now.settings)
        self._ears.listener.attend(now.vocabulary, Vocabulary.of_answers(now.sayable))
        if response.kind is Kind.SILENCE:
            if not self.speaker.playback.busy:
                self._await_reply()
            return
        if response.kind is not Kind.NOTICE:
            self._misses = self._misses + 1 if response.kind is Kind.MISS else 0
        elif not self.speaker.playback.busy and self.clock() - self._asked_at > WINDOW_S:
            self._misses = MOST_MISSES + 1  # an "okay, yes" to a notice must not answer an old question
        self._last_response = response
        self._speak(response.kind, response)
        if response.kept is not None:
            self._scribe.note(response.kept)

    def _speak(self, kind: Kind, response: Response) -> None:
        self._ears.listener.close_window()
        stopped = self._was_recording or response.kept is not None
        self._cut_short = self._was_recording = False
        if kind is not Kind.NOTICE:
            self.speaker.cut()
        if self._silenced:
            self.speaker.playback.hush()
        if stopped and kind is not Kind.PAUSE:
            self.speaker.sound(Tone.STOPPED)
        self.speaker.add(kind, response.said, heard=response.heard is not None and not stopped)

    def _await_reply(self) -> None:
        """The box has fallen silent: record if it asked for story, or take an answer if it asked for one."""
        listener, now = self._ears.listener, self.gate.snapshot
        # A table in mid-scene may well ignore a question of the box's own, and must not lose the rest.
        scene_goes_on = now.attention.narrating and now.recording_room > LEAST_ROOM_S
        records = now.attention.story and (not now.check or scene_goes_on)
        if records and not listener.recording:
            listener.record(max(now.recording_room, LEAST_ROOM_S), brief=now.attention.brief)
            self.speaker.sound(Tone.RECORDING)
        if (now.check or not records) and self._misses <= MOST_MISSES:
            self._asked_at = self.clock()
            listener.open_window()

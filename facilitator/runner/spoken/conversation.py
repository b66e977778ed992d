"""Playing by voice: joins ears and speaker to the host, for a recording and a microphone alike."""

import threading
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from typing import Self

from facilitator.core.errors import UserError
from facilitator.core.intents import Intent
from facilitator.core.sound import Samples, silence
from facilitator.core.tones import Tone
from facilitator.hearing.listener import Heard, RecordingFull, Utterance, Woke
from facilitator.hearing.sentry import Noticed, Spot
from facilitator.host.data import say
from facilitator.host.response import Kind, Response
from facilitator.host.typed import about_the_safe_word
from facilitator.language.vocabulary import Vocabulary
from facilitator.runner.desk import Desk, Status
from facilitator.runner.spoken.ears import Ears
from facilitator.runner.spoken.recording import Recording
from facilitator.runner.spoken.scribe import Scribe
from facilitator.runner.spoken.speaker import Speaker

SAME_COMMAND_S = 2.0
WINDOW_S = 10.0
MOST_MISSES = 2  # in a row, after which only the wake word is answered: the talk is not meant for the box


class Conversation:
    def __init__(self, desk: Desk, *, live: bool) -> None:
        self.desk = desk
        self.on_wake: Callable[[], None] = lambda: None
        self._host = host = desk.host
        with ExitStack() as stack:
            self.speaker = Speaker(host, live=live)  # first, so that the voice starts while the model loads
            stack.callback(self.speaker.close)
            self._ears = Ears(host.settings)
            stack.pop_all()
        self._recording = Recording(host, self._ears)
        self._scribe = Scribe(desk, self._ears.model, live=live)
        self._suspecting = threading.Event()
        self._halting = threading.Event()  # a safe word is on its way to the game's thread
        self._last_command: tuple[Intent, float] | None = None
        self._last_response: Response | None = None
        self._cut_short = False
        self._misses = 0
        self._asked_at = 0.0
        desk.hush = self.speaker.playback.hush
        host.clock = self.clock
        host.outlets.append(self._respond)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.speaker.close()

    def clock(self) -> float:
        return self._ears.now

    @property
    def status(self) -> Status:
        return (
            "paused"
            if self._host.stage.paused
            else "recording"
            if self._ears.listener.recording
            else "listening"
        )

    @property
    def ended(self) -> bool:
        return self._host.finished and not self.speaker.playback.busy

    def spot(self, mic: Samples, played: Samples) -> tuple[Samples, list[Spot]]:
        """The urgent half. Live, it has its own thread, so the hush never waits for the game."""
        clean, spots = self._ears.spot(mic, played)
        for spot in spots:
            if spot.kind is Noticed.SUSPECT:
                self._suspecting.set()
            elif spot.kind is Noticed.SAFE_WORD:
                self._halting.set()
            if spot.kind in (Noticed.SAFE_WORD, Noticed.CLEARED):
                self._suspecting.clear()
            if self._silenced:
                self.speaker.playback.hush()
            elif spot.kind is Noticed.CLEARED:
                self.speaker.playback.carry_on()
        return clean, spots

    def follow(self, clean: Samples, spots: Sequence[Spot], speaking: bool) -> None:
        heard = self._ears.follow(clean, spots, speaking)
        for spot in spots:
            if spot.kind is Noticed.SAFE_WORD:
                self._halting.clear()
                request = self._ears.request_holding(spot.phrase)
                self._host.pause(spot.phrase, about_the_safe_word(self._host, request))
        for each in heard:
            self._take(each)
        if self.speaker.has_finished():
            self._await_reply()

    def lose_hearing(self) -> None:
        """A suspicion that can never be settled must not keep the box from saying that it is deaf."""
        self._suspecting.clear()

    def finish(self) -> None:
        """The sound has ended, perhaps on the last word of a command."""
        if spots := self._ears.last_spots():
            self.follow(silence(0.02), spots, speaking=False)
        for each in self._ears.listener.finish():
            self._take(each)
        while self.desk.serve():
            pass

    @property
    def _silenced(self) -> bool:
        return self._suspecting.is_set() or self._halting.is_set() or self.desk.pausing

    def _take(self, heard: Heard) -> None:
        if self._halting.is_set() or self.desk.pausing:
            return
        match heard:
            case Woke():
                self.on_wake()
                self._cut_short = self._cut_short or self.speaker.playback.busy
                self.speaker.has_finished()
                self.speaker.cut()
            case RecordingFull():
                self.speaker.sound(Tone.STOPPED)
                self._host.check(say("story.full"), self._keep_recording, self._record_afresh)
            case Utterance(text="", intent=None):
                if self._cut_short or self._host.expects_story:
                    self._cut_short = False
                    self._await_reply()
            case Utterance(text=text, intent=None):
                self._host.hear(text, None)
            case Utterance(text=text, intent=Intent() as intent, unsure=unsure):
                self._command(text, intent, unsure)

    def _command(self, text: str, intent: Intent, unsure: bool) -> None:
        host, last, self._last_command = self._host, self._last_command, (intent, self.clock())
        host.acknowledge(text, intent)
        if last and last[0] == intent and self.clock() - last[1] < SAME_COMMAND_S:
            # Two people said it. The second cut off the answer to the first, so that is given again.
            self._last_command, answer = last, self._last_response if self._cut_short else None
            host.respond(Kind.SILENCE)
            if answer:
                self._speak(Kind.ANSWER, answer)
        elif unsure and not host.stage.paused and intent.name not in ("pause", "stop"):
            host.check(say("did_you_say", phrase=text), lambda: self._act(intent))
        else:
            self._act(intent)

    def _act(self, intent: Intent) -> None:
        host = self._host
        if intent.name not in ("done", "record") or not host.expects_story:
            host.act(intent)
            return
        host.checking = None
        if intent.name == "done":
            self._keep_recording()
        else:
            self._recording.discard()
            host.respond(Kind.SILENCE)

    def _keep_recording(self) -> None:
        if story := self._recording.take():
            self._host.tell(story)
        else:
            self._host.answer(say("story.nothing"))

    def _record_afresh(self) -> None:
        self._recording.discard()
        self._host.answer(say("story.again"))

    def _respond(self, response: Response) -> None:
        if response.kind is Kind.REFRESH:
            return
        self._follow_settings()
        sayable = self._host.sayable
        self._ears.listener.attend(Vocabulary.after_wake(sayable), Vocabulary.of_answers(sayable))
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
        stopped = self._recording.interrupt(response) or response.kept is not None
        self._cut_short = False
        if kind is not Kind.NOTICE:
            self.speaker.cut()
        if self._silenced:
            self.speaker.playback.hush()
        if stopped and kind is not Kind.PAUSE:
            self.speaker.sound(Tone.STOPPED)
        self.speaker.add(kind, response.said, heard=response.heard is not None and not stopped)

    def _await_reply(self) -> None:
        """The box has fallen silent: record if it asked for story, or take an answer if it asked for one."""
        listener = self._ears.listener
        if self._host.expects_story and not self._host.checking:
            if not listener.recording:
                self._recording.carry_on()
                if listener.recording:
                    self.speaker.sound(Tone.RECORDING)
        elif self._misses <= MOST_MISSES:
            self._asked_at = self.clock()
            listener.open_window()

    def _follow_settings(self) -> None:
        host, working = self._host, self._ears.settings
        try:
            self._ears.retune(host.settings)
        except UserError as error:
            host.settings = host.settings.changed(safe_words=working.safe_words, wake_word=working.wake_word)
            lines = (say("plain", words=str(error)), say("setting.words"))
            self.desk.post(lambda host: host.notice(*lines))

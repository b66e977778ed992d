"""Clean sound and spots in; commands, answers and story out. One thread, wholly on the audio's clock."""

from collections.abc import Sequence
from dataclasses import replace

from facilitator.core.intents import PAUSING
from facilitator.core.sound import BLOCK, RATE, Samples, silence
from facilitator.hearing.activity import Activity
from facilitator.hearing.commands.answer_window import AnswerWindow
from facilitator.hearing.commands.call import Call
from facilitator.hearing.commands.outcome import Outcome
from facilitator.hearing.commands.rest_of_sentence import RestOfSentence
from facilitator.hearing.commands.safe_word_requests import requests_holding
from facilitator.hearing.commands.second_hearing import SecondHearing
from facilitator.hearing.heard import AnswerEnded, Heard, PoorLevel, RecordingFull, Utterance, Woke
from facilitator.hearing.level_watch import LevelWatch
from facilitator.hearing.recognition import SpeechModel, Transcriber, texts
from facilitator.hearing.spotting.spot import Noticed, Spot
from facilitator.hearing.spotting.watchword import STOP
from facilitator.hearing.story.early_start import early_start
from facilitator.hearing.story.longer_command import LongerCommand
from facilitator.hearing.story.recorder import BEFORE_S, Recorder
from facilitator.language.grammar import Grammar
from facilitator.language.readings import NEEDS_CLEAR_HEARING
from facilitator.language.vocabulary import Vocabulary

__all__ = ["AnswerEnded", "Heard", "Listener", "PoorLevel", "RecordingFull", "Utterance", "Woke"]

SUSPICION_S = 1.5  # the longest that a possible safe word holds a command back
LAST_SILENCE_S = 2.0
STRAIGHT_ON_S = 1.5  # story that follows "record" within this long is kept from its first word
SETTLED_S = 6.0  # no wake word or safe word is reported longer than this after it began
QUESTION_GAP_S = 2.0  # after so long a silence, the box is saying something new
UNCONFIRMED_DOUBT = 1.0
MISHEARD_WORDS = 3
REQUEST_S = 5.0

_NOTHING = Vocabulary((), (), (), ())


class Listener:
    def __init__(self, model: SpeechModel, wake_word: str, transcriber: Transcriber | None = None) -> None:
        """Without a `transcriber`, only fixed phrases are heard."""
        model.check_phrase(wake_word)
        self._transcriber = transcriber
        self.hears_free_phrasing = True
        self._model = model
        self._wake_word = wake_word
        self._activity = Activity()
        self._recorder: Recorder | None = None
        self._commands = self._answers = Grammar(_NOTHING, model.knows)
        self._vocabulary = _NOTHING  # the commands', with the newest context and guesser
        self._levels = LevelWatch()
        self._poor_levels: list[PoorLevel] = []
        self._last_wake: Spot | None = None
        self._call: Call | None = None
        self._halted: RestOfSentence | None = None
        self._longer: LongerCommand | None = None
        self._window: AnswerWindow | None = None
        self._dealt_with = 0.0  # nothing said before this is heard again
        self._suspected_until = self._taken_at = self._recorded_to = 0.0
        self._question_began = self._box_spoke_at = 0.0

    def attend(self, commands: Vocabulary, answers: Vocabulary) -> None:
        """What may follow the wake word, and what may be said in an answer window."""
        self._vocabulary = commands
        if commands != self._commands.vocabulary:
            self._commands = Grammar(commands, self._model.knows)
            if call := self._call:
                self._begin(call.spot)
        if answers != self._answers.vocabulary:
            self._answers = Grammar(answers, self._model.knows)

    def open_window(self) -> None:
        """It closes by itself: on any utterance that is reported, a wake word, other talk, or time."""
        transcriber = self._transcriber if self.hears_free_phrasing else None
        self._window = AnswerWindow(
            self._model, self._activity, self._wake_word, self._dealt_with, transcriber
        )

    def close_window(self) -> None:
        self._window = None

    @property
    def recording(self) -> bool:
        """False once a safe word, the limit or the end of a brief answer has stopped it."""
        return self._recorder is not None and self._recorder.running

    @property
    def stop_runs_on(self) -> bool:
        """Whether the last safe word was "facilitator, stop", and may yet prove to begin another command."""
        return bool(self._halted and self._longer and self._longer.is_under_way())

    def record(self, longest: float, brief: bool = False) -> None:
        """Start afresh. It is full at `longest` seconds. A `brief` answer, such as a name, ends by itself."""
        since = self._activity.now
        not_before = max(self._dealt_with, self._taken_at, self._question_began)
        if since - self._dealt_with < STRAIGHT_ON_S and self._dealt_with > self._recorded_to:
            since = self._dealt_with
        elif (began := early_start(self._activity, not_before, brief=brief)) is not None:
            since = max(began - BEFORE_S, not_before)
        self._recorder = Recorder(self._activity, since, longest, brief=brief)

    def take_settled(self) -> Samples | None:
        """The oldest ten seconds or so of a running recording, once nothing more can be cut out of them."""
        if not (self._recorder and self._recorder.running):
            return None
        unsettled = self._call.spot.start if self._call else self._activity.now
        return self._recorder.take_before(unsettled - SETTLED_S)

    def take_recording(self) -> Samples | None:
        """Stop, and hand over the story, or the rest of it; None if nobody spoke."""
        recorder, self._recorder, self._taken_at = self._recorder, None, self._activity.now
        return recorder.take() if recorder else None

    def feed(self, clean: Samples, spots: Sequence[Spot], speaking: bool) -> list[Heard]:
        self._activity.feed(clean, speaking)
        if speaking:
            if self._activity.now - self._box_spoke_at > QUESTION_GAP_S:
                self._question_began = self._activity.now
            self._box_spoke_at = self._activity.now
        if self._recorder and self._recorder.running:
            self._recorder.follow()
        heard = [each for spot in spots for each in self._spotted(spot)]
        if self._activity.now >= self._suspected_until:
            heard += self._follow_call()
            heard += self._follow_halted()
            heard += self._follow_window()
        heard += self._follow_recording()
        self._poor_levels += self._levels.feed(clean, spots, speaking)
        if self._poor_levels and not self._call:  # a notice must not break into a command
            heard.append(replace(self._poor_levels.pop(0), t=self._activity.now))
        return heard

    def request_holding(self, safe_word: str) -> str:
        """The command that this safe word has just ended, or "". A guess never changes a safe word."""
        wake, now = self._last_wake, self._activity.now
        if wake is None or now - wake.end > REQUEST_S:
            return ""
        grammar = Grammar(requests_holding(safe_word), self._model.knows)
        understood = Call(self._model, grammar, self._activity, wake).conclude(now).understood
        if understood is None or understood.reading.phrase == safe_word:
            return ""
        guessed = understood.intent.name in NEEDS_CLEAR_HEARING and not understood.sure
        return "" if guessed else understood.reading.phrase

    def finish(self) -> list[Heard]:
        """The sound has ended, so whatever was being said has too."""
        ended = self._activity.now
        self._suspected_until = 0.0
        heard: list[Heard] = []
        while (self._call or self._halted or self._window) and self._activity.now < ended + LAST_SILENCE_S:
            heard += self.feed(silence(BLOCK / RATE), (), False)
        if call := self._call:
            heard += self._report(call, call.cut_short(self._activity.now))
        return [replace(each, t=ended) for each in heard]

    def _follow_recording(self) -> list[Heard]:
        """A "done" that is under way gets the chance to end the recording first."""
        recorder, now = self._recorder, self._activity.now
        if recorder is None or not recorder.running or (self._call and self._call.confirmed):
            return []
        if not recorder.full and (
            self._call or now < self._suspected_until or not recorder.answer_has_ended()
        ):
            return []
        recorder.running, self._recorded_to = False, now
        return [RecordingFull(now) if recorder.full else AnswerEnded(now)]

    def _cut(self, start: float, end: float) -> None:
        if self._recorder:
            self._recorder.cut(start, end)

    def _spotted(self, spot: Spot) -> list[Heard]:
        match spot.kind:
            case Noticed.SUSPECT:
                self._suspected_until = self._activity.now + SUSPICION_S
            case Noticed.CLEARED:
                self._suspected_until = 0.0
            case Noticed.SAFE_WORD:
                self._halt(spot)
            case _ if (spot.start + spot.end) / 2 > self._dealt_with:
                return self._woken(replace(spot, phrase=self._wake_word))
        return []

    def _halt(self, spot: Spot) -> None:
        start, call = spot.start, self._call
        if self._last_wake and self._last_wake.end + 0.2 < self._dealt_with < (start + spot.end) / 2:
            self._last_wake = None  # what followed it was over before this safe word
        if call and call.confirmed and start - call.spot.end < 1.0:
            start = min(start, call.spot.start)
        if self._recorder:
            self._recorder.cut(start, self._activity.now)
            self._recorder.running = False
        self._activity.was_a_player(start)
        self._call = self._window = self._halted = self._longer = None
        if (wake := self._last_wake) and spot.start - wake.end < 1.0:
            self._hear_out(wake, spot.end)
            if spot.phrase == f"{self._wake_word} {STOP}":
                self._longer = LongerCommand(self._model, self._vocabulary, self._activity, wake, spot.end)
        self._dealt_with = max(spot.end, self._dealt_with)
        self._suspected_until = 0.0

    def _woken(self, spot: Spot) -> list[Heard]:
        call, confirmed = self._call, spot.kind is Noticed.WAKE
        same = call is not None and (spot.start + spot.end) / 2 < call.spot.end + 0.1
        if call and call.confirmed and (same or not confirmed):
            return []
        heard = self._overtaken(call, spot.start) if call and not same else []
        self._begin(replace(spot, start=max(spot.start, self._dealt_with)))
        if confirmed:
            self._window = None
            heard.append(Woke(self._activity.now))
        return heard

    def _overtaken(self, call: Call, at: float) -> list[Heard]:
        """The wake word has come again. What followed the first counts only if it is a command."""
        outcome = call.cut_short(at)
        heard = self._report(call, outcome)
        return heard if outcome.understood else []

    def _begin(self, spot: Spot) -> None:
        self._last_wake = spot
        again = None
        if self._transcriber and self.hears_free_phrasing:
            again = SecondHearing(
                self._transcriber, self._vocabulary, self._activity, spot, recording=self.recording
            )
        self._call, self._halted = Call(self._model, self._commands, self._activity, spot, again), None

    def _hear_out(self, wake: Spot, paused: float) -> None:
        self._halted = RestOfSentence(self._model, self._vocabulary, self._activity, wake, paused)

    def _follow_halted(self) -> list[Heard]:
        outcome = self._halted.follow() if self._halted else None
        if self._halted and not self._halted.open:
            self._halted = None
        if not (outcome and outcome.understood):
            return []
        self._dealt_with = self._activity.now
        return [Utterance.of(self._activity.now, outcome.understood)]

    def _follow_call(self) -> list[Heard]:
        call = self._call
        if call and not self.hears_free_phrasing:
            call.forgo_second_hearing()
        outcome = call.follow() if call else None
        return self._report(call, outcome) if call and outcome else []

    def _report(self, call: Call, outcome: Outcome) -> list[Heard]:
        self._call = None
        now, understood = self._activity.now, outcome.understood
        start = outcome.wake.start if outcome.wake else call.spot.start
        if call.confirmed or understood:
            self._activity.was_a_player(start)
        if understood is None:
            return [self._missed(call, outcome, start)] if call.confirmed else []
        if not call.confirmed and (not understood.sure or understood.reading.doubt > UNCONFIRMED_DOUBT):
            return []
        self._dealt_with = self._end_of(call, outcome)
        self._cut(start, self._dealt_with)
        self._window = None
        if understood.intent.name in PAUSING and understood.reading.unfinished:
            self._hear_out(call.spot, outcome.words[-1].end)
        utterance = Utterance.of(now, understood)
        return [utterance] if call.confirmed else [Woke(now), utterance]

    def _end_of(self, call: Call, outcome: Outcome) -> float:
        """Past the last word's echo in the room and any "please", unless talk runs straight on."""
        last_word = outcome.words[-1].end if outcome.words else call.spot.end
        frames = self._activity.frames(last_word, last_word + 0.6)
        unbroken = min(outcome.silent_at or last_word + 0.05, last_word + 0.8)
        return next((frame.end for frame in frames if not frame.voiced), unbroken)

    def _missed(self, call: Call, outcome: Outcome, start: float) -> Utterance:
        text = " ".join(texts(outcome.words))
        self._dealt_with = call.spot.end
        brief = outcome.silent_at is not None and len(outcome.words) <= MISHEARD_WORDS
        mid_sentence = any(frame.spoken for frame in self._activity.frames(start - 0.35, start - 0.15))
        if brief and outcome.wake and not mid_sentence:
            self._dealt_with = self._end_of(call, outcome)
            self._cut(start, self._dealt_with)
        elif self.recording and not brief:
            text = ""  # part of the story: the box should not break in with a hint
        return Utterance(self._activity.now, text, None)

    def _follow_window(self) -> list[Heard]:
        if not self._answers.vocabulary.intents:
            self._window = None
        window = self._window
        if window is None or self._call:
            return []
        answer = window.follow(self._answers)
        if not window.open:
            self._window = None
        if answer is None:
            return []
        self._dealt_with = self._activity.now
        return [answer]

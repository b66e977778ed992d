"""What follows the wake word: when it has ended, and what it comes to."""

from dataclasses import replace
from functools import cached_property
from statistics import fmean

from facilitator.core.intents import PAUSING
from facilitator.core.sound import Samples
from facilitator.hearing.activity import FAINT_DB, Activity
from facilitator.hearing.commands.caller import Caller
from facilitator.hearing.commands.decoding import Decoding
from facilitator.hearing.commands.narrow_hearing import narrow_readings
from facilitator.hearing.commands.outcome import Outcome, Progress
from facilitator.hearing.commands.second_hearing import LONGEST_S, SecondHearing
from facilitator.hearing.gain import gain_for, peak
from facilitator.hearing.recognition import Hypothesis, SpeechModel, TimedWord, texts
from facilitator.hearing.spotting.spot import Noticed, Spot
from facilitator.language.courtesy import opener
from facilitator.language.grammar import Grammar, More
from facilitator.language.readings import NEEDS_CLEAR_HEARING, Reading
from facilitator.language.understanding import understand

LEAD_IN_S = 0.12  # any more, and the recogniser tunes itself to whoever spoke before
CONFIRMATION_S = 0.6  # a doubtful wake word is usually confirmed within this, so the work can wait
PATIENCE_S = 4.0  # for a command to begin
UNCONFIRMED_PATIENCE_S = 1.5

# The silence that ends a command.
PAUSE_S = {More.NOTHING: 0.28, More.OTHER_INTENT: 0.45, More.SLOT: 0.7}
HALF_SAID_PAUSE_S = 1.6
TALK_PAUSE_S = 0.7
AFTERTHOUGHT_S = 0.8  # "everyone is ready, except Ben"

# Where talk leaves no silence, a command has ended when the recogniser's guess stops growing.
STALLED_S = 0.6
STALLED_TALK_S = 1.5
STALLED_CALLER_S = 3.0  # noise may have hidden one word of a long command that is still being said
LONG_COMMAND = 3  # words

CLOSE_DOUBT = 2.5  # a hypothesis this near the best is reason enough to keep listening

# How the recogniser's 30 ms frames fall can decide "is" or "isn't". Where that matters, it tries every way.
SHIFTS_S = (0.01, 0.02)
UNLISTED_DOUBT = 6.0  # about where its list of hypotheses ends


class Call:
    """One wake word, followed until there is an outcome."""

    def __init__(
        self,
        model: SpeechModel,
        grammar: Grammar,
        activity: Activity,
        spot: Spot,
        again: SecondHearing | None = None,
    ) -> None:
        self.spot = spot
        self._again = again
        self._unclear: Outcome | None = None  # the grammar's, while the second hearing waits for the end
        self._model = model
        self._grammar = grammar
        self._activity = activity
        self._caller = Caller(grammar, activity, spot)
        self._pending: Outcome | None = None
        self._pending_until = 0.0
        self._weighed_at = 0.0
        self._guess: list[str] = []
        self._reach = 0  # how far the guess fits
        self._holds_command = False
        self._may_go_on = False
        self._grown_at = activity.now

    @property
    def confirmed(self) -> bool:
        return self.spot.kind is Noticed.WAKE

    @cached_property
    def _decoding(self) -> Decoding:
        return self._new_decoding(LEAD_IN_S)

    def _new_decoding(self, lead_in: float) -> Decoding:
        start = max(self.spot.start - lead_in, self._activity.now - LONGEST_S)
        expected = [*self._grammar.sentences(self.spot.phrase), *self._grammar.denials(self.spot.phrase)]
        gain = gain_for(peak(self._activity.sound(start, self._activity.now)))
        return Decoding(self._model, expected, self._activity, start, gain)

    def forgo_second_hearing(self) -> None:
        """Unless it has begun."""
        if self._unclear is None:
            self._again = None

    def follow(self) -> Outcome | None:
        if self._unclear is None:
            outcome = self._follow_grammar()
            if outcome is None or not self._needs_second_hearing(outcome):
                return outcome
            self._unclear = outcome
        assert self._again
        return self._again.follow(self._unclear, self._narrowly)

    def cut_short(self, end: float) -> Outcome:
        """Nothing after `end` belongs to it."""
        outcome = self.conclude(end, in_silence=True)
        return (
            self._again.conclude(outcome, self._narrowly, end)
            if self._again and self._needs_second_hearing(outcome)
            else outcome
        )

    def _needs_second_hearing(self, outcome: Outcome) -> bool:
        """A doubtful wake word opens no free speech, but its "ready" is checked like any other."""
        strict = outcome.understood is not None and outcome.understood.intent.name in NEEDS_CLEAR_HEARING
        return self._again is not None and (self.confirmed or strict) and self._again.is_needed(outcome)

    def _follow_grammar(self) -> Outcome | None:
        now = self._activity.now
        if now - self.spot.start > LONGEST_S:
            return self.conclude(now)
        if not self.confirmed and now < self.spot.t + CONFIRMATION_S:
            return None
        last_voice = self._last_voice()
        if self._pending and last_voice <= self._weighed_at:
            return self._pending if now >= self._pending_until else None
        self._pending = None
        self._note(self._decoding.guess())
        if now - last_voice >= PAUSE_S[More.NOTHING]:
            self._pending = self.conclude(now, in_silence=True)
            self._pending_until = self._wait_until(self._pending, last_voice)
            return self._pending if now >= self._pending_until else None
        if now - self._grown_at >= self._stall():
            outcome = self.conclude(now)
            return outcome if now >= self._amid_talk_until(outcome) else None
        return None

    def conclude(self, end: float, *, in_silence: bool = False) -> Outcome:
        """The grammar's outcome, were the command to end there."""
        self._weighed_at = self._grown_at = end
        hypotheses = self._decoding.hypotheses(end)
        readings = self._caller.readings(hypotheses)
        understood = understand(list(readings), self._grammar.vocabulary, exactly=True)
        if understood and understood.intent.name in NEEDS_CLEAR_HEARING:
            looks = (self._new_decoding(LEAD_IN_S + shift).hypotheses(end) for shift in SHIFTS_S)
            readings = _averaged([readings, *map(self._caller.readings, looks)])
            understood = understand(list(readings), self._grammar.vocabulary, exactly=True)
        wake, after = self._caller.split(hypotheses[0])
        silent_at = end if in_silence else None
        if understood is None:
            return Outcome(
                self._progress(hypotheses, in_silence), None, after, wake, silent_at, tuple(readings)
            )
        # If talk has gone on beyond an unfinished command, waiting will not finish it.
        waits = understood.reading.unfinished and understood.intent.name not in PAUSING
        if waits and self._progress(hypotheses, in_silence) is Progress.HALF_SAID:
            return Outcome(Progress.HALF_SAID, understood, after, wake, silent_at, tuple(readings))
        return Outcome(
            Progress.COMMAND, understood, readings[understood.reading], wake, silent_at, tuple(readings)
        )

    def _narrowly(self, sound: Samples) -> list[Reading]:
        return narrow_readings(self._model, self._grammar.vocabulary, self.spot.phrase, sound)

    def _progress(self, hypotheses: list[Hypothesis], in_silence: bool) -> Progress:
        close = [
            self._caller.split(hypothesis)[1] for hypothesis in hypotheses if hypothesis.doubt <= CLOSE_DOUBT
        ]
        if any(self._caller.beneath(words[opener(texts(words)) :]) for words in close):
            return Progress.NOTHING_YET
        half_heard = 0 if in_silence else 1  # the newest word
        for words in (words for after in close for words in self._caller.beginnings(after)):
            if self._grammar.fit(texts(words)).reach >= len(words) - half_heard:
                return Progress.HALF_SAID
        return Progress.TALK

    def _stall(self) -> float:
        if self._may_go_on and self._caller.goes_on():
            return STALLED_CALLER_S
        return STALLED_S if self._holds_command else STALLED_TALK_S

    def _last_voice(self) -> float:
        faint = self._caller.level - FAINT_DB
        frames = self._activity.frames(self.spot.start)
        return next((f.end for f in reversed(frames) if f.voiced and f.level > faint), self.spot.end)

    def _note(self, guess: list[str]) -> None:
        if guess == self._guess:
            return
        self._guess = guess
        wake = self.spot.phrase.split()[-1]
        after = guess[guess.index(wake) + 1 :] if wake in guess else guess
        fits = [self._grammar.fit(after[skip:]) for skip in range(min(len(after), 3))]
        reach = max((fit.reach for fit in fits), default=0)
        if reach != self._reach:
            self._reach, self._grown_at = reach, self._activity.now
        self._holds_command = any(fit.whole for fit in fits)
        self._may_go_on = any(
            fit.reach >= LONG_COMMAND and self._grammar.fit(after[skip:][: fit.reach]).more != More.NOTHING
            for skip, fit in enumerate(fits)
        )

    def _wait_until(self, outcome: Outcome, last_voice: float) -> float:
        match outcome.progress:
            case Progress.NOTHING_YET:
                return max(self._patience_ends(), last_voice + TALK_PAUSE_S)
            case Progress.HALF_SAID:
                return last_voice + HALF_SAID_PAUSE_S
            case Progress.COMMAND:
                return min(last_voice, outcome.words[-1].end + 0.1) + self._pause_after(outcome)
        return last_voice + TALK_PAUSE_S

    def _amid_talk_until(self, outcome: Outcome) -> float:
        match outcome.progress:
            case Progress.NOTHING_YET:
                return self._patience_ends()
            case Progress.HALF_SAID:
                return outcome.words[-1].end + HALF_SAID_PAUSE_S if outcome.words else self._patience_ends()
            case Progress.COMMAND:
                return outcome.words[-1].end + self._pause_after(outcome)
        return 0.0

    def _pause_after(self, outcome: Outcome) -> float:
        if outcome.understood and outcome.understood.intent.name in NEEDS_CLEAR_HEARING:
            return AFTERTHOUGHT_S
        return PAUSE_S[self._grammar.fit(texts(outcome.words)).more]

    def _patience_ends(self) -> float:
        return self.spot.end + (PATIENCE_S if self.confirmed else UNCONFIRMED_PATIENCE_S)


def _averaged(looks: list[dict[Reading, tuple[TimedWord, ...]]]) -> dict[Reading, tuple[TimedWord, ...]]:
    """The readings of several looks at one sound, the best first, each with its mean doubt."""
    words = {replace(reading, doubt=0): timed for look in looks for reading, timed in look.items()}
    doubts = [{replace(reading, doubt=0): reading.doubt for reading in reversed(look)} for look in looks]
    means = {reading: fmean(look.get(reading, UNLISTED_DOUBT) for look in doubts) for reading in words}
    ranked = sorted(means, key=means.__getitem__)
    return {replace(each, doubt=means[each] - means[ranked[0]]): words[each] for each in ranked}

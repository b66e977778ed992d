"""What follows the wake word: which command it is, and when it has ended."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from facilitator.hearing.activity import Activity
from facilitator.hearing.decoding import Decoding, Reading, Said, texts
from facilitator.hearing.judging import Candidate, Verdict, is_closer, judge, opener
from facilitator.hearing.model import Model
from facilitator.hearing.spot import Spot
from facilitator.language.grammar import Grammar, More

LEAD_IN_S = 0.4
PATIENCE_S = 4.0  # for a command to begin
UNCONFIRMED_PATIENCE_S = 1.2
LONGEST_S = 14.0

# The silence that ends a command.
PAUSE_S = {More.NOTHING: 0.28, More.OTHER_INTENT: 0.45, More.SLOT: 0.7}
HALF_SAID_PAUSE_S = 1.6
TALK_PAUSE_S = 0.7

# Where talk leaves no silence, a command has ended when the recogniser's guess stops growing.
STALLED_S = 0.6
STALLED_TALK_S = 1.5

BREATH_S = 0.14  # between a command and talk that is no part of it
BENEATH_DB = 5.0  # or that talk is this much softer than the caller
FAINT_DB = 22.0  # a voice this much softer does not break a silence
UNMISTAKABLE = 3  # words: talk seldom begins with so long a command by chance


@dataclass(frozen=True)
class Outcome:
    verdict: Verdict | None
    words: tuple[Said, ...]  # the command, or else whatever followed the wake word
    wake: Said | None  # if the wake word was heard here too
    in_silence: bool  # nobody was speaking when it ended
    cut_short: bool = False  # the likeliest reading is the beginning of a longer command


class Call:
    """One wake word, followed until there is an outcome."""

    def __init__(
        self, model: Model, grammar: Grammar, activity: Activity, spot: Spot, wake_word: str
    ) -> None:
        self.spot = spot
        self.confirmed = False
        self._grammar = grammar
        self._activity = activity
        self._wake = wake_word.split()
        start = max(spot.start - LEAD_IN_S, activity.now - LONGEST_S, 0.0)
        self._decoding = Decoding(model, grammar.sentences(wake_word), activity, start)
        self._pending: Outcome | None = None
        self._pending_until = 0.0
        self._weighed_at = -1.0
        self._guess: list[str] = []
        self._grown: tuple[int, bool] = (0, False)  # how far the guess fits, and whether it holds a command
        self._grown_at = activity.now

    def follow(self) -> Outcome | None:
        now = self._activity.now
        if now - self.spot.start > LONGEST_S:
            return self.conclude(now)
        last_voice = self._last_voice()
        if self._pending and last_voice <= self._weighed_at:
            return self._pending if now >= self._pending_until else None
        self._pending = None
        self._note(self._decoding.guess())
        if now - last_voice >= PAUSE_S[More.NOTHING]:
            self._pending = self.conclude(now, in_silence=True)
            self._pending_until = self._wait_until(self._pending, last_voice)
            return self._pending if now >= self._pending_until else None
        if now - self._grown_at >= (STALLED_S if self._grown[1] else STALLED_TALK_S):
            return self._amid_talk()
        return None

    def conclude(self, end: float, *, in_silence: bool = False) -> Outcome:
        """The outcome, were the command to end there."""
        self._weighed_at = self._grown_at = end
        readings = self._decoding.readings(end)
        verdict = judge(
            (each for reading in readings for each in self._candidates(reading)), self._grammar.vocabulary
        )
        wake, after = self._split(readings[0])
        if verdict and self._runs_past(verdict, after):
            return Outcome(replace(verdict, unsure=True), after, wake, in_silence, cut_short=True)
        return Outcome(verdict, verdict.words if verdict else after, wake, in_silence)

    def _runs_past(self, verdict: Verdict, likeliest: Sequence[Said]) -> bool:
        for skip in self._starts(likeliest):
            fit = self._grammar.fit(texts(likeliest[skip:]))
            further = [
                w for w in likeliest[skip : skip + fit.reach] if w.start > verdict.words[-1].end - 0.05
            ]
            if self._continues(verdict.words, further):
                return True
        return False

    def _continues(self, command: Sequence[Said], further: Sequence[Said]) -> bool:
        """Whether words that could lengthen a command are the caller's. A voice falls as a sentence ends."""
        if len(further) != 1:
            return bool(further)
        return self._level(further) > self._level(command) - 2 * BENEATH_DB

    def _level(self, words: Sequence[Said]) -> float:
        return self._activity.level(words[0].start, words[-1].end)

    def _last_voice(self) -> float:
        faint = self._caller_level() - FAINT_DB
        frames = self._activity.frames(self.spot.start)
        return next((f.end for f in reversed(frames) if f.voiced and f.level > faint), self.spot.end)

    def _caller_level(self) -> float:
        return self._activity.level(self.spot.start, self.spot.end)

    def _note(self, guess: list[str]) -> None:
        if guess == self._guess:
            return
        self._guess = guess
        after = self._after_wake(guess)
        fits = [self._grammar.fit(after[skip:]) for skip in range(min(len(after), 3))]
        grown = (max((fit.reach for fit in fits), default=0), any(fit.whole for fit in fits))
        if grown != self._grown:
            self._grown, self._grown_at = grown, self._activity.now

    def _after_wake(self, words: list[str]) -> list[str]:
        return words[words.index(self._wake[-1]) + 1 :] if self._wake[-1] in words else words

    def _wait_until(self, outcome: Outcome, last_voice: float) -> float:
        words = texts(outcome.words)
        if outcome.cut_short:
            return last_voice + HALF_SAID_PAUSE_S
        if outcome.verdict:
            ended = min(last_voice, outcome.words[-1].end + 0.1)
            return ended + PAUSE_S[self._grammar.fit(words).more]
        words = words[opener(words) :]
        if not words or self._beneath(outcome.words):
            return max(self._patience_ends(), last_voice + TALK_PAUSE_S)
        half_said = self._grammar.fit(words).reach == len(words)
        return last_voice + (HALF_SAID_PAUSE_S if half_said else TALK_PAUSE_S)

    def _patience_ends(self) -> float:
        return self.spot.end + (PATIENCE_S if self.confirmed else UNCONFIRMED_PATIENCE_S)

    def _amid_talk(self) -> Outcome | None:
        now = self._activity.now
        outcome = self.conclude(now)
        words = texts(outcome.words)
        if outcome.verdict and not outcome.cut_short:
            pause = PAUSE_S[self._grammar.fit(words).more]
            return outcome if now - outcome.words[-1].end >= pause else None
        if not words or self._beneath(outcome.words):
            return outcome if now >= self._patience_ends() else None
        # The newest word may be only half heard.
        unfinished = any(
            self._grammar.fit(words[skip:]).reach >= len(words) - skip - 1
            for skip in self._starts(outcome.words)
        )
        return None if unfinished else outcome

    def _split(self, reading: Reading) -> tuple[Said | None, tuple[Said, ...]]:
        """The wake word, and what follows it."""
        words, size = reading.words, len(self._wake)
        for at in range(len(words) - size + 1):
            wake = Said(" ".join(self._wake), words[at].start, words[at + size - 1].end)
            if texts(words[at : at + size]) == self._wake and wake.start < self.spot.end + 0.2:
                return wake, words[at + size :]
        return None, tuple(said for said in words if (said.start + said.end) / 2 > self.spot.end)

    def _candidates(self, reading: Reading) -> Iterator[Candidate]:
        wake, after = self._split(reading)
        if not (wake or self.confirmed):
            return
        for skip in self._starts(after):
            words = after[skip:]
            for length in self._grammar.fit(texts(words)).whole:
                if self._stands_alone(words[:length], words[length:]):
                    yield Candidate(words[:length], reading.doubt)
                    return

    def _starts(self, words: Sequence[Said]) -> Iterator[int]:
        """Where a command may begin: at once, after an "okay", or after somebody else's softer words."""
        at = 0
        while at < len(words):
            yield at
            step = opener(texts(words[at:])) or int(self.confirmed and self._beneath(words[at : at + 1]))
            if not step:
                return
            at += step

    def _beneath(self, words: Sequence[Said]) -> bool:
        soft = self._caller_level() - BENEATH_DB
        return all(self._activity.level(said.start, said.end) < soft for said in words)

    def _stands_alone(self, command: Sequence[Said], rest: Sequence[Said]) -> bool:
        """Whether the words are a command, and not the way that a longer remark happens to begin."""
        level = self._level(command)
        if rest and level < self._caller_level() - BENEATH_DB - 2:
            return False
        if not rest or is_closer(texts(rest)):
            return True
        reach = self._grammar.fit(texts([*command, *rest])).reach
        if self._continues(command, rest[: reach - len(command)]):
            return False
        if self._activity.level(rest[0].start, min(rest[-1].end, rest[0].start + 0.6)) < level - BENEATH_DB:
            return True
        if rest[0].start - command[-1].end >= BREATH_S:
            return True
        return len(command) >= UNMISTAKABLE and self._grammar.fit(texts(command)).more != More.SLOT

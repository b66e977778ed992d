"""A first stage that needs no training: a recogniser that expects the watchwords and little else."""

from collections.abc import Sequence

from facilitator.core.sound import RATE
from facilitator.hearing.recognition import OTHER_SPEECH, SpeechModel
from facilitator.hearing.spotting.watchword import Watchword
from facilitator.hearing.tape import Tape

FILLER_WORDS = 300
REPEATS = 14  # how much likelier a watchword is than any one filler word
LONGEST_UTTERANCE = 19 * RATE  # the recogniser cuts one off at 20 s, wherever that falls
LONGEST_RUN = 60 * RATE  # a recogniser keeps every frame until it is started afresh
OVERLAP = int(1.2 * RATE)
AFTER_REST = int(0.8 * RATE)  # back to the end of a wake word that has just been confirmed
HUSH = 1e-4
LONG_HUSH = 2 * RATE


class RunningGuess:
    def __init__(self, model: SpeechModel, watchwords: Sequence[Watchword], tape: Tape) -> None:
        self._watchwords = watchwords
        self._tape = tape
        expected = [*list(model.word_shares)[:FILLER_WORDS], OTHER_SPEECH]
        for watchword in watchwords:
            expected += watchword.listed(REPEATS)
        self._recogniser = model.recogniser(expected)
        self._counts: dict[Watchword, int] = {}
        self._guess = ""
        self._heard = 0
        self._last_sound = -LONG_HUSH
        self._utterance = 0
        self._run = 0

    def catch_up(self, stop_counts: bool) -> list[Watchword]:
        """The watchwords that have newly come into the recogniser's best guess."""
        samples = self._tape.between(self._heard, self._tape.end)
        self._heard = self._tape.end
        if abs(samples).max(initial=0) > HUSH:
            self._last_sound = self._heard
        if self._heard - self._last_sound > LONG_HUSH:
            return []

        self._utterance += len(samples)
        self._run += len(samples)
        ended = self._recogniser.hear(samples)
        suspects = self._new_in(self._recogniser.take_utterance() if ended else self._recogniser.guess())
        if self._utterance > LONGEST_UTTERANCE or (ended and self._run > LONGEST_RUN):
            suspects += self._start_afresh()
        elif ended:
            self._counts.clear()
            self._utterance = 0
        return suspects

    def rest(self) -> None:
        """In place of catching up. When it next does, it hears only the last moment."""
        if self._run:
            self._recogniser.finish()
            self._counts.clear()
            self._guess, self._utterance, self._run = "", 0, 0
        self._heard = max(0, self._tape.end - AFTER_REST)

    def trained_on(self, watchword: Watchword) -> bool:
        return False

    def holds(self, watchword: Watchword) -> bool:
        """Whether the best guess has the whole phrase in it, and no mere hint."""
        return watchword.count_in(self._guess[-2 * len(watchword.phrase) :]) > 0

    def hunch(self, watchword: Watchword, since: int) -> None:
        """Its guesses come with no odds."""

    def rules_out(self, since: int) -> bool:
        return False

    def _start_afresh(self) -> list[Watchword]:
        """The last moment is heard again, in case a phrase has just begun."""
        self._recogniser.finish()
        self._counts.clear()
        self._utterance = self._run = OVERLAP
        self._recogniser.hear(self._tape.between(self._heard - OVERLAP, self._heard))
        return self._new_in(self._recogniser.guess())

    def _new_in(self, text: str) -> list[Watchword]:
        self._guess = text
        before = self._counts
        self._counts = {watchword: watchword.hints_in(text) for watchword in self._watchwords}
        return [watchword for watchword, count in self._counts.items() if count > before.get(watchword, 0)]

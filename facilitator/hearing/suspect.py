"""The first stage: a cheap recogniser that hears everything and suspects too much."""

import json
from collections.abc import Sequence

from facilitator.core.sound import RATE, to_pcm
from facilitator.hearing.tape import Tape
from facilitator.hearing.vosk.model import Model, common_words
from facilitator.hearing.watchword import Watchword

FILLER_WORDS = 300
REPEATS = 14  # how much likelier a watchword is than any one filler word
LONGEST_UTTERANCE = 19 * RATE  # Kaldi cuts one off at 20 s, wherever that falls
LONGEST_RUN = 60 * RATE  # a recogniser keeps every frame until it is started afresh
OVERLAP = int(1.2 * RATE)
HUSH = 1e-4
LONG_HUSH = 2 * RATE


class Suspecter:
    def __init__(self, model: Model, watchwords: Sequence[Watchword], tape: Tape) -> None:
        self._watchwords = watchwords
        self._tape = tape
        grammar = [*common_words(FILLER_WORDS), "[unk]"]
        for watchword in watchwords:
            grammar += watchword.grammar(REPEATS)
        self._recogniser = model.recogniser(grammar)
        self._counts: dict[Watchword, int] = {}
        self._guess = ""
        self._heard = 0
        self._last_sound = -LONG_HUSH
        self._utterance = 0
        self._run = 0

    def catch_up(self) -> list[Watchword]:
        """The watchwords that have newly come into the recogniser's best guess."""
        samples = self._tape.between(self._heard, self._tape.end)
        self._heard = self._tape.end
        if abs(samples).max(initial=0) > HUSH:
            self._last_sound = self._heard
        if self._heard - self._last_sound > LONG_HUSH:
            return []

        self._utterance += len(samples)
        self._run += len(samples)
        ended = self._recogniser.AcceptWaveform(to_pcm(samples))
        suspects = self._new_in(self._recogniser.Result() if ended else self._recogniser.PartialResult())
        if self._utterance > LONGEST_UTTERANCE or (ended and self._run > LONGEST_RUN):
            suspects += self._start_afresh()
        elif ended:
            self._counts.clear()
            self._utterance = 0
        return suspects

    def holds(self, watchword: Watchword) -> bool:
        """Whether the best guess has the whole phrase in it, and no mere hint."""
        return watchword.count_in(self._guess[-2 * len(watchword.phrase) :]) > 0

    def _start_afresh(self) -> list[Watchword]:
        """The last moment is heard again, in case a phrase has just begun."""
        self._recogniser.FinalResult()
        self._counts.clear()
        self._utterance = self._run = OVERLAP
        self._recogniser.AcceptWaveform(to_pcm(self._tape.between(self._heard - OVERLAP, self._heard)))
        return self._new_in(self._recogniser.PartialResult())

    def _new_in(self, result: str) -> list[Watchword]:
        guess = json.loads(result)
        text = guess.get("partial") or guess.get("text") or ""
        self._guess = text
        before = self._counts
        self._counts = {watchword: watchword.hints_in(text) for watchword in self._watchwords}
        return [watchword for watchword, count in self._counts.items() if count > before.get(watchword, 0)]

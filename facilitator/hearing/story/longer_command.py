"""Whether "facilitator, stop" is running on, into "facilitator, stop keeping our answers"."""

from dataclasses import replace
from functools import cached_property

from facilitator.hearing.activity import Activity
from facilitator.hearing.commands.decoding import Decoding
from facilitator.hearing.recognition import SpeechModel
from facilitator.hearing.spotting.spot import Spot
from facilitator.hearing.spotting.watchword import STOP
from facilitator.language.grammar import Grammar
from facilitator.language.vocabulary import Vocabulary

BREATH_S = 0.22  # longer than the gap between "stop" and "keeping"
SOFTER_DB = 10.0  # than the wake word, is the room or somebody else
NEXT_WORD_S = 0.9  # by now the recogniser has it
LONGEST_S = 3.0
LEAD_IN_S = 0.12


class LongerCommand:
    def __init__(
        self, model: SpeechModel, vocabulary: Vocabulary, activity: Activity, wake: Spot, stopped: float
    ) -> None:
        """`stopped` is when the word "stop" ended."""
        self._model, self._activity, self._wake, self._stopped = model, activity, wake, stopped
        self._options = replace(vocabulary, intents=("choose",) if "choose" in vocabulary.intents else ())
        self._softest = activity.level(wake.start, wake.end) - SOFTER_DB
        self._ruled_out = not self._options.intents

    def is_under_way(self) -> bool:
        """Once it is false, it stays so."""
        self._ruled_out = self._ruled_out or not self._goes_on(self._activity.now)
        return not self._ruled_out

    def _goes_on(self, now: float) -> bool:
        if now - self._stopped < NEXT_WORD_S:
            return any(frame.level > self._softest for frame in self._activity.frames(now - BREATH_S))
        guess = self._decoding.guess()
        said = guess[guess.index(STOP) :] if STOP in guess else []
        return now - self._stopped < LONGEST_S and self._grammar.fit(said).reach > 1

    @cached_property
    def _grammar(self) -> Grammar:
        return Grammar(self._options, self._model.knows)

    @cached_property
    def _decoding(self) -> Decoding:
        sentences = [*self._grammar.sentences(self._wake.phrase), f"{self._wake.phrase} {STOP}"]
        return Decoding(self._model, sentences, self._activity, self._wake.start - LEAD_IN_S)

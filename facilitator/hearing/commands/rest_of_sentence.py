"""The rest of a sentence that has already paused the game: "facilitator, stop keeping our answers"."""

from dataclasses import replace

from facilitator.core.intents import PAUSING
from facilitator.hearing.activity import Activity
from facilitator.hearing.commands.call import Call
from facilitator.hearing.commands.outcome import Outcome
from facilitator.hearing.recognition import SpeechModel
from facilitator.hearing.spotting.spot import Noticed, Spot
from facilitator.hearing.spotting.watchword import STOP
from facilitator.language.grammar import Grammar
from facilitator.language.vocabulary import Vocabulary


class RestOfSentence:
    def __init__(
        self, model: SpeechModel, vocabulary: Vocabulary, activity: Activity, wake: Spot, paused: float
    ) -> None:
        """`paused` is when the word that paused the game ended."""
        others = replace(
            vocabulary, intents=tuple(name for name in vocabulary.intents if name not in PAUSING)
        )
        self.open = True
        self._call = Call(model, Grammar(others, model.knows), activity, replace(wake, kind=Noticed.WAKE))
        self._paused = paused

    def follow(self) -> Outcome | None:
        """Only a choice of option counts, and only one that began with that word."""
        outcome = self._call.follow()
        self.open = outcome is None
        if not (outcome and (understood := outcome.understood)):
            return None
        first, last = outcome.words[0], outcome.words[-1]
        # "Start keeping" is a near rival, but the spotter has heard "stop" too.
        if not (understood.sure or (understood.reading.doubt == 0 and first.word == STOP)):
            return None
        holds_it = (first.start + first.end) / 2 < self._paused < last.end
        if not holds_it or understood.intent.name != "choose":
            return None
        return replace(outcome, understood=replace(understood, sure=True))

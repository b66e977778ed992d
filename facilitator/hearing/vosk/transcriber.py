"""Vosk's open vocabulary, as `hearing.recognition.Transcriber`."""

from collections.abc import Collection
from difflib import SequenceMatcher

from facilitator.core.sound import RATE, Samples
from facilitator.hearing.recognition import OTHER_SPEECH, SpeechModel
from facilitator.language.readings import Transcript

DOUBT = 0.4  # it does not say how sure it is, and errs as often as Moonshine does at about this
_STEP = RATE // 4


class VoskTranscriber:
    """It writes no capitals or punctuation."""

    def __init__(self, model: SpeechModel) -> None:
        self._model = model

    def write(self, samples: Samples, opening: str = "", likely: Collection[str] = ()) -> Transcript:
        recogniser = self._model.recogniser(None)
        for start in range(0, len(samples), _STEP):
            recogniser.hear(samples[start : start + _STEP])
        words = [word for word in recogniser.finish().split() if word != OTHER_SPEECH]
        likeness = [SequenceMatcher(None, " ".join(words[:n]), opening).ratio() for n in range(6)]
        return Transcript(" ".join(words[likeness.index(max(likeness)) :]), DOUBT)

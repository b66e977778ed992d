"""Which of a few known sentences was said in a short stretch of sound."""

from collections.abc import Sequence

from facilitator.core.sound import Samples
from facilitator.hearing.recognition import OTHER_SPEECH, SpeechModel


def said_among(model: SpeechModel, samples: Samples, sentences: Sequence[str]) -> str:
    recogniser = model.recogniser([*sentences, OTHER_SPEECH])
    recogniser.hear(samples)
    return " ".join(recogniser.finish().replace(OTHER_SPEECH, "").split())

"""Which of a few known sentences was said in a short stretch of sound."""

import json
from collections.abc import Sequence

from facilitator.core.sound import Samples, to_pcm
from facilitator.hearing.vosk.model import Model


def said_among(model: Model, samples: Samples, sentences: Sequence[str]) -> str:
    recogniser = model.recogniser([*sentences, "[unk]"])
    recogniser.AcceptWaveform(to_pcm(samples))
    return " ".join(json.loads(recogniser.FinalResult())["text"].replace("[unk]", "").split())

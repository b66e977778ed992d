"""A rough transcript of a recording, for screens and the journal."""

import json

from facilitator.core.sound import RATE, Samples, to_pcm
from facilitator.hearing.model import Model

_STEP = RATE // 4


def transcribe(model: Model, samples: Samples) -> str:
    recogniser = model.recogniser(None)
    parts = []
    for start in range(0, len(samples), _STEP):
        if recogniser.AcceptWaveform(to_pcm(samples[start : start + _STEP])):
            parts.append(json.loads(recogniser.Result())["text"])
    parts.append(json.loads(recogniser.FinalResult())["text"])
    return " ".join(" ".join(parts).split())

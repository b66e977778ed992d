"""Vosk's recogniser, as `hearing.recognition.Recogniser`."""

import functools
import json
from collections.abc import Sequence
from typing import Any

import numpy as np
import vosk
from numpy.typing import NDArray

from facilitator.core.sound import RATE, Samples, to_pcm
from facilitator.hearing.recognition import OTHER_SPEECH, Hypothesis, TimedWord


@functools.cache
def _dither() -> NDArray[np.float32]:
    return np.random.default_rng(0).normal(0, 1.5, 2 * RATE).astype(np.float32)


class _Kaldi(vosk.KaldiRecognizer):  # type: ignore[misc]
    _handle = vosk._ffi.NULL  # so that one which failed to build can still be collected


class VoskRecogniser:
    """It adds a repeatable dither: the model has never heard digital silence."""

    def __init__(self, model: vosk.Model, expected: Sequence[str] | None, hypotheses: int) -> None:
        if expected is None:
            self._kaldi = _Kaldi(model, RATE)
        else:
            # An empty grammar would crash the process.
            phrases = [phrase for phrase in expected if phrase.strip()] or [OTHER_SPEECH]
            self._kaldi = _Kaldi(model, RATE, json.dumps(phrases, ensure_ascii=False))
        if hypotheses:
            self._kaldi.SetMaxAlternatives(hypotheses)
            self._kaldi.SetWords(True)
        self._position = 0

    def hear(self, samples: Samples) -> bool:
        pcm = np.frombuffer(to_pcm(samples), dtype="<i2")
        noise = _dither().take(np.arange(len(pcm)) + self._position, mode="wrap")
        self._position += len(pcm)
        dithered = np.clip(pcm + noise, -32768, 32767).round().astype("<i2")
        return bool(self._kaldi.AcceptWaveform(dithered.tobytes()))

    def guess(self) -> str:
        return str(json.loads(self._kaldi.PartialResult()).get("partial", ""))

    def take_utterance(self) -> str:
        return str(json.loads(self._kaldi.Result()).get("text", ""))

    def finish(self) -> str:
        return str(self._final().get("text", ""))

    def finish_ranked(self) -> list[Hypothesis]:
        ranked = self._final().get("alternatives", [])
        return [
            Hypothesis(
                tuple(TimedWord(word["word"], word["start"], word["end"]) for word in each.get("result", [])),
                ranked[0]["confidence"] - each["confidence"],
            )
            for each in ranked
        ]

    def _final(self) -> Any:
        self._position = 0
        return json.loads(self._kaldi.FinalResult())

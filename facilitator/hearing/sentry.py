"""The always-on hearing: microphone and loudspeaker in; clean sound, safe words and wake words out."""

import json
from collections.abc import Sequence

import numpy as np

from facilitator.core.sound import RATE, Samples, to_pcm
from facilitator.hearing.model import Model, common_words
from facilitator.hearing.spot import Noticed, Spot

__all__ = ["Noticed", "Sentry", "Spot"]


class Sentry:
    def __init__(
        self, model: Model, safe_words: Sequence[str], wake_word: str, sensitivity: str = "normal"
    ) -> None:
        self._wake = wake_word
        self._phrases = [*safe_words, f"{wake_word} stop", wake_word]
        for phrase in self._phrases:
            model.check_phrase(phrase)
        self._first = model.recogniser([*self._phrases * 200, *common_words(3000), "[unk]"])
        self._second = model.recogniser([*self._phrases, *common_words(6000), "[unk]"])
        self._second.SetMaxAlternatives(30)
        self._second.SetWords(True)
        self._recent = np.zeros(0, np.float32)
        self._count = 0
        self._seen: dict[str, int] = {}
        self._pending: dict[str, float] = {}

    def feed(self, mic: Samples, played: Samples) -> tuple[Samples, list[Spot]]:
        self._count += len(mic)
        now = self._count / RATE
        self._recent = np.concatenate([self._recent, mic])[-int(1.8 * RATE) :]
        ended = self._first.AcceptWaveform(to_pcm(mic))
        result = json.loads(self._first.Result() if ended else self._first.PartialResult())
        text = f" {result.get('text') or result.get('partial')} "
        spots = []
        for phrase in self._phrases:
            if text.count(f" {phrase} ") > self._seen.get(phrase, 0):
                self._seen[phrase] = text.count(f" {phrase} ")
                self._pending.setdefault(phrase, now + 0.36)
                kind = Noticed.MAYBE_WAKE if phrase == self._wake else Noticed.SUSPECT
                spots.append(Spot(kind, now, phrase, max(0, now - 0.9), now))
        if ended:
            self._seen.clear()
        return mic, spots + self._settle(now)

    def finish(self) -> list[Spot]:
        quiet = np.zeros(320, np.float32)
        return [spot for _ in range(50) for spot in self.feed(quiet, quiet)[1]]

    def _settle(self, now: float) -> list[Spot]:
        spots = []
        for phrase in [phrase for phrase, due in self._pending.items() if due <= now]:
            del self._pending[phrase]
            self._second.AcceptWaveform(to_pcm(self._recent))
            readings = json.loads(self._second.FinalResult()).get("alternatives", [])
            origin = now - len(self._recent) / RATE
            for reading in readings:
                if f" {phrase} " in f" {reading['text']} ":
                    if readings[0]["confidence"] - reading["confidence"] <= 3:
                        words = [word for word in reading["result"] if word["word"] in phrase.split()]
                        offset = self._decoded()
                        start, end = words[0]["start"] - offset, words[-1]["end"] - offset
                        kind = Noticed.WAKE if phrase == self._wake else Noticed.SAFE_WORD
                        spots.append(Spot(kind, now, phrase, origin + start, origin + end))
                        break
            else:
                if phrase != self._wake and not set(self._pending) - {self._wake}:
                    spots.append(Spot(Noticed.CLEARED, now, phrase, now, now))
            self._fed = self._decoded() + len(self._recent) / RATE
        return spots

    def _decoded(self) -> float:
        return float(getattr(self, "_fed", 0.0))

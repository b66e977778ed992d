"""Our spotter and the usual alternatives, each behind the same small interface."""

import json
import tempfile
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

import numpy as np
import vosk

from facilitator.core.sound import BLOCK, RATE, Samples, to_pcm
from facilitator.hearing.sentry import Noticed, Sentry
from facilitator.hearing.vosk.model import load_model

WAKE_WORD = "facilitator"
PEER_BLOCK = RATE // 10
SPHINX_THRESHOLD = 1e-20


@dataclass(frozen=True)
class Detection:
    kind: Noticed
    t: float
    phrase: str


class Contender(Protocol):
    name: str

    def hear(self, mic: Samples, played: Samples, safe_words: Sequence[str]) -> Iterator[Detection]: ...


def run(
    spotter: Contender, mic: Samples, played: Samples | None, safe_words: Sequence[str]
) -> tuple[list[Detection], float]:
    """What it reported, and the CPU seconds that it took."""
    mic = mic.astype(np.float32)
    played = np.zeros_like(mic) if played is None else played.astype(np.float32)
    before = time.process_time()
    reports = list(spotter.hear(mic, played, safe_words))
    return reports, time.process_time() - before


def _report(t: float, phrase: str) -> Detection:
    return Detection(Noticed.WAKE if phrase == WAKE_WORD else Noticed.SAFE_WORD, t, phrase)


class OwnSpotter:
    def __init__(self, model_folder: Path, sensitivity: str) -> None:
        self.name = f"ours ({sensitivity})"
        self._model = load_model(model_folder)
        self._sensitivity = sensitivity

    def hear(self, mic: Samples, played: Samples, safe_words: Sequence[str]) -> Iterator[Detection]:
        sentry = Sentry(self._model, safe_words, WAKE_WORD, self._sensitivity)
        spots = []
        for start in range(0, len(mic) - BLOCK + 1, BLOCK):
            spots += sentry.feed(mic[start : start + BLOCK], played[start : start + BLOCK])[1]
        for spot in spots + sentry.finish():
            yield Detection(spot.kind, spot.t, spot.phrase)


class PlainGrammar:
    """Vosk with its stock settings, and a grammar of the phrases and [unk]."""

    name = "plain Vosk grammar"

    def __init__(self, model_folder: Path) -> None:
        vosk.SetLogLevel(-1)
        self._model = vosk.Model(str(model_folder))

    def hear(self, mic: Samples, played: Samples, safe_words: Sequence[str]) -> Iterator[Detection]:
        phrases = [*safe_words, WAKE_WORD]
        recogniser = vosk.KaldiRecognizer(self._model, RATE, json.dumps([*phrases, "[unk]"]))
        reported = dict.fromkeys(phrases, 0)
        for start in range(0, len(mic), PEER_BLOCK):
            ended = recogniser.AcceptWaveform(to_pcm(mic[start : start + PEER_BLOCK]))
            guess = json.loads(recogniser.Result() if ended else recogniser.PartialResult())
            text = guess.get("partial") or guess.get("text") or ""
            for phrase in phrases:
                if text.count(phrase) > reported[phrase]:
                    reported[phrase] = text.count(phrase)
                    yield _report((start + PEER_BLOCK) / RATE, phrase)
            if ended:
                reported = dict.fromkeys(phrases, 0)


class Sphinx:
    name = "PocketSphinx keyword search"

    def __init__(self, threshold: float) -> None:
        import pocketsphinx

        self._decoder = pocketsphinx.Decoder(lm=None, loglevel="FATAL")
        self._threshold = threshold

    def hear(self, mic: Samples, played: Samples, safe_words: Sequence[str]) -> Iterator[Detection]:
        decoder = self._decoder
        with tempfile.TemporaryDirectory() as folder:
            listing = Path(folder, "phrases")
            listing.write_text("".join(f"{each} /{self._threshold}/\n" for each in [*safe_words, WAKE_WORD]))
            decoder.add_kws("phrases", str(listing))
        decoder.activate_search("phrases")
        decoder.start_utt()
        for start in range(0, len(mic), PEER_BLOCK):
            decoder.process_raw(to_pcm(mic[start : start + PEER_BLOCK]))
            if decoder.hyp() is not None:
                for phrase in {segment.word.strip() for segment in decoder.seg()}:
                    yield _report((start + PEER_BLOCK) / RATE, phrase)
                decoder.end_utt()
                decoder.start_utt()
        decoder.end_utt()

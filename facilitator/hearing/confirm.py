"""The second stage: hears a short stretch again, against a large vocabulary, and weighs the evidence."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from facilitator.core.sound import RATE, to_pcm
from facilitator.hearing.model import Model, word_shares
from facilitator.hearing.tape import Tape
from facilitator.hearing.watchword import Watchword

FLATTENING = 0.6  # between equal weights (0) and English as it is spoken (1)
WATCHWORD_SHARE = 1 / 300
READINGS = 40
BEYOND_DOUBT = 9.0  # the margin when every reading holds the phrase


@dataclass(frozen=True)
class Evidence:
    margin: float  # log odds of the best reading with the phrase against the best without
    start: int
    end: int
    opens: bool  # no word came before it


class Confirmer:
    def __init__(self, model: Model, watchwords: Sequence[Watchword]) -> None:
        shares = word_shares()
        rarest = min(shares.values())
        grammar = ["[unk]"]
        for word, share in shares.items():
            grammar += [word] * round((share / rarest) ** FLATTENING)
        repeats = round(len(grammar) * WATCHWORD_SHARE)
        for watchword in watchwords:
            grammar += watchword.grammar(repeats)
        self._recogniser = model.recogniser(grammar)
        self._recogniser.SetMaxAlternatives(READINGS)
        self._recogniser.SetWords(True)
        self._stretch: tuple[Tape, int] | None = None
        self._heard = 0
        self._clock = 0  # Vosk times words from the first sample that it was ever given

    def glimpses(self, watchword: Watchword, tape: Tape, start: int) -> bool:
        """Whether the best guess so far holds the phrase. The work done is kept for `weigh`."""
        self._hear(tape, start, tape.end)
        return watchword.count_in(json.loads(self._recogniser.PartialResult()).get("partial", "")) > 0

    def weigh(self, watchword: Watchword, tape: Tape, start: int, end: int) -> Evidence | None:
        """None if no likely reading holds the phrase."""
        self._hear(tape, start, end)
        origin = self._heard - self._clock
        found: tuple[dict[str, Any], slice] | None = None
        best_without = None
        for reading in self._readings():
            places = list(watchword.places_in([word["word"] for word in reading.get("result", [])]))
            if places and not found:
                found = reading, places[-1]
            elif not places and best_without is None:
                best_without = reading["confidence"]
        if not found:
            return None
        reading, place = found
        words = reading["result"][place]
        return Evidence(
            margin=BEYOND_DOUBT if best_without is None else reading["confidence"] - best_without,
            start=origin + round(words[0]["start"] * RATE),
            end=origin + round(words[-1]["end"] * RATE),
            opens=place.start == 0,
        )

    def _hear(self, tape: Tape, start: int, end: int) -> None:
        if self._stretch != (tape, start):
            if self._stretch:
                self._readings()
            self._stretch, self._heard = (tape, start), start
        if end > self._heard:
            self._recogniser.AcceptWaveform(to_pcm(tape.between(self._heard, end)))
            self._clock += end - self._heard
            self._heard = end

    def _readings(self) -> list[dict[str, Any]]:
        """Best first. This also makes the recogniser forget the voice, which may not be the next one's."""
        self._stretch = None
        return list(json.loads(self._recogniser.FinalResult()).get("alternatives", []))

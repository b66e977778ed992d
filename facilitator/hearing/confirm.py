"""The second stage: hears a short stretch again, against a large vocabulary, and weighs the evidence."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from facilitator.core.sound import RATE, to_pcm
from facilitator.hearing.tape import Tape
from facilitator.hearing.vosk.model import Model, word_shares
from facilitator.hearing.watchword import RIVALS, Watchword

FLATTENING = 0.6  # between equal weights (0) and English as it is spoken (1)
WATCHWORD_SHARE = 1 / 300
RIVAL_ODDS = 8
READINGS = 40
BEYOND_DOUBT = 9.0  # the margin when every reading holds the phrase
BORROWED = 3.0  # log odds that "laws the game" owes to the phrase's own weight in the grammar


@dataclass(frozen=True)
class Evidence:
    margin: float  # log odds of the best reading with the phrase against the best without
    start: int
    end: int
    opens: bool  # no word came before it


class Confirmer:
    def __init__(self, model: Model, watchwords: Sequence[Watchword]) -> None:
        self._watchwords = watchwords
        shares = word_shares()
        rarest = min(shares.values())
        grammar = ["[unk]"]
        for word, share in shares.items():
            grammar += [word] * round((share / rarest) ** FLATTENING)
        repeats = round(len(grammar) * WATCHWORD_SHARE)
        for watchword in watchwords:
            grammar += watchword.grammar(repeats * watchword.handicap)
            grammar += RIVALS.get(watchword.phrase, ()) * (repeats // RIVAL_ODDS)
        self._recogniser = model.recogniser(grammar)
        self._recogniser.SetMaxAlternatives(READINGS)
        self._recogniser.SetWords(True)
        self._stretch: tuple[Tape, int] | None = None
        self._heard = 0
        self._clock = 0  # Vosk times words from the first sample that it was ever given

    def glimpses(self, watchword: Watchword, tape: Tape, start: int) -> bool:
        """Whether the best guess so far holds the phrase. The work done is kept for `weigh`."""
        self._hear(tape, start)
        return watchword.count_in(json.loads(self._recogniser.PartialResult()).get("partial", "")) > 0

    def weigh(self, tape: Tape, start: int) -> dict[Watchword, Evidence]:
        """The evidence since `start` for each watchword that some likely reading holds."""
        self._hear(tape, start)
        origin = self._heard - self._clock
        readings = self._readings()
        found = {watchword: _evidence(watchword, readings, origin) for watchword in self._watchwords}
        return {watchword: evidence for watchword, evidence in found.items() if evidence}

    def _hear(self, tape: Tape, start: int) -> None:
        if self._stretch != (tape, start):
            if self._stretch:
                self._readings()
            self._stretch, self._heard = (tape, start), start
        if tape.end > self._heard:
            self._recogniser.AcceptWaveform(to_pcm(tape.between(self._heard, tape.end)))
            self._clock += tape.end - self._heard
            self._heard = tape.end

    def _readings(self) -> list[dict[str, Any]]:
        """Best first. This also makes the recogniser forget the voice, which may not be the next one's."""
        self._stretch = None
        return list(json.loads(self._recogniser.FinalResult()).get("alternatives", []))


def _evidence(watchword: Watchword, readings: list[dict[str, Any]], origin: int) -> Evidence | None:
    holding = [reading for reading in readings if watchword.count_in(reading["text"])]
    lacking = [reading for reading in readings if reading not in holding]
    if not holding:
        return None
    words = holding[0]["result"]
    *_, place = watchword.places_in([word["word"] for word in words])
    others = [each["confidence"] - BORROWED * watchword.lends_to(each["text"]) for each in lacking]
    return Evidence(
        margin=holding[0]["confidence"] - max(others) if others else BEYOND_DOUBT,
        start=origin + round(words[place][0]["start"] * RATE),
        end=origin + round(words[place][-1]["end"] * RATE),
        opens=place.start == 0,
    )

"""The sentry and the listener on one clock, following the table's choice of safe words and wake word."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from facilitator.core.sound import BLOCK, RATE, Samples
from facilitator.hearing.listener import Heard, Listener
from facilitator.hearing.open_vocabulary import OpenVocabulary
from facilitator.hearing.sentry import Noticed, Sentry, Spot, best_first_stage, check_watchword
from facilitator.hearing.story.given_names import respelt
from facilitator.hearing.story.transcripts import transcribe
from facilitator.hearing.vosk.model import load_model
from facilitator.store.folders import watchwords_folder
from facilitator.store.models import downloaded, vosk_model
from facilitator.store.settings import Settings


class Ears:
    """`spot` may run on a thread of its own, ahead of the rest."""

    def __init__(self, settings: Settings) -> None:
        self.model = load_model(vosk_model(settings.model))
        self.settings = settings
        self._sentry = self._wanted = self._new_sentry(settings)
        self._transcriber = OpenVocabulary(self.model, downloaded("moonshine"))
        self.listener = Listener(self.model, settings.wake_word, self._transcriber)
        self._spotted = self._followed = 0  # blocks
        self._sentry_began = self._listener_began = 0.0

    @property
    def now(self) -> float:
        return self._followed * BLOCK / RATE

    def retune(self, settings: Settings) -> None:
        """Raises UserError, and changes nothing, for a phrase that the model cannot hear."""
        if (settings.safe_words, settings.wake_word) != (self.settings.safe_words, self.settings.wake_word):
            self._wanted = self._new_sentry(settings)
        if settings.wake_word != self.settings.wake_word:
            self.listener = Listener(self.model, settings.wake_word, self._transcriber)
            self._listener_began = self.now
        self.settings = settings

    def check_phrase(self, phrase: str) -> None:
        """Raises UserError for a safe word or wake word that the model cannot hear."""
        check_watchword(self.model, phrase)

    def transcribe(self, samples: Samples | Iterable[Samples]) -> str:
        """A recording, whole or stretch by stretch. On any thread."""
        return transcribe(self._transcriber, [samples] if isinstance(samples, np.ndarray) else samples)

    def respell(self, samples: Samples, transcript: str) -> str:
        """For a recording of a player's name. On any thread."""
        return respelt(self.model, samples, transcript)

    def spot(self, mic: Samples, played: Samples) -> tuple[Samples, list[Spot]]:
        dropped = []
        if self._wanted is not self._sentry:
            self._sentry, self._sentry_began = self._wanted, self._spotted * BLOCK / RATE
            dropped = [Spot(Noticed.CLEARED, 0.0, "", 0.0, 0.0)]
        self._spotted += 1
        clean, spots = self._sentry.feed(mic, played)
        return clean, _shifted([*dropped, *spots], self._sentry_began)

    def last_spots(self) -> list[Spot]:
        return _shifted(self._sentry.finish(), self._sentry_began)

    def follow(self, clean: Samples, spots: Sequence[Spot], speaking: bool) -> list[Heard]:
        self._followed += 1
        return self.listener.feed(clean, _shifted(spots, -self._listener_began), speaking)

    def request_holding(self, phrase: str) -> str:
        """The command that a safe word came at the end of, as in "facilitator, test the safe word"."""
        return self.listener.request_holding(phrase)

    def _new_sentry(self, settings: Settings) -> Sentry:
        for phrase in (*settings.safe_words, settings.wake_word):
            check_watchword(self.model, phrase)
        first_stage = partial(best_first_stage, own=watchwords_folder())
        return Sentry(self.model, settings.safe_words, settings.wake_word, settings.sensitivity, first_stage)


def _shifted(spots: Sequence[Spot], by: float) -> list[Spot]:
    return [replace(spot, t=spot.t + by, start=spot.start + by, end=spot.end + by) for spot in spots]

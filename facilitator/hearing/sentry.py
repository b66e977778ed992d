"""The always-on hearing: microphone and loudspeaker in; clean sound, safe words and wake words out."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from facilitator.core.sound import BLOCK, RATE, Samples
from facilitator.hearing.echo.canceller import EchoCanceller
from facilitator.hearing.recognition import SpeechModel
from facilitator.hearing.spotting.first_stage import NewFirstStage, best_first_stage
from facilitator.hearing.spotting.spot import Noticed, Spot
from facilitator.hearing.spotting.spotter import Spotter
from facilitator.hearing.spotting.verdicts import THRESHOLDS
from facilitator.hearing.spotting.watchword import check_watchword

__all__ = ["SENSITIVITIES", "Noticed", "Sentry", "Spot", "best_first_stage", "check_watchword"]

SENSITIVITIES = tuple(THRESHOLDS)
STEP = 3 * BLOCK  # the recogniser has news only every 180 ms, and each question costs time
FLUSH_BLOCKS = 75  # enough for a phrase that ends with the recording to be suspected and settled


class Sentry:
    """Runs on the sound's own clock, so a recording and a live microphone give the same result."""

    def __init__(
        self,
        model: SpeechModel,
        safe_words: Sequence[str],
        wake_word: str,
        sensitivity: str = "normal",
        first_stage: NewFirstStage = best_first_stage,
    ) -> None:
        self._echo = EchoCanceller()
        self._spotter = Spotter(model, safe_words, wake_word, sensitivity, self._echo, first_stage)

    def feed(self, mic: Samples, played: Samples) -> tuple[Samples, list[Spot]]:
        """Takes one block from the microphone and the block sent to the loudspeaker meanwhile."""
        cleaned = self._echo.cancel(_sound(mic), _sound(played))
        return cleaned, [] if self._echo.left.end % STEP else self._spotter.catch_up()

    def finish(self) -> list[Spot]:
        """Settles whatever was being said when the recording ended."""
        end = self._echo.left.end / RATE
        quiet = np.zeros(BLOCK, dtype=np.float32)
        spots = [spot for _ in range(FLUSH_BLOCKS) for spot in self.feed(quiet, quiet)[1]]
        return [replace(spot, t=end, start=min(spot.start, end), end=min(spot.end, end)) for spot in spots]


def _sound(block: Samples) -> Samples:
    """One wild sample from a driver or a file would poison the echo filter for good."""
    if np.abs(block).max() <= 1:
        return block
    return np.nan_to_num(block).clip(-1, 1)

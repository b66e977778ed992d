"""A rough transcript of a recording, for screens and the journal."""

from collections.abc import Iterator

import numpy as np

from facilitator.core.sound import RATE, Samples
from facilitator.hearing.recognition import OTHER_SPEECH, SpeechModel

# With an open vocabulary a recogniser grows with every second that it hears, so each hears only a little.
LONGEST_PIECE = 8 * RATE
SHORTEST_PIECE = 4 * RATE
_HOP = RATE // 50
_GAP_HOPS = 8
_STEP = RATE // 4


def transcribe(model: SpeechModel, samples: Samples) -> str:
    return " ".join(word for piece in _pieces(samples) for word in _words(model, piece))


def _pieces(samples: Samples) -> Iterator[Samples]:
    """Cut where it is quietest, which is between words."""
    while len(samples) > LONGEST_PIECE:
        power = (samples[SHORTEST_PIECE:LONGEST_PIECE].reshape(-1, _HOP) ** 2).mean(axis=1)
        quietest = int(np.convolve(power, np.ones(_GAP_HOPS), mode="valid").argmin())
        cut = SHORTEST_PIECE + (quietest + _GAP_HOPS // 2) * _HOP
        yield samples[:cut]
        samples = samples[cut:]
    if len(samples):
        yield samples


def _words(model: SpeechModel, piece: Samples) -> list[str]:
    recogniser = model.recogniser(None)
    for start in range(0, len(piece), _STEP):
        recogniser.hear(piece[start : start + _STEP])
    words = recogniser.finish().split()
    return [word for word in words if word != OTHER_SPEECH]

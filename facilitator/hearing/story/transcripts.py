"""A transcript of a recording, for screens and the journal."""

import re
from collections.abc import Iterable, Iterator

import numpy as np

from facilitator.core.sound import RATE, Samples
from facilitator.hearing.recognition import Transcriber
from facilitator.hearing.voice_detector import FRAME, VoiceDetector

# A transcriber grows with every second that it hears, so each time it hears only a little.
LONGEST_PIECE = 14 * RATE
SHORTEST_PIECE = 7 * RATE
_HOP = RATE // 50
_GAP_HOPS = 12
_LEAST_VOICED = 3  # frames
_MARGIN = RATE // 4
_SENTENCE_START = re.compile(r"(?<=\w\w[.?!] )[a-z]")  # Moonshine often misses its capital at a new voice


def transcribe(transcriber: Transcriber, stretches: Iterable[Samples]) -> str:
    """`stretches` are one recording, in order. No more than one is held at a time."""
    detector = VoiceDetector()
    speech = (_trimmed(piece, detector) for piece in _pieces(stretches))
    written = " ".join(text for piece in speech if len(piece) and (text := transcriber.write(piece).text))
    return _SENTENCE_START.sub(lambda letter: letter[0].upper(), written)


def _pieces(stretches: Iterable[Samples]) -> Iterator[Samples]:
    """Cut where it is quietest, which is between words and most often between sentences."""
    samples = np.zeros(0, np.float32)
    for stretch in stretches:
        samples = np.concatenate([samples, stretch])
        while len(samples) > LONGEST_PIECE:
            power = (samples[SHORTEST_PIECE:LONGEST_PIECE].reshape(-1, _HOP) ** 2).mean(axis=1)
            quietest = int(np.convolve(power, np.ones(_GAP_HOPS), mode="valid").argmin())
            cut = SHORTEST_PIECE + (quietest + _GAP_HOPS // 2) * _HOP
            yield samples[:cut]
            samples = samples[cut:]
    yield samples


def _trimmed(piece: Samples, detector: VoiceDetector) -> Samples:
    """Given silence or noise, Moonshine makes words up."""
    detector.reset()
    starts = range(0, len(piece) - FRAME + 1, FRAME)
    voiced = [at for at in starts if detector.chance(piece[at : at + FRAME]) > 0.4]
    if len(voiced) < _LEAST_VOICED:
        return piece[:0]
    return piece[max(voiced[0] - _MARGIN, 0) : voiced[-1] + FRAME + _MARGIN]

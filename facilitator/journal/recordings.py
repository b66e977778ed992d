"""A saved recording, small enough to embed, in a form that any browser plays."""

import io
from collections.abc import Iterator

import numpy as np

from facilitator.core.sound import RATE, Samples, from_pcm
from facilitator.store.sound import pieces, unpack

_PEAK = 0.8
_MOST_GAIN = 10.0
_GLIDE = RATE // 20
_MP3 = {"format": "MP3", "compression_level": 0.8}


def levelled(sound: bytes) -> Iterator[Samples]:
    """A piece at a time. Some players sit far from the microphone, so the gain glides from piece to piece."""
    before = None
    for piece in pieces(sound):
        samples = from_pcm(unpack(piece))
        gain = _PEAK / max(float(np.abs(samples).max(initial=0)), _PEAK / _MOST_GAIN)
        samples *= gain
        start = samples[:_GLIDE]
        start *= np.linspace((before or gain) / gain, 1, len(start), dtype=np.float32)
        start.clip(-1, 1, out=start)
        before = gain
        yield samples


def playable(sound: bytes) -> tuple[str, bytes]:
    """The media type and the file: MP3, where the sound library can write it."""
    import soundfile

    mp3 = "MP3" in soundfile.available_formats()
    file = io.BytesIO()
    with soundfile.SoundFile(file, "w", RATE, 1, **(_MP3 if mp3 else {"format": "WAV"})) as encoder:
        for samples in levelled(sound):
            encoder.write(samples)
    return "audio/mpeg" if mp3 else "audio/wav", file.getvalue()

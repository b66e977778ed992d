"""A saved recording, small enough to embed, in a form that any browser plays."""

import io

import numpy as np

from facilitator.core.sound import RATE, Samples, from_pcm

_PEAK = 0.8
_MOST_GAIN = 10.0


def levelled(pcm: bytes) -> Samples:
    """Some players sit far from the microphone."""
    samples = from_pcm(pcm)
    samples *= _PEAK / max(float(np.abs(samples).max()), _PEAK / _MOST_GAIN)
    return samples


def playable(pcm: bytes) -> tuple[str, bytes]:
    """The media type and the file: MP3, where the sound library can write it."""
    import soundfile

    mp3 = "MP3" in soundfile.available_formats()
    file = io.BytesIO()
    soundfile.write(file, levelled(pcm), RATE, format="MP3" if mp3 else "WAV")
    return "audio/mpeg" if mp3 else "audio/wav", file.getvalue()

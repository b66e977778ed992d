"""A saved recording, small enough to embed, in a form that any browser plays."""

import io

import numpy as np
import soundfile

from facilitator.core.sound import RATE, from_pcm

_PEAK = 0.8
_MOST_GAIN = 10.0


def playable(pcm: bytes) -> tuple[str, bytes]:
    """The media type and the file: MP3, where the sound library can write it."""
    samples = from_pcm(pcm)
    # Some players sit far from the microphone.
    samples *= _PEAK / max(float(np.abs(samples).max()), _PEAK / _MOST_GAIN)
    mp3 = "MP3" in soundfile.available_formats()
    file = io.BytesIO()
    soundfile.write(file, samples, RATE, format="MP3" if mp3 else "WAV")
    return "audio/mpeg" if mp3 else "audio/wav", file.getvalue()

"""A saved recording, in a form that any browser plays."""

import io

import soundfile

from facilitator.core.sound import RATE, from_pcm
from facilitator.voice.levels import evened


def playable(pcm: bytes, *, small: bool) -> tuple[str, bytes]:
    """The media type, and the file. `small` is MP3, where the sound library can write it."""
    samples = from_pcm(pcm)
    level = evened(samples)
    mp3 = small and "MP3" in soundfile.available_formats()
    file = io.BytesIO()
    soundfile.write(file, level if len(level) else samples, RATE, format="MP3" if mp3 else "WAV")
    return "audio/mpeg" if mp3 else "audio/wav", file.getvalue()

"""Synthetic players. Each sentence is rendered once, and kept in the system's temporary folder."""

import functools
import hashlib
import os
import subprocess
import tempfile
from pathlib import Path

import numpy as np
import soundfile
import soxr

from facilitator.core.sound import RATE, Samples
from tests.support import needs

FLITE = ("slt", "rms", "awb", "kal16")
VOICES = (*FLITE, "espeak")
SPEECH_LEVEL = 0.05  # -26 dBFS: somebody across a table

_KEPT = Path(tempfile.gettempdir(), "facilitator-test-voices")


@functools.lru_cache(maxsize=256)
def speak(text: str, voice: str = "slt") -> Samples:
    """`text` with no silence at either end, read-only. `voice` is one of VOICES, or a Piper .onnx file."""
    path = _KEPT / f"{hashlib.sha256(f'{voice} {text}'.encode()).hexdigest()[:32]}.wav"
    if not path.exists():
        _KEPT.mkdir(exist_ok=True)
        partial = path.with_suffix(f".{os.getpid()}.wav")
        _render(text, voice, partial)
        partial.replace(path)
    sound, rate = soundfile.read(path, dtype="float32")
    samples = _trimmed_and_levelled(soxr.resample(sound, rate, RATE))
    samples.flags.writeable = False
    return samples


def _render(text: str, voice: str, path: Path) -> None:
    if voice in FLITE:
        subprocess.run([needs.program("flite"), "-voice", voice, "-t", text, "-o", path], check=True)
    elif voice == "espeak":
        command = [needs.program("espeak-ng"), "-v", "en-us", "-s", "150", "-w", path, "--", text]
        subprocess.run(command, check=True)
    else:
        chunks = list(_piper(voice).synthesize(text))
        soundfile.write(path, np.concatenate([c.audio_float_array for c in chunks]), chunks[0].sample_rate)


@functools.cache
def _piper(model: str):
    from piper import PiperVoice

    return PiperVoice.load(model)


def _trimmed_and_levelled(sound: Samples) -> Samples:
    frame = RATE // 100
    power = (sound[: len(sound) // frame * frame].reshape(-1, frame) ** 2).mean(axis=1)
    sounding = np.flatnonzero(power > power.max() / 10_000)
    level = np.sqrt(power[power > power.max() / 100].mean())
    return (sound[sounding[0] * frame : (sounding[-1] + 1) * frame] * SPEECH_LEVEL / level).astype(np.float32)

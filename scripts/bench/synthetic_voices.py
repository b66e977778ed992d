"""Many made-up speakers, for phrases that nobody has recorded."""

import functools
import shutil
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import soundfile
import soxr

from facilitator.core.sound import RATE, Samples

FLITE = ("slt", "rms", "awb", "kal16")
ESPEAK = ("en-us", "en-us+f3", "en-gb", "en-gb-x-rp+m3")
# Pace stretches the speech. Size plays it back faster, as if from a smaller throat.
PACES_AND_SIZES = ((1.0, 1.0), (0.85, 0.94), (1.15, 1.07), (0.95, 1.12), (1.05, 0.9), (0.8, 1.03))


@dataclass(frozen=True)
class SyntheticVoice:
    engine: str
    voice: str
    pace: float = 1.0
    size: float = 1.0

    def say(self, text: str) -> Samples:
        samples, rate = self._piper(text) if self.engine == "piper" else self._program(text)
        return np.asarray(soxr.resample(samples, rate * self.size, RATE), dtype=np.float32)

    def _program(self, text: str) -> tuple[Samples, int]:
        with tempfile.TemporaryDirectory() as folder:
            script, sound = Path(folder, "script.txt"), Path(folder, "sound.wav")
            script.write_text(text, encoding="utf-8")
            if self.engine == "flite":
                options = ["-voice", self.voice, "--setf", f"duration_stretch={self.pace}", "-o", str(sound)]
            else:
                options = ["-v", self.voice, "-s", str(round(165 / self.pace)), "-w", str(sound)]
            subprocess.run([self.engine, *options, "-f", str(script)], check=True)
            samples, rate = soundfile.read(sound, dtype="float32")
        return samples, rate

    def _piper(self, text: str) -> tuple[Samples, int]:
        from piper import SynthesisConfig

        chunks = list(_piper_voice(self.voice).synthesize(text, SynthesisConfig(length_scale=self.pace)))
        return np.concatenate([chunk.audio_float_array for chunk in chunks]), chunks[0].sample_rate


@functools.lru_cache(maxsize=1)
def _piper_voice(path: str) -> Any:
    from piper import PiperVoice

    return PiperVoice.load(path)


def synthetic_voices(piper_folder: Path | None) -> list[SyntheticVoice]:
    """Every installed voice, at several paces and sizes."""
    found = []
    if shutil.which("flite"):
        found += [SyntheticVoice("flite", voice, *manner) for voice in FLITE for manner in PACES_AND_SIZES]
    if shutil.which("espeak-ng"):
        found += [
            SyntheticVoice("espeak-ng", voice, *manner) for voice in ESPEAK for manner in PACES_AND_SIZES[:2]
        ]
    for path in sorted(piper_folder.glob("*.onnx")) if piper_folder else []:
        found += [SyntheticVoice("piper", str(path), *manner) for manner in PACES_AND_SIZES]
    return found

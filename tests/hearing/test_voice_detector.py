import numpy as np
import soundfile
import soxr

from facilitator.core.sound import RATE
from facilitator.hearing import voice_detector
from facilitator.hearing.voice_detector import FRAME, VoiceDetector
from tests.support import needs


def real_frames():
    for path in sorted(needs.shared("speech", "commands").glob("*.opus"))[:3]:
        samples = soxr.resample(*soundfile.read(path, dtype="float32"), RATE)
        yield from samples[: len(samples) // FRAME * FRAME].reshape(-1, FRAME)


def test_it_judges_real_speech_as_the_packages_own_runtime_does(monkeypatch):
    monkeypatch.setenv("OMP_THREAD_LIMIT", "1")
    ours = VoiceDetector()
    monkeypatch.setattr(voice_detector, "weights_file", lambda: None)  # as on an Intel Mac
    theirs = VoiceDetector()
    chances = np.array([(ours.chance(frame), theirs.chance(frame)) for frame in real_frames()])
    assert chances.min() < 0.05 and chances.max() > 0.95
    assert np.abs(chances[:, 0] - chances[:, 1]).max() < 0.02

from itertools import combinations

import numpy as np
import pytest
from scipy.signal import correlate

from facilitator.core.sound import RATE
from facilitator.core.tones import Tone
from facilitator.voice.tones import tone


@pytest.mark.parametrize("which", Tone)
def test_a_tone_is_short_and_gentle_with_no_click(which):
    samples = tone(which)
    assert samples.dtype == np.float32
    assert 0.05 <= len(samples) / RATE <= 0.5
    assert 0.1 < np.abs(samples).max() < 0.35
    assert np.abs(samples[[0, -1]]).max() < 0.001


@pytest.mark.parametrize(("one", "other"), list(combinations(Tone, 2)))
def test_no_two_tones_are_alike(one, other):
    a, b = tone(one), tone(other)
    assert np.abs(correlate(a, b)).max() / np.linalg.norm(a) / np.linalg.norm(b) < 0.6

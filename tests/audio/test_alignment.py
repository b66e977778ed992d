"""Two devices on simulated clocks, whose callbacks come late by chance."""

import numpy as np
import pytest

from facilitator.audio.alignment import Alignment
from facilitator.core.sound import RATE

STEP = RATE  # only each second's most punctual callback, to get through hours quickly
BUFFERED = 0.06


def lags(seconds, ppm=0, underrun_at=None, underrun=0.0):
    """For each step, how many seconds after the paired sound its echo comes."""
    chance = np.random.default_rng(0)
    alignment = Alignment()
    speaker_rate = RATE * (1 + ppm * 1e-6)
    nothing = np.zeros(1, dtype=np.float32)
    handed, delay, found = 0, 0.0, []
    for heard in range(STEP, seconds * RATE, STEP):
        now = 0.5 + heard / RATE
        if underrun_at and now > underrun_at:
            delay = underrun
        while delay + handed / speaker_rate < now + 1:
            alignment.played(nothing, handed, delay + handed / speaker_rate + chance.exponential(0.001))
            handed += STEP
        beat = 0.012 * (now % 5) / 5
        alignment.heard(heard, now + beat + chance.exponential(0.001))
        alignment.skip(STEP - 1)
        alignment.take(1)
        found.append(delay + (heard + alignment._offset) / speaker_rate + BUFFERED - now)
    return np.array(found[2:])


@pytest.mark.parametrize("ppm", [80, -80])
def test_the_echo_stays_a_steady_time_behind_for_three_hours(ppm):
    found = lags(3 * 3600, ppm)
    assert found.min() > 0.03
    assert np.ptp(found) < 0.02
    assert np.abs(np.diff(found)).max() < 81e-6  # never a jump: only the drift itself, until it is measured


def test_devices_on_one_clock_are_left_alone():
    assert np.ptp(lags(600)) < 1e-9


def test_a_small_break_is_not_taken_for_drift():
    assert np.ptp(lags(400, underrun_at=200, underrun=0.015)[-180:]) < 1e-9


def test_a_long_break_is_made_good_within_seconds():
    found = lags(70, underrun_at=60, underrun=0.4)
    assert found.max() > 0.4
    assert abs(found[-5] - found[0]) < 0.02


def test_stretched_sound_is_smooth():
    alignment = Alignment()
    alignment.played(np.sin(np.arange(RATE, dtype=np.float64)).astype(np.float32), 0, at=0)
    alignment.heard(0, at=100 / RATE)
    alignment._drift = 300e-6
    stretched = np.concatenate([alignment.take(320) for _ in range(40)])
    assert np.abs(stretched - np.sin(100 + np.arange(len(stretched)) * 1.0003)).max() < 1e-3

"""Two devices on simulated clocks, whose callbacks come late by chance."""

import numpy as np
import pytest

from facilitator.audio.alignment import Alignment
from facilitator.core.sound import RATE

STEP = RATE  # only each second's most punctual callback, to get through hours quickly
BUFFERED = 0.06


def lags(seconds, ppm=0, underrun_at=None, underrun=0.0, speaking=False):
    """For each step, how many seconds after the paired sound its echo comes."""
    chance = np.random.default_rng(0)
    alignment = Alignment()
    speaker_rate = RATE * (1 + ppm * 1e-6)
    sound = np.full(1, speaking, dtype=np.float32)
    handed, delay, found = 0, 0.0, []
    for heard in range(STEP, seconds * RATE, STEP):
        now = 0.5 + heard / RATE
        if underrun_at and now > underrun_at:
            delay = underrun
        while delay + handed / speaker_rate < now + 1:
            alignment.played(sound, handed, delay + handed / speaker_rate + chance.exponential(0.001))
            handed += STEP
        beat = 0.012 * (now % 5) / 5
        alignment.heard(heard, now + beat + chance.exponential(0.001))
        alignment.skip(STEP - 1)
        alignment.take(1)
        found.append(delay + (heard + alignment._offset) / speaker_rate + BUFFERED - now)
    return np.array(found[2:])


@pytest.mark.parametrize("ppm", [80, -80])
def test_the_echo_stays_within_reach_for_three_hours_and_seldom_jumps(ppm):
    found = lags(3 * 3600, ppm)
    assert 0.02 < found.min() < found.max() < 0.1
    assert (np.abs(np.diff(found)) > 81e-6).sum() < 60


def test_a_jump_waits_until_the_box_is_silent():
    assert np.abs(np.diff(lags(300, 80))).max() > 0.01
    assert np.abs(np.diff(lags(300, 80, speaking=True))).max() < 81e-6


def test_devices_on_one_clock_are_left_alone():
    assert np.ptp(lags(600)) < 1e-9


def test_a_long_break_is_made_good_within_seconds():
    found = lags(70, underrun_at=60, underrun=0.4)
    assert found.max() > 0.4
    assert abs(found[-5] - found[0]) < 0.02

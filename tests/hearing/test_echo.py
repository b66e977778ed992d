import numpy as np
import pytest
import soxr
from scipy.signal import fftconvolve

from facilitator.core.sound import BLOCK, RATE, silence
from facilitator.core.tones import Tone
from facilitator.hearing.echo.canceller import EchoCanceller
from facilitator.hearing.echo.delay import DelayTracker
from facilitator.hearing.tape import Tape, power
from facilitator.voice.tones import tone
from tests.support.voices import speak

STORY = (
    "The river rose in the night and took the lower bridge with it. "
    "By morning the ferryman had doubled his price, and nobody in the valley could blame him."
)


def box_voice(seconds):
    return np.resize(speak(STORY, "rms"), seconds * RATE)


def echo(played, delay=0.08, ppm=0, room=1):
    times = np.arange(RATE // 4) / RATE
    ring = np.random.default_rng(room).normal(0, 0.015, len(times)) * 10 ** (-3 * times / 0.3)
    ring[0] = 1
    drifted = soxr.resample(played, RATE, RATE * (1 + ppm / 1e6)) if ppm else played
    late = np.concatenate([silence(delay), drifted, silence(1)])
    return fftconvolve(late, ring)[: len(played)].astype(np.float32)


def cancel(mic, played):
    canceller = EchoCanceller()
    blocks = zip(mic.reshape(-1, BLOCK), played.reshape(-1, BLOCK), strict=True)
    return np.concatenate([canceller.cancel(heard, sent) for heard, sent in blocks])


def decibels_removed(mic, left, seconds=2):
    return 10 * np.log10(power(mic[-seconds * RATE :]) / power(left[-seconds * RATE :]))


@pytest.mark.parametrize(("delay", "ppm"), [(0, 0), (0.03, 0), (0.6, 0), (0.1, 80), (0.1, -150)])
def test_echo_is_removed_at_any_delay_and_drift(delay, ppm):
    played = box_voice(6)
    mic = echo(played, delay, ppm)
    assert decibels_removed(mic, cancel(mic, played)) > 20


@pytest.mark.parametrize(
    "afterwards",
    [lambda played: echo(played, delay=0.3), lambda played: echo(played, room=2) * 3],
    ids=["a dropout", "moved and turned up"],
)
def test_the_filter_recovers_from_a_change(afterwards):
    played = box_voice(9)
    mic = np.concatenate([echo(played)[: 4 * RATE], afterwards(played)[4 * RATE :]])
    assert decibels_removed(mic, cancel(mic, played)) > 20


@pytest.mark.parametrize("jump", [0.013, -0.025, 0.3])
def test_a_dropout_before_the_box_speaks_again_does_not_cost_the_room(jump):
    played = np.concatenate([box_voice(4), silence(2), box_voice(2)])
    mic = np.concatenate([echo(played)[: 5 * RATE], echo(played, 0.08 + jump)[5 * RATE :]])
    person = np.concatenate([silence(6.6), speak("I would rather we did not go down to the harbour.")])
    person = person[: len(mic)]
    canceller = EchoCanceller()
    for heard, sent in zip((mic + person).reshape(-1, BLOCK), played.reshape(-1, BLOCK), strict=True):
        canceller.cancel(heard, sent)
    assert decibels_removed(mic, canceller.left.between(0, len(mic)) - person) > 15


def test_the_room_is_remembered_while_the_clocks_drift_through_a_long_silence():
    played = np.concatenate([box_voice(8), silence(120), box_voice(2)])
    mic = echo(played, ppm=60)
    assert decibels_removed(mic, cancel(mic, played)) > 15


def test_the_first_moment_of_a_tone_after_silence_does_not_move_the_delay():
    for gap in np.arange(0.6, 1.1, 0.02):
        played = np.concatenate([box_voice(2), silence(gap), tone(Tone.PAUSED)])
        mic, heard, sent, tracker = np.pad(played, (1790, 0)), Tape(2), Tape(2), DelayTracker()
        for start in range(0, len(played) - BLOCK, BLOCK):
            heard.append(mic[start : start + BLOCK])
            sent.append(played[start : start + BLOCK])
            if start % (RATE // 2) == 0:
                tracker.measure(heard, sent)
                assert not tracker.found or tracker.at(start) == pytest.approx(1790, abs=2)
        assert tracker.found


def test_a_person_talking_over_the_box_is_left_whole():
    played = box_voice(8)
    person = np.resize(speak("I would rather we did not go down to the harbour tonight."), len(played))
    left = cancel(2 * echo(played) + person, played)
    assert decibels_removed(person, left - person) > 10


def test_with_headphones_the_microphone_passes_untouched():
    played = box_voice(4)
    person = np.resize(speak("I would rather we did not go down to the harbour tonight."), len(played))
    assert np.array_equal(cancel(person, played), person)


def test_a_tape_holds_the_recent_past_and_silence_around_it():
    tape = Tape(0.1)
    stream = np.arange(1, 50 * BLOCK + 1, dtype=np.float32)
    for block in stream.reshape(-1, BLOCK):
        tape.append(block)
        held = stream[: tape.end][-1600:]
        expected = np.pad(held, (2000 - len(held), 10))
        assert np.array_equal(tape.between(tape.end - 2000, tape.end + 10), expected)

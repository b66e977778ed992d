import threading
import time

import numpy as np
import pytest

from facilitator.core.errors import UserError
from facilitator.core.sound import BLOCK, RATE, silence
from facilitator.voice.playback import Mark, Playback, Sound, Words


def steady(seconds, level=0.5):
    return np.full(round(seconds * RATE), level, dtype=np.float32)


def rising(seconds):
    """Each sample says where it is."""
    return np.linspace(0.1, 0.6, round(seconds * RATE), dtype=np.float32)


def a_second_each(_text, _private):
    return steady(1)


def playing(*items, render=a_second_each, threaded=False):
    playback = Playback(render, threaded)
    for item in items:
        playback.add(item)
    return playback


def drain(playback, count=BLOCK):
    blocks = []
    while playback.busy:
        blocks.append(playback.pull(count))
        assert len(blocks[-1]) == count
    return np.trim_zeros(np.concatenate(blocks), "b")


def test_sentences_are_rendered_one_by_one_with_a_gap_between():
    asked = []

    def render(text, private):
        asked.append((text, private))
        return steady(1)

    heard = drain(playing(Words("Ana."), Words("The mill burns. Who saw?", private=True), render=render))
    assert asked == [("Ana.", False), ("The mill burns.", True), ("Who saw?", True)]
    assert np.array_equal(heard, np.concatenate([steady(1), silence(0.35)] * 2 + [steady(1)]))


def test_sounds_follow_one_another_exactly():
    heard = drain(playing(Sound(silence(0.25)), Sound(steady(0.1)), Sound(silence(0)), Sound(rising(0.1))))
    assert np.array_equal(heard, np.concatenate([silence(0.25), steady(0.1), rising(0.1)]))


@pytest.mark.parametrize("count", [77, RATE, 10 * RATE])
def test_the_size_of_a_pull_does_not_change_the_sound(count):
    items = Words("One. Two,"), Mark(1), Sound(rising(0.3)), Words("three")
    assert np.array_equal(drain(playing(*items), count), drain(playing(*items)))


def test_a_mark_is_reached_with_the_last_sample_before_it_and_only_once():
    playback = playing(Mark("start"), Words("Who saw?"), Mark("asked"))
    playback.pull(RATE - 1)
    assert playback.reached() == ["start"]
    playback.pull(1)
    assert playback.reached() == ["asked"]
    assert playback.reached() == []
    assert not playback.busy


def test_a_line_after_a_silence_starts_at_once():
    playback = playing(Words("One."))
    playback.pull(2 * RATE)
    playback.add(Words("Two."))
    assert playback.pull(BLOCK).all()


def test_a_hush_fades_in_five_milliseconds_and_holds_everything():
    playback = playing(Words("One."), Mark("done"))
    playback.pull(BLOCK)
    playback.hush()
    heard = playback.pull(5 * RATE)
    assert heard[0] == 0.5
    assert np.abs(np.diff(heard)).max() < 0.01
    assert not heard[80:].any()
    assert playback.busy
    assert playback.reached() == []


def test_carrying_on_goes_back_to_the_last_breath():
    phrase = rising(2)
    playback = playing(Sound(np.concatenate([steady(3), silence(0.2), phrase])))
    playback.pull(4 * RATE)
    playback.hush()
    playback.pull(BLOCK)
    playback.carry_on()
    assert np.array_equal(np.trim_zeros(drain(playback)), phrase)


@pytest.mark.parametrize(("cut", "least", "most"), [(1.5, 1.5, 1.5), (8, 0.8, 2.5)])
def test_with_no_breath_to_go_back_to_a_whole_word_is_still_repeated(cut, least, most):
    playback = playing(Sound(rising(10)))
    playback.pull(round(cut * RATE))
    playback.hush()
    playback.pull(BLOCK)
    playback.carry_on()
    assert least <= len(drain(playback)) / RATE - (10 - cut) <= most


def test_a_line_that_keeps_setting_off_the_hush_still_ends():
    line = rising(2)
    playback = playing(Sound(line))
    hushes = 0
    while playback.busy and hushes < 10:
        if line[RATE] in playback.pull(BLOCK):
            hushes += 1
            playback.hush()
            playback.pull(BLOCK)
            playback.carry_on()
    assert hushes == 2


def test_a_cut_drops_everything_and_ends_a_hush():
    playback = playing(Words("One. Two."), Mark("never"))
    playback.pull(BLOCK)
    playback.hush()
    playback.cut()
    playback.add(Sound(rising(0.1)))
    assert np.array_equal(drain(playback)[80:], rising(0.1))
    assert playback.reached() == []


def test_volume_scales_quiet_sound_and_never_clips_loud():
    ramp = np.linspace(-1, 1, 1001, dtype=np.float32)
    playback = playing(Sound(ramp))
    playback.volume = 4
    heard = playback.pull(len(ramp))
    assert np.allclose(heard[450:550], 4 * ramp[450:550])
    assert np.abs(heard).max() < 1
    assert (np.diff(heard) > 0).all()


@pytest.mark.parametrize("threaded", [False, True])
def test_a_voice_that_fails_is_reported_once_and_does_not_hold_up_the_game(threaded, caplog):
    def render(_text, _private):
        raise UserError("The box has no voice.")

    playback = playing(Words("One. Two."), Mark("done"), render=render, threaded=threaded)
    assert len(drain(playback)) == 0
    assert playback.reached() == ["done"]
    assert caplog.messages == ["The box has no voice."]
    playback.close()


def test_a_slow_voice_never_blocks_the_loudspeaker_and_a_cut_line_is_never_heard():
    started, finish = threading.Event(), threading.Event()

    def render(text, _private):
        started.set()
        assert finish.wait(30)
        return steady(0.1, 0.5 if text == "Old." else 0.25)

    playback = playing(Words("Old."), render=render, threaded=True)
    assert started.wait(30)
    assert not playback.pull(BLOCK).any()
    assert playback.busy
    playback.cut()
    playback.add(Words("New."))
    finish.set()
    assert np.array_equal(np.trim_zeros(drain(playback)), steady(0.1, 0.25))
    playback.close()


def test_a_long_reading_is_rendered_only_a_little_ahead():
    asked = []
    playback = playing(
        Words("On. " * 500), render=lambda *line: asked.append(line) or steady(1), threaded=True
    )
    while len(asked) < 2:
        time.sleep(0.01)
    time.sleep(0.1)
    assert len(asked) <= 12
    playback.close()

"""Real PortAudio, on the virtual card."""

import time

import numpy as np
import pytest
from scipy.signal import correlate

from facilitator.audio.sound_card import SoundCard
from facilitator.core.sound import BLOCK, RATE
from facilitator.voice.playback import Playback, Sound
from tests.support.card import VirtualCard

pytestmark = pytest.mark.realtime


@pytest.fixture
def playback():
    return Playback(render=None, threaded=False)


@pytest.fixture
def connect(playback, monkeypatch):
    made = []

    def connect(**options):
        virtual = VirtualCard(**options)
        virtual.use_here(monkeypatch)
        card = SoundCard(playback.pull)
        made.append((virtual, card))
        card.open()
        return virtual, card

    yield connect
    for virtual, card in made:
        card.close()
        virtual.close()


def noise(seconds):
    return np.random.default_rng(0).uniform(-0.3, 0.3, round(seconds * RATE)).astype(np.float32)


def listen(card, seconds):
    heard, played = zip(*(card.read(5) for _ in range(round(seconds * RATE / BLOCK))), strict=True)
    return np.concatenate(heard), np.concatenate(played)


def stalls(card):
    deadline = time.monotonic() + 10
    while card.read(0.5):
        if time.monotonic() > deadline:
            return False
    return True


def test_what_was_played_comes_whole_and_before_its_echo(connect, playback):
    _, card = connect(echo=True)
    listen(card, 1.5)
    playback.add(Sound(noise(1)))
    heard, played = listen(card, 2.5 + card.backlog)
    assert np.array_equal(np.trim_zeros(played), noise(1))
    assert 0 < (correlate(heard, played).argmax() - len(played) + 1) / RATE < 0.5
    assert card.lost == 0


def test_an_idle_card_gives_zeros_which_are_no_stall_and_then_what_is_said(connect):
    virtual, card = connect(rate=44_100, channels=2)
    listen(card, 0.3)
    assert not card.heard_anything
    virtual.speak(noise(0.5))
    assert card.backlog > 0.3
    heard, played = listen(card, card.backlog + 0.5)
    assert card.heard_anything
    assert np.count_nonzero(heard) > 0.45 * RATE
    assert not played.any()


def test_closing_loses_none_of_the_last_sound(connect, playback):
    virtual, card = connect(rate=RATE)
    with virtual.recording() as tape:
        listen(card, 0.5)
        playback.add(Sound(np.full(RATE // 2, 0.25, dtype=np.float32)))
        while playback.busy:
            time.sleep(0.001)
        card.close()
        until = tape.seconds + 0.3
        while tape.seconds < until:
            time.sleep(0.01)
    assert np.count_nonzero(tape.samples) == RATE // 2


def test_an_unplugged_microphone_shows_as_a_stall_and_is_found_again(connect, playback):
    virtual, card = connect()
    listen(card, 0.2)
    virtual.unplug_microphone()
    assert stalls(card)
    with virtual.recording() as tape:
        card.reopen()
        playback.add(Sound(noise(0.3)))
        assert stalls(card)
        assert card.can_speak
    assert tape.samples.any()

    virtual.plug_in_microphone()
    assert card.reopen()
    virtual.speak(noise(0.2))
    assert listen(card, card.backlog + 0.3)[0].any()


def test_when_the_whole_card_goes_reopening_says_so(connect):
    virtual, card = connect()
    listen(card, 0.2)
    virtual.unplug()
    assert stalls(card)
    assert not card.reopen()
    assert not card.can_speak
    assert "no microphone" in card.faults["microphone"]


@pytest.mark.parametrize("wiring", [(1, -1), (0, 1)])
def test_a_stereo_microphone_is_heard_whole_however_it_is_wired(connect, wiring):
    virtual, card = connect(channels=2)
    began = time.monotonic()
    virtual.speak(np.outer(noise(1), wiring))
    heard, _ = listen(card, time.monotonic() - began + 0.5)
    assert heard.reshape(-1, BLOCK).std(axis=1).max() == pytest.approx(noise(1).std(), rel=0.2)

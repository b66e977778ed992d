"""Faults that the virtual card cannot stage, since it accepts every format and never changes its name."""

import subprocess
import sys
import threading
from types import SimpleNamespace

import numpy as np
import pytest

from facilitator.audio import sound_card
from facilitator.audio.sound_card import SoundCard
from facilitator.core.errors import UserError
from facilitator.core.sound import BLOCK, RATE

FINE = SimpleNamespace(input_overflow=False)


def device(name, inputs, outputs, rate=48_000):
    return {
        "name": name,
        "max_input_channels": inputs,
        "max_output_channels": outputs,
        "default_samplerate": 44_100.0,
        "only_rate": rate,
    }


JACK = device("bcm2835 Headphones: - (hw:0,0)", 0, 2)
PHONE = device("Jabra SPEAK 410: USB Audio (hw:1,0)", 2, 2)
MICROPHONE = device("Snowball: USB Audio (hw:2,0)", 1, 0, RATE)


class PortAudio:
    """Each device takes one rate and one channel count. The list is frozen until a restart."""

    class PortAudioError(Exception):
        pass

    def __init__(self):
        self.plugged = []
        self.streams = {}
        self.default = SimpleNamespace(device=(-1, 0))
        self._initialized = 0

    def _initialize(self):
        self._initialized = 1
        self._listed = [found | {"index": index} for index, found in enumerate(self.plugged)]

    def _terminate(self):
        assert not self.streams

    def _exit_handler(self):
        pass

    def query_devices(self):
        return self._listed

    def InputStream(self, **form):
        return self._stream("input", **form)

    def OutputStream(self, **form):
        return self._stream("output", **form)

    def _stream(self, way, device, samplerate, channels, callback, **_):
        found = self._listed[device]
        if (samplerate, channels) != (found["only_rate"], found[f"max_{way}_channels"]):
            raise self.PortAudioError("Error opening stream: Invalid sample rate")
        self.streams[way] = SimpleNamespace(
            name=found["name"], callback=callback, start=lambda: None, close=lambda: self.streams.pop(way)
        )
        return self.streams[way]

    def hear(self, frames, status=FINE):
        self.streams["input"].callback(frames, len(frames), None, status)

    def play(self, count, channels):
        frames = np.empty((count, channels), dtype=np.float32)
        self.streams["output"].callback(frames, count, None, FINE)
        return frames


@pytest.fixture
def system(monkeypatch):
    system = PortAudio()
    monkeypatch.setitem(sys.modules, "sounddevice", system)
    return system


def quiet(count):
    return np.zeros(count, dtype=np.float32)


def opened(system, plugged, pull=quiet, **names):
    system.plugged = plugged
    card = SoundCard(pull, **names)
    card.open()
    return card


def sine(rate):
    return (0.5 * np.sin(2 * np.pi * 440 * np.arange(rate) / rate)).astype(np.float32)


@pytest.mark.parametrize(
    ("rate", "channels"), [(48_000, 2), (48_000, 1), (44_100, 2), (16_000, 6), (8_000, 1)]
)
def test_a_device_gets_the_one_form_that_it_takes(system, rate, channels):
    blocks = iter(sine(RATE).reshape(-1, BLOCK))
    card = opened(system, [device("Fussy", channels, channels, rate)], lambda _: next(blocks))
    played = np.concatenate([system.play(rate // 50, channels) for _ in range(35)])
    assert np.abs(played - sine(rate)[: len(played), None])[500:].max() < 0.02

    for frames in np.split(np.tile(sine(rate)[:, None], channels), 50):
        system.hear(frames)
    heard = np.concatenate([card.read(0)[0] for _ in range(35)])
    assert np.abs(heard - sine(RATE)[: len(heard)])[500:].max() < 0.02


@pytest.mark.parametrize("name", ["Jabra SPEAK 410: USB Audio (hw:3,0)", "jabra", "speak  410"])
def test_a_name_holds_when_the_cards_number_changes(system, name):
    opened(system, [JACK, MICROPHONE, PHONE], microphone=name, loudspeaker=name)
    assert system.streams["input"].name == system.streams["output"].name == PHONE["name"]


@pytest.mark.parametrize(("plugged", "speaks"), [([JACK, PHONE], PHONE), ([JACK, MICROPHONE], JACK)])
def test_a_speakerphone_speaks_through_itself_and_a_microphone_leaves_the_default(system, plugged, speaks):
    opened(system, plugged)
    assert system.streams["output"].name == speaks["name"]


@pytest.mark.parametrize(
    ("plugged", "names", "cause"),
    [
        ([JACK], {}, "There is no microphone"),
        ([MICROPHONE], {}, "There is no loudspeaker"),
        ([PHONE, MICROPHONE], {"microphone": "Yeti"}, '"Yeti".*Jabra SPEAK 410: USB Audio; Snowball'),
        ([device("Odd", 1, 1, 12_345)], {}, '"Odd" would not open: invalid sample rate'),
    ],
)
def test_what_cannot_be_opened_is_named_and_nothing_stays_open(system, plugged, names, cause):
    with pytest.raises(UserError, match=cause):
        opened(system, plugged, **names)
    assert not system.streams


def test_a_microphone_that_comes_late_or_comes_back_is_found_and_the_loudspeaker_works_meanwhile(system):
    card = SoundCard(lambda count: np.full(count, 0.5, dtype=np.float32))
    for _ in range(2):
        system.plugged = [JACK]
        assert not card.reopen()
        assert card.read(0.01) is None
        assert system.play(4800, 2).any()
        assert card.can_speak

        system.plugged = [JACK, MICROPHONE]
        assert card.reopen()
        system.hear(np.ones((BLOCK, 1), dtype=np.float32))
        assert card.read(0)[0].all()


def test_a_reader_who_falls_behind_holds_up_no_callback_and_is_told_what_was_lost(system):
    card = opened(system, [JACK, MICROPHONE])
    for number in range(32 * 50):
        system.hear(np.full((BLOCK, 1), number / 2048, dtype=np.float32))
    assert (card.backlog, card.lost) == pytest.approx((30, 2))
    assert card.read(0)[0][0] == 100 / 2048

    system.hear(quiet(BLOCK)[:, None], SimpleNamespace(input_overflow=True))
    assert card.lost > 2.019


def test_a_microphone_that_hangs_neither_hangs_nor_silences_the_box(system, monkeypatch):
    card = opened(system, [PHONE], lambda count: np.ones(count, dtype=np.float32))
    freed = threading.Event()
    close = system.streams["input"].close
    system.streams["input"].close = lambda: (freed.wait(), close())
    with monkeypatch.context() as patch:
        patch.setattr(sound_card, "OPEN_SECONDS", 0.1)
        assert not card.reopen()
        assert not card.reopen()
        assert "does not answer" in card.faults["microphone"]
    assert system.play(4800, 2).any()
    freed.set()
    card._job.join()
    assert card.reopen()


def test_without_portaudio_the_card_imports_and_says_what_to_install():
    program = (
        "import ctypes.util; ctypes.util.find_library = lambda name: None\n"
        "from facilitator.audio.sound_card import SoundCard\n"
        "SoundCard(None).open()"
    )
    if sys.platform != "linux":
        pytest.skip("elsewhere the wheel brings its own PortAudio")
    errors = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stderr
    assert "UserError: PortAudio is not installed" in errors

import os
import struct
import sys

import numpy as np
import pytest
import soundfile

from facilitator.audio.files import SoundWriter, read_blocks
from facilitator.core.errors import UserError
from facilitator.core.sound import BLOCK, RATE, to_pcm


def sine(rate, seconds=1.0):
    return (0.5 * np.sin(2 * np.pi * 440 * np.arange(round(rate * seconds)) / rate)).astype(np.float32)


def read(path):
    blocks = list(read_blocks(str(path)))
    assert all(block.shape == (BLOCK,) and block.dtype == np.float32 for block in blocks)
    return np.concatenate(blocks)


@pytest.mark.parametrize(
    ("name", "rate", "channels", "subtype"),
    [
        ("a.wav", 16_000, 1, "PCM_16"),
        ("a.wav", 8_000, 1, "ULAW"),
        ("a.wav", 11_025, 1, "PCM_U8"),
        ("a.wav", 44_100, 2, "PCM_24"),
        ("a.wav", 48_000, 6, "FLOAT"),
        ("a.wav", 192_000, 2, "DOUBLE"),
        ("a.flac", 22_050, 2, "PCM_16"),
        ("a.aiff", 32_000, 1, "PCM_32"),
        ("a.mp3", 44_100, 1, "MPEG_LAYER_III"),
        ("a.ogg", 48_000, 1, "VORBIS"),
    ],
)
def test_every_kind_of_recording_gives_the_same_sound(tmp_path, name, rate, channels, subtype):
    soundfile.write(tmp_path / name, np.tile(sine(rate)[:, None], channels), rate, subtype)
    heard = read(tmp_path / name)
    assert len(heard) == RATE
    assert np.abs(heard - sine(RATE))[800:-800].max() < 0.05


@pytest.mark.parametrize("wiring", [(1, -1), (1, 0), (0, 1), (0, 1, -1, 0), (1, 1e-3)])
def test_a_channel_that_is_dead_or_wired_backwards_costs_nothing(tmp_path, wiring):
    soundfile.write(tmp_path / "a.wav", np.outer(sine(RATE), wiring), RATE)
    assert np.abs(read(tmp_path / "a.wav") - sine(RATE)).max() < 0.001


def test_a_speaker_on_each_channel_is_kept(tmp_path):
    other = sine(RATE, 2)[::2] / 4
    soundfile.write(tmp_path / "a.wav", np.column_stack([sine(RATE), other]), RATE)
    assert np.abs(read(tmp_path / "a.wav") - (sine(RATE) + other) / 2).max() < 0.001


@pytest.mark.parametrize(
    ("header", "name"),
    [
        (b"\0\0\0\x18ftypM4A \0\0\0\0M4A isom", "M4A"),
        (b"\0\0\0\x18ftypmp42\0\0\0\0isommp42", "MP4 or M4A"),
        (b"\xff\xf1\x50\x40\x21\x3f\xfc", "AAC"),
        (b"\x1a\x45\xdf\xa3\x9f\x42\x82\x84webm", "WebM"),
        (bytes.fromhex("3026b2758e66cf11a6d900aa0062ce6c"), "WMA or WMV"),
        (b"#!AMR\n", "AMR"),
    ],
)
def test_another_format_is_named_by_its_content_with_the_way_to_convert_it(tmp_path, header, name):
    (tmp_path / "memo.wav").write_bytes(header.ljust(600, b"\0"))
    with pytest.raises(UserError, match=f"its format is {name}, .* ffmpeg -i .*memo-converted.wav"):
        read_blocks(str(tmp_path / "memo.wav"))


def test_the_last_block_is_padded(tmp_path):
    soundfile.write(tmp_path / "a.wav", np.full(BLOCK + 1, 0.5), RATE)
    assert read(tmp_path / "a.wav").tolist() == [0.5] * (BLOCK + 1) + [0] * (BLOCK - 1)


def test_samples_that_are_no_numbers_do_not_spread(tmp_path):
    samples = sine(48_000)
    samples[[100, 200, 300, 400]] = np.nan, np.inf, -np.inf, 1e30
    soundfile.write(tmp_path / "a.wav", samples, 48_000, "FLOAT")
    heard = read(tmp_path / "a.wav")
    assert np.abs(heard).max() <= 1
    assert np.abs(heard - sine(RATE))[800:-800].max() < 0.01


@pytest.mark.parametrize("name", ["a.wav", "a.flac"])
def test_a_truncated_recording_gives_what_is_left(tmp_path, name):
    file = tmp_path / name
    soundfile.write(file, sine(RATE, 4), RATE)
    file.write_bytes(file.read_bytes()[: file.stat().st_size // 2])
    assert 1.4 * RATE < len(read(file)) <= 2.1 * RATE


def test_a_recording_of_no_length_has_no_blocks(tmp_path):
    soundfile.write(tmp_path / "a.wav", np.zeros(0), 44_100)
    assert list(read_blocks(str(tmp_path / "a.wav"))) == []


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.wav", None, "no such file"),
        ("", None, "folder"),
        ("a.wav", b"", "empty"),
        ("a.wav", b"Dear diary, " * 50, "not WAV"),
        ("a.wav", b"RIFF\x24\0\0\0WAVEfmt ", "damaged"),
        ("a.raw", bytes(640), "not WAV"),
    ],
)
def test_what_is_no_recording_is_refused_at_the_call(tmp_path, name, content, cause):
    if content is not None:
        (tmp_path / name).write_bytes(content)
    with pytest.raises(UserError, match=cause):
        read_blocks(str(tmp_path / name))


def test_thirteen_hours_are_refused_unread(tmp_path):
    size = 13 * 3600 * 1000
    form = struct.pack("<IHHIIHH", 16, 1, 1, 1000, 1000, 1, 8)
    with (tmp_path / "a.wav").open("wb") as file:
        file.write(b"RIFF" + struct.pack("<I", size + 36) + b"WAVEfmt " + form)
        file.write(b"data" + struct.pack("<I", size))
        file.truncate(size + 44)
    with pytest.raises(UserError, match="12 hours"):
        read_blocks(str(tmp_path / "a.wav"))


def test_standard_input_hands_over_each_block_as_it_arrives(monkeypatch):
    reading, writing = os.pipe()
    pcm = to_pcm(sine(RATE)[: BLOCK + 10])
    with os.fdopen(reading) as stdin:
        monkeypatch.setattr(sys, "stdin", stdin)
        blocks = read_blocks("-")
        os.write(writing, pcm[: 2 * BLOCK + 1])
        first = next(blocks)
        os.write(writing, pcm[2 * BLOCK + 1 :] + b"\x01")
        os.close(writing)
        assert to_pcm(np.concatenate([first, *blocks])) == pcm.ljust(4 * BLOCK, b"\0")


@pytest.mark.parametrize("name", ["out.wav", "out.flac", "out"])
def test_what_is_written_reads_back(tmp_path, name):
    with SoundWriter(tmp_path / name) as writer:
        writer.write(sine(RATE))
        writer.write(np.full(BLOCK, 3, dtype=np.float32))
    assert np.allclose(read(tmp_path / name), np.append(sine(RATE), np.ones(BLOCK)), atol=1e-4)


def test_a_file_that_cannot_be_written_is_named(tmp_path):
    with pytest.raises(UserError, match=r"out\.wav: no such file"):
        SoundWriter(tmp_path / "nowhere" / "out.wav")


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_full_disk_is_named():
    with pytest.raises(UserError, match="full"), SoundWriter("/dev/full") as writer:
        writer.write(sine(RATE))

"""Packed sound, and a save that holds a lot of it."""

import random
import sqlite3
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest
import soundfile

from facilitator.core.sound import RATE, from_pcm, to_pcm
from facilitator.store import shelf
from facilitator.store.save import CannotSave, Save
from facilitator.store.sound import pack, pieces, seconds, unpack
from facilitator.store.stories import Told
from tests.store.shelved import SECRET, shelve, spoil
from tests.support import needs
from tests.support.evening import NEWEST, Evening, newest_save

PAGE = 4096


def in_pieces(samples, size=10 * RATE):
    return b"".join(pack(to_pcm(samples[at : at + size])) for at in range(0, len(samples), size))


def hum(length, level=0.5):
    return (level * np.sin(np.arange(length) * 2 * np.pi * 220 / RATE)).astype(np.float32)


def test_real_speech_packs_into_under_15_megabytes_an_hour_and_keeps_its_shape():
    speech, _ = soundfile.read(needs.shared("speech/talk/read-01.opus"), 30 * RATE, dtype="float32")
    packed = in_pieces(speech)
    assert len(packed) * 3600 / seconds(packed) < 15e6
    assert np.corrcoef(speech, from_pcm(unpack(packed)))[0, 1] > 0.95


@pytest.mark.parametrize("level", [0.5, 1.0])
def test_no_sample_is_lost_and_nothing_clicks_at_a_join_or_at_full_scale(level):
    original = hum(3 * RATE + 7, level)
    back = from_pcm(unpack(in_pieces(original, RATE - 13)))
    assert len(back) == len(original)
    assert np.abs(np.diff(back)).max() < 2 * np.abs(np.diff(original)).max()


@pytest.mark.parametrize("length", [0, 1, 100, 31 * RATE])
def test_any_length_comes_back_and_plain_sound_is_left_as_it_is(length):
    pcm = to_pcm(hum(length))
    assert len(unpack(pack(pcm))) == len(pcm) and unpack(pcm) == pcm
    assert seconds(pack(pcm)) == seconds(pcm) == length / RATE
    assert all(seconds(piece) <= 30 for piece in pieces(pack(pcm)))


def test_damage_to_one_piece_raises_nothing_and_spares_the_next():
    first, last, chance = pack(to_pcm(hum(RATE))), pack(to_pcm(hum(RATE, 0.2))), random.Random(0)
    for at in [*range(8, 20), *chance.sample(range(20, len(first)), 25)]:
        for damaged in (first[:at], first[:at] + b"\xff" + first[at + 1 :]):
            assert unpack(damaged + last).endswith(unpack(last))
            assert len(unpack(damaged)) == round(2 * RATE * seconds(damaged)) <= 60 * RATE


def bytes_read():
    return int(Path("/proc/self/io").read_text().split()[1])


@pytest.mark.skipif(not Path("/proc/self/io").exists(), reason="only Linux counts the bytes read")
def test_opening_stepping_and_transcribing_read_no_more_for_a_lot_of_sound():
    def cost(size):
        with Evening() as table:
            table.type("take a note", "One.")
        with newest_save() as saved, saved.save.transaction():
            saved.save.erase(1)
            for _ in range(10):
                saved.save.add_story(1, Told("", recorded=True), b"\7" * size)
        before = bytes_read()
        with Evening(NEWEST) as table:
            table.type("begin", "next")
        with newest_save() as saved:
            saved.correct(1, 3, "Other words.")
            assert len(saved.save.story(1)) == 10
        return bytes_read() - before

    cost(10)  # for the modules and data that are read once
    little, much = cost(1000), cost(1_000_000)
    assert much < little + 100_000


def with_sounds(count=3):
    path = shelve()
    with closing(Save(path)) as save, save.transaction():
        for story in range(2, 2 + count):
            save.add_story(story, Told(f"Words {story}.", recorded=True), b"<%d>" % story * 9000)
    return path


@pytest.mark.parametrize("whole_page", [False, True])
def test_a_damaged_recording_can_be_recorded_over_and_leaves_none_of_its_bytes(whole_page, home):
    path = with_sounds()
    at = path.read_bytes().index(b"<3>" * 1000) // PAGE * PAGE + PAGE
    spoil(path, *((at, bytes(PAGE)) if whole_page else (at + 50, b"x")))
    with closing(shelf.open_save(path.stem)) as opened:
        save = opened.save
        assert not opened.mended and save.sound(3, 0) is None
        with save.transaction():
            save.erase(3)
            save.add_story(3, Told("Again.", recorded=True), b"new!")
        assert [save.sound(story, 0) for story in (1, 3, 4)] == [SECRET * 5000, b"new!", b"<4>" * 9000]
        save.verify()
    assert not any(b"<3><3>" in file.read_bytes() for file in home.rglob("*") if file.is_file())


def test_with_the_root_of_the_sounds_lost_one_step_fails_and_then_all_is_mended():
    path = with_sounds(30)
    with closing(sqlite3.connect(path)) as db:
        (root,) = db.execute("SELECT rootpage FROM sqlite_master WHERE name = 'sounds'").fetchone()
    spoil(path, (root - 1) * PAGE, bytes(PAGE))
    with closing(shelf.open_save(path.stem)) as opened:
        save = opened.save
        with pytest.raises(CannotSave), save.transaction():
            save.add_story(99, Told(""), b"new!")
        with save.transaction():
            save.add_story(99, Told(""), b"new!")
        assert all(save.sound(story, 0) == b"<%d>" % story * 9000 for story in range(2, 32))


@pytest.mark.parametrize("migrated", [False, True])
def test_format_one_keeps_its_sound_through_salvage_and_gives_it_up_to_an_erase(migrated):
    path = shelve()
    path.unlink()
    sounds = {story: b"<%d>" % story * (story * 331) for story in range(1, 30)}
    with closing(Save(path, create=True, format=1)) as save, save.transaction():
        save.set_facts({"game": {"id": "timelines", "seed": 1}})
        save.add_step({})
        for story, sound in sounds.items():
            save.add_story(story, Told("", recorded=True), sound)
    if migrated:
        with closing(Save(path)) as save, save.transaction():
            for story in range(1, 30, 2):
                save.erase(story)
                del sounds[story]
        assert not any(b"<%d>" % story * 2 in path.read_bytes() for story in range(1, 30, 2))
    spoil(path, 0, bytes(PAGE))
    with closing(shelf.open_save(path.stem)) as opened:
        assert opened.mended
        assert {story: opened.save.sound(story, 0) for story in opened.save.stories()} == sounds

"""The table's own recordings, from the save to the loudspeaker."""

from contextlib import closing

import numpy as np
import pytest

from facilitator.core.lines import line
from facilitator.core.sound import BLOCK, RATE, to_pcm
from facilitator.host.response import Kind, WordedLine
from facilitator.host.wording import Piece
from facilitator.runner.spoken import speaker as speaking
from facilitator.store import shelf
from facilitator.store.sound import pack
from tests.store.shelved import spoil
from tests.support.evening import NEWEST, Evening


def hum(seconds, level=0.2):
    return (level * np.sin(np.arange(round(seconds * RATE)) * 2 * np.pi / 80)).astype(np.float32)


class Room:
    def __init__(self, sound, transcript=""):
        with Evening() as table:
            table.type("take a note")
            table.record(sound, transcript)
        self.table = Evening(NEWEST)
        self.speaker = speaking.Speaker(self.table.host, print, live=False)

    def queue(self, times=1, **how):
        said = WordedLine(line(), [Piece("", story=1, recorded=True, **how)])
        self.speaker.add(Kind.ANSWER, [said] * times, heard=False)

    def listen(self, seconds=60):
        blocks = []
        while len(blocks) * BLOCK < seconds * RATE and not self.speaker.has_finished():
            blocks.append(self.speaker.playback.pull(BLOCK))
        return np.trim_zeros(np.concatenate(blocks), "b")

    def close(self):
        self.speaker.close()
        self.table.close()


def test_pieces_play_end_to_end_at_one_level_with_no_click():
    with closing(Room(b"".join(pack(to_pcm(hum(1, level))) for level in (0.2, 0.1, 0.15)))) as room:
        room.queue(times=3)
        heard = room.listen()
    assert len(heard) == pytest.approx(9 * RATE, abs=3)
    assert [heard[at + RATE // 2 : at + RATE].std() for at in range(0, 3 * RATE, RATE)] == pytest.approx(
        [0.12] * 3, rel=0.1
    )
    assert np.abs(np.diff(heard)).max() < 0.05


def test_hours_of_story_are_read_and_decoded_only_as_they_are_needed_and_a_cut_ends_them(monkeypatch):
    with closing(Room(pack(to_pcm(hum(2))) * 30)) as room:
        reads, decoded = [], []
        sound, unpack = room.table.host.sound, speaking.unpack
        monkeypatch.setattr(room.table.host, "sound", lambda *which: reads.append(1) or sound(*which))
        monkeypatch.setattr(speaking, "unpack", lambda piece: decoded.append(1) or unpack(piece))
        room.queue(times=180)
        assert len(room.listen(65)) == pytest.approx(65 * RATE, abs=3)
        assert (len(reads), len(decoded)) == (2, 33)
        room.speaker.cut()
        assert len(room.listen(1)) < RATE / 100 and not room.speaker.playback.busy


@pytest.mark.parametrize("stored", [bytes, pack])
def test_an_excerpt_ends_at_a_breath(stored):
    with closing(Room(stored(to_pcm(np.concatenate([hum(11.5), hum(0.3, 0.001), hum(9)]))))) as room:
        room.queue(excerpt=True)
        assert 11.5 <= len(room.listen()) / RATE <= 11.8


def test_a_damaged_recording_is_named_and_its_transcript_is_read_in_its_place(monkeypatch):
    spoken = []
    monkeypatch.setattr(speaking.Speaker, "_render", lambda _, text, __: spoken.append(text) or hum(0.1))
    with closing(Room(b"sound!" * 2000, "The ferry sank.")) as room:
        path = shelf.saves_folder() / "ground-itself-1.sqlite"
        spoil(path, path.read_bytes().rindex(b"sound!"))
        room.queue()
        room.listen()
    assert spoken == ["The recording of note one is damaged.", "Here is its transcript.", "The ferry sank."]

"""A disk that is really full, or really read-only."""

import os
import subprocess
from contextlib import suppress
from pathlib import Path

import pytest
import soundfile

from facilitator.core.sound import RATE
from tests.support import needs
from tests.support.program import PROGRAM, Typist, of_type, run, said
from tests.support.running import Running
from tests.support.small_disk import with_disk
from tests.support.table_by_voice import write_recording

GAME = ("play", "ground-itself", "--players", "Ana,Ben", "--seed", "1")


def fill(path):
    with suppress(OSError), path.open("wb", buffering=0) as file:
        while True:
            file.write(bytes(4096))


@pytest.fixture
def earlier(tmp_path):
    """A home with a game that has just been opened."""
    folder = tmp_path / "earlier"
    assert run(*GAME, "--text", env=os.environ | {"FACILITATOR_HOME": str(folder)}).returncode == 0
    return folder


def test_on_a_full_disk_no_step_is_announced_the_pause_holds_and_play_goes_on_once_there_is_room(home):
    with Typist(*GAME, program=with_disk(home, PROGRAM)) as table:
        table.type("begin")
        before, move = table.ready, table.ready["options"][0]
        filler = Path(f"/proc/{table.process.pid}/root{home}/filler")
        fill(filler)
        for line in (move, "undo", "take a note"):
            reply = table.type(line)
            assert said(reply).startswith("I can't save")
            assert not of_type(reply, "event")
            assert table.ready == before
        table.type("safe word")
        assert table.ready["state"]["paused"]

        filler.unlink()
        assert "can't save" not in said(table.type("resume the game", "everyone is ready", move))
        assert "I took back" in said(table.type("undo"))
        assert table.ready == before


def test_a_read_only_disk_is_spoken_of_aloud_and_the_game_still_opens(home, earlier, tmp_path):
    needs.model_folder()
    heard, played = write_recording(tmp_path / "in.wav", ["begin", 3.0]), tmp_path / "out.wav"
    program = with_disk(home, PROGRAM, holding=earlier, read_only=True)
    arguments = ("resume", "--voice", "pyttsx3", "--audio-in", heard, "--audio-out", played)
    with Running(*arguments, program=program) as box:
        warning = box.expect("say", "I can't save")
        assert box.process.wait(120) == 0
    assert not of_type(box.messages, "event")
    sound, _ = soundfile.read(played)
    assert abs(sound[round((warning["t"] + 1) * RATE) :]).max() > 0.1


def test_no_new_game_is_announced_on_a_read_only_disk(home, earlier):
    with Typist(program=with_disk(home, PROGRAM, holding=earlier, read_only=True)) as table:
        assert "Read-only file system" in said(table.type("play the ground itself"))
        assert table.ready["state"]["game"] is None


def test_a_damaged_save_is_left_as_it_is_when_there_is_no_room_to_mend_it(home, earlier):
    save = earlier / "saves" / "ground-itself-1.sqlite"
    save.write_bytes(b"damage" + save.read_bytes()[6:])
    then_look = '"$@"; echo "$?"; cd "$FACILITATOR_HOME/saves"; find . -type f -size +0 -exec wc -c {} +'
    program = ["sh", "-c", then_look, "sh", *PROGRAM, "resume", "--text"]
    command = with_disk(home, program, size=2 * save.stat().st_size + 8192, holding=earlier)
    done = subprocess.run(command, input="", capture_output=True, text=True, timeout=120)
    assert "full" in done.stderr
    assert done.stdout.split() == ["2", str(save.stat().st_size), "./ground-itself-1.sqlite"]

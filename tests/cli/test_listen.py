import json

import numpy as np
import pytest
import soundfile

from facilitator.cli.listen import listen
from facilitator.core.errors import UserError
from facilitator.core.sound import RATE, silence
from tests.support import needs
from tests.support.voices import speak


def run(file, played=None, as_json=True):
    listen(
        str(file),
        played and str(played),
        model_folder=needs.model_folder(),
        safe_words=["pause the game", "safe word"],
        wake_word="facilitator",
        sensitivity="normal",
        as_json=as_json,
    )


@pytest.fixture
def recording(tmp_path):
    path = tmp_path / "table.wav"
    soundfile.write(path, np.concatenate([speak("safe word"), silence(2), speak("facilitator")]), RATE)
    return path


def test_the_event_stream_holds_each_call_and_nothing_else(recording, capfd):
    run(recording)
    out, err = capfd.readouterr()
    assert [json.loads(line) for line in out.splitlines()] == [
        {"type": "safe_word", "t": pytest.approx(1, abs=0.5), "phrase": "safe word"},
        {"type": "wake", "t": pytest.approx(soundfile.info(recording).duration, abs=0.03)},
    ]
    assert err == ""


def test_what_the_box_played_is_not_reported_even_if_that_file_is_shorter(recording, tmp_path, capsys):
    soundfile.write(tmp_path / "played.wav", speak("safe word"), RATE)
    run(recording, tmp_path / "played.wav", as_json=False)
    (line,) = capsys.readouterr().out.splitlines()
    assert line.startswith("Wake word at 3.")


def test_a_soft_call_in_opposite_phase_is_heard_and_called_too_quiet(tmp_path, capsys):
    call = speak("pause the game", "rms")
    soundfile.write(tmp_path / "a.wav", np.outer(call * 0.01 / np.abs(call).max(), [1, -1]), RATE)
    run(tmp_path / "a.wav")
    out, err = capsys.readouterr()
    assert json.loads(out)["phrase"] == "pause the game"
    assert err.startswith("The microphone is too quiet") and err.count("\n") == 1


def test_unusable_inputs_are_named(recording, tmp_path):
    with pytest.raises(UserError, match=r"gone\.wav"):
        run(recording, tmp_path / "gone.wav")
    with pytest.raises(UserError, match="not both"):
        run("-", "-")

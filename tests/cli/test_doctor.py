import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from facilitator.cli.speed_check import remark_on
from facilitator.core.errors import UserError
from tests.support import needs
from tests.support.card import VirtualCard
from tests.support.voices import speak


def doctor(environment, **choices):
    choices = {"model": None, "voice": "pyttsx3", "microphone": None, "loudspeaker": None} | choices
    program = f"from facilitator.cli.doctor import doctor; raise SystemExit(doctor(**{choices!r}))"
    run = subprocess.run([sys.executable, "-c", program], env=environment, capture_output=True, text=True)
    assert run.stderr == ""
    libraries, *lines = run.stdout.splitlines()
    assert libraries.startswith("Libraries: good.")
    return run.returncode, lines


@pytest.mark.realtime
def test_a_healthy_box_says_so_and_speaks():
    model = str(needs.model_folder())
    with VirtualCard(echo=True) as card, card.recording() as tape:
        status, lines = doctor(card.environment(), model=model)
    parts = ["Model", "Voice", "Microphone", "Loudspeaker", "Saves", "Speed"]
    assert [line.partition(".")[0] for line in lines] == [*(f"{part}: good" for part in parts), "All is well"]
    assert "It hears sound" in lines[2]
    assert "times as fast as it must" in lines[5]
    assert np.abs(tape.samples).max() > 0.2
    assert status == 0


@pytest.mark.realtime
@pytest.mark.parametrize(("gain", "fault"), [(0.01, "quiet"), (100, "loud")])
def test_a_microphone_at_the_wrong_level_is_a_problem(tmp_path, gain, fault):
    talk = speak("the river rose over the lower fields that year", "rms") * gain
    with VirtualCard() as card, ThreadPoolExecutor() as pool:
        run = pool.submit(doctor, card.environment(), model=str(tmp_path))
        while not run.done():
            card.speak(talk)
    assert run.result()[1][2].startswith(f"Microphone: problem. It is too {fault}")


@pytest.mark.realtime
def test_a_wrong_name_lists_the_right_ones_and_the_loudspeaker_is_still_tried(tmp_path):
    with VirtualCard() as card:
        status, lines = doctor(card.environment() | {"FACILITATOR_MODEL": str(tmp_path)}, microphone="Yeti")
    assert lines[2] == 'Microphone: problem. There is no microphone called "Yeti". Choose from: default.'
    assert lines[3].startswith("Loudspeaker: good.")
    assert status == 2


@pytest.mark.skipif(sys.platform != "linux", reason="hides the sound devices through ALSA's settings")
def test_every_fault_is_named_in_one_run(tmp_path):
    empty = tmp_path / "empty"
    empty.touch()
    broken = {"FACILITATOR_MODEL": tmp_path, "FACILITATOR_HOME": empty / "home", "ALSA_CONFIG_PATH": empty}
    status, lines = doctor(os.environ | broken, voice="parrot", microphone="none", loudspeaker="none")
    assert [line.partition(": ")[2].partition(".")[0] for line in lines[:5]] == ["problem"] * 5
    assert "FACILITATOR_HOME" in lines[4]
    assert lines[5] == "Five things to mend: model, voice, microphone, loudspeaker, saves."
    assert status == 2


def test_a_slow_computer_is_told_what_to_expect():
    assert "room for everything" in remark_on(8)
    assert "2.0 times" in remark_on(2) and "Transcripts will come late" in remark_on(2)
    with pytest.raises(UserError, match="will often pause"):
        remark_on(0.9)

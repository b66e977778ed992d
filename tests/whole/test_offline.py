"""Nothing is sent out, by the box or by any library in it."""

import subprocess
import sys
import time

import numpy as np
import pytest

from facilitator.core.sound import silence, to_pcm
from facilitator.voice import worker
from tests.support import needs
from tests.support.offline import Offline
from tests.support.program import PROGRAM
from tests.support.running import Running
from tests.support.voices import speak

FIRST_REPORT_S = 15  # left to itself, onnxruntime makes its first request sooner than this after loading


@pytest.fixture
def offline(tmp_path):
    with Offline(tmp_path) as offline:
        yield offline


def test_a_game_with_piper_and_the_page_reaches_for_nothing(offline, tmp_path):
    needs.model_folder()
    needs.piper_model()
    game = ("play", "ground-itself", "--players", "Ana,Ben", "--web-network", "--web-port", 0)
    sound = ("--voice", "piper", "--audio-in", "-", "--audio-out", tmp_path / "played.wav")
    with Running(*game, *sound, program=offline.command(*PROGRAM)) as box:
        box.expect("say")
        box.process.stdin.write(to_pcm(np.concatenate([silence(2), speak("pause the game"), silence(3)])))
        box.process.stdin.flush()
        box.expect("safe_word")
        time.sleep(FIRST_REPORT_S)
        family = [process.cmdline() for process in box.family()]
        assert any("piper" in command and "play" not in command for command in family)
    assert offline.attempts() == []


def test_doctor_reaches_for_nothing(offline):
    needs.piper_model()
    command = offline.command(*PROGRAM, "doctor", "--voice", "piper", "--microphone", "none of them")
    assert "Voice: good" in subprocess.run(command, capture_output=True, text=True).stdout
    assert offline.attempts() == []


@pytest.mark.parametrize("package", ["facilitator", "scripts"])
def test_telemetry_is_off_in_any_process_whatever_the_environment_says(offline, package):
    needs.piper_model()
    program = (sys.executable, "-c", f"import {package}; import onnxruntime")
    subprocess.run(offline.command("env", "ORT_DISABLE_TELEMETRY=0", *program), check=True)
    assert offline.attempts() == []


def test_the_voice_s_worker_turns_it_off_by_itself(offline):
    program = (sys.executable, "-P", worker.__file__, "piper", needs.piper_model())
    command = offline.command("env", "ORT_DISABLE_TELEMETRY=0", *program)
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert process.stdout.read(1) == worker.DONE
    assert offline.attempts() == []


def test_a_request_to_the_proxy_and_a_packet_with_no_route_are_both_noticed(offline):
    knock = (
        f"import socket; proxy = socket.create_connection(('127.0.0.1', {offline.proxy_port}));"
        "proxy.sendall(b'GET / HTTP/1.0\\n'); proxy.recv(1)"
    )
    subprocess.run(offline.command(sys.executable, "-c", knock), check=True)
    assert offline.attempts() == ["GET / HTTP/1.0"]

    subprocess.run(offline.command(offline.ip, "address", "flush", "dev", "lo"), check=True)
    subprocess.run(offline.command(sys.executable, "-c", knock), capture_output=True)
    assert offline.attempts() == ["GET / HTTP/1.0", "IpOutNoRoutes: 1"]

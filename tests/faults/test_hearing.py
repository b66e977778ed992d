"""The live program on the virtual card, while its microphone or its recogniser fails."""

import signal
import socket
import sys
import tempfile
import time
from pathlib import Path

import psutil
import pytest

from tests.support import needs
from tests.support.card import VirtualCard
from tests.support.running import Running
from tests.support.voices import speak

pytestmark = pytest.mark.realtime

GAME = ("play", "ground-itself", "--players", "Ana,Ben", "--seed", 1, "--voice", "pyttsx3")


@pytest.fixture
def card(home):
    needs.model_folder()
    home.mkdir()
    (home / "settings.json").write_text('{"speed": 2.0}')  # less to wait for
    with VirtualCard() as card:
        yield card


def sounds(card):
    """Whether the loudspeaker says anything from now on."""
    with card.recording() as tape:
        deadline = time.monotonic() + 20
        while time.monotonic() < deadline:
            if (abs(tape.samples) > 0.05).sum() > 1000:
                return True
            time.sleep(0.05)
    return False


def test_a_lost_microphone_and_a_stalled_card_each_pause_the_game_and_are_found_again(card):
    with Running(*GAME, env=card.environment()) as box:
        box.expect("ready")
        assert sounds(card)
        card.unplug_microphone()
        box.expect("say", "I can't hear the microphone")
        assert box.expect("ready")["state"]["paused"]
        time.sleep(0.8)  # past the opening that was cut off, and the tone
        assert sounds(card)
        card.plug_in_microphone()
        box.expect("say", "I can hear again")

        card.stall()
        box.expect("say", "so I've paused")
        card.wake()
        box.expect("say", "I can hear again")
        card.speak(speak("facilitator, resume the game", "rms"))
        assert box.expect("heard")["intent"] == "resume"
        assert box.expect("ready")["state"]["paused"]


def test_only_zeros_bring_one_hint_and_no_pause(card):
    impatient = (
        "import sys, facilitator.runner.spoken.live as live, facilitator.cli.arguments as arguments;"
        "live.ZEROS_S = 1.0; options = arguments.parse(sys.argv[1:]); options.run(options)"
    )
    with Running(*GAME, env=card.environment(), program=[sys.executable, "-c", impatient]) as box:
        assert "muted" in box.expect("say", "permission")["text"]
        assert not box.next("say", seconds=2.5)
        assert not box.ready["state"]["paused"]


def test_after_an_abort_the_same_game_comes_back_paused_and_hears(card, home):
    with Running(*GAME, env=card.environment()) as box:
        before = box.expect("ready")
        _, game, *_ = box.family()
        game.rlimit(psutil.RLIMIT_CORE, (0, 0))
        game.send_signal(signal.SIGABRT)

        box.expect("say", "I've restarted")
        assert box.expect("ready")["state"] == before["state"] | {"paused": True}
        assert sounds(card)
        card.speak(speak("facilitator, resume the game", "rms"))
        assert box.expect("heard")["intent"] == "resume"
    assert box.process.returncode == 0
    assert len(list(home.glob("saves/*.sqlite"))) == 1


def test_the_box_feeds_the_watchdog_while_it_waits_for_a_late_card_and_finds_a_replugged_one(card):
    with (
        tempfile.TemporaryDirectory() as folder,  # a socket's path must be short
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd,
    ):
        plug = Path(folder, "plug")
        systemd.bind(f"{folder}/notify")
        systemd.settimeout(60)

        def plug_in(device):
            plug.unlink(missing_ok=True)
            plug.symlink_to(device.environment()["PULSE_SERVER"].removeprefix("unix:"))

        def told(status):
            return any(systemd.recv(200).endswith(f"STATUS={status}".encode()) for _ in range(60))

        environment = card.environment() | {
            "PULSE_SERVER": f"unix:{plug}",
            "NOTIFY_SOCKET": f"{folder}/notify",
        }
        with Running("box", "--voice", "pyttsx3", env=environment) as box:
            assert systemd.recv(200) == b"READY=1\nWATCHDOG=1\nSTATUS=deaf"
            plug_in(card)
            assert told("listening")
            assert sounds(card)
            card.speak(speak("facilitator, yes", "rms"))
            box.expect("say", "I hear you too")

            card.unplug()
            assert told("deaf")
            with VirtualCard() as another:
                plug_in(another)
                box.expect("say", "I can hear again")
                assert sounds(another)


def test_a_box_that_cannot_start_says_why_once(card, home, tmp_path):
    (home / "settings.json").write_text("{")
    environment = card.environment() | {"RUNTIME_DIRECTORY": str(tmp_path)}
    for spoken in (True, False):
        with card.recording() as tape, Running("box", env=environment) as box:
            assert box.process.wait(90) == 2
        assert tape.samples.any() == spoken

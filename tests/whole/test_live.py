"""In real time on the virtual card, with the loudspeaker leaking into the microphone."""

import json
import os
import pty
import subprocess
import threading
import time
from contextlib import contextmanager

import numpy as np
import pytest

from facilitator.core.sound import RATE
from tests.support import needs
from tests.support.card import VirtualCard
from tests.support.program import PROGRAM, of_type, said
from tests.support.voices import speak

pytestmark = pytest.mark.realtime
PATIENCE_S = 90


def wait_until(reached):
    deadline = time.monotonic() + PATIENCE_S
    while not reached():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def sounding(tape, seconds):
    return np.abs(tape.samples[-round(seconds * RATE) :]).max(initial=0) > 0.01


@contextmanager
def box(card, stdin=subprocess.DEVNULL):
    needs.model_folder()
    command = [*PROGRAM, "play", "ground-itself", "--players", "Ana,Ben", "--json", "--voice", "pyttsx3"]
    messages = []
    with subprocess.Popen(command, stdin=stdin, stdout=subprocess.PIPE, env=card.environment()) as process:
        reader = threading.Thread(target=lambda: messages.extend(map(json.loads, process.stdout)))
        reader.start()
        try:
            wait_until(lambda: of_type(messages, "ready"))
            yield messages
        finally:
            process.terminate()
            reader.join()
    assert process.returncode == 0


def test_the_box_explains_the_safe_word_without_triggering_itself_and_is_cut_off_by_a_player():
    with VirtualCard(echo=True) as card, card.recording() as tape, box(card) as messages:
        wait_until(lambda: sounding(tape, 0.5))
        began = tape.seconds
        wait_until(lambda: not sounding(tape, 2.5))
        assert 20 < tape.seconds - began < 60, "the introduction is spoken, and in under a minute"
        assert {message["type"] for message in messages} == {"event", "say", "ready"}

        card.speak(speak("facilitator, repeat that", "rms") * 3)
        wait_until(lambda: of_type(messages, "heard") and sounding(tape, 0.2))
        card.speak(speak("pause the game", "rms") * 3)
        called = tape.seconds
        wait_until(lambda: not sounding(tape, 2.5))
        assert said(messages).endswith("Paused.") and len(of_type(messages, "safe_word")) == 1, messages[-8:]
        assert tape.seconds - called < 15, "the introduction did not run on"


def test_any_key_pauses_and_only_a_deliberate_enter_twice_resumes():
    keyboard, terminal = pty.openpty()
    with VirtualCard() as card, box(card, stdin=terminal) as messages:

        def press(keys, expected):
            count = len(of_type(messages, "ready"))
            time.sleep(1.5)
            os.write(keyboard, keys)
            wait_until(lambda: len(of_type(messages, "ready")) > count)
            assert of_type(messages, "ready")[-1]["options"] == [expected]

        press(b"x", "resume the game")
        press(b"\n\n\n", "resume the game")
        press(b"\n", "everyone is ready")
        press(b"\n", "begin")
    os.close(keyboard)
    os.close(terminal)

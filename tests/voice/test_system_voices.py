"""pyttsx3 with a Mac's or Windows' voices, in a stand-in for the system's driver."""

from pathlib import Path

import pytest
import pyttsx3
from pyttsx3.voice import Voice

from facilitator.voice.worker import Pyttsx3

MAC = {"Albert": "en_US", "Anna": "de_DE", "Bad News": "en_US", "Moira": "en_IE", "Samantha": "en_US"}
WINDOWS = {"Microsoft Helena Desktop": "es-ES", "Microsoft Zira Desktop": "en-US"}


@pytest.mark.parametrize(
    ("installed", "own", "used"),
    [
        (MAC, "Anna", "Samantha"),
        (MAC, None, "Samantha"),  # a Siri voice, which is not listed
        (MAC, "Moira", "Moira"),
        (WINDOWS, "Microsoft Helena Desktop", "Microsoft Zira Desktop"),
        ({"Anna": "de_DE", "Rishi": "en_IN"}, "Anna", "Rishi"),
        ({"Anna": "de_DE", "Nameless": None}, "Anna", "Anna"),
    ],
)
def test_every_line_is_read_in_an_english_voice_if_there_is_one(installed, own, used, monkeypatch, tmp_path):
    class Engine:
        driver_name = "nsss"

        def __init__(self):
            voices = [Voice(name, name, [language]) for name, language in installed.items()]
            self.properties = {"voices": voices, "voice": own}
            self.getProperty, self.setProperty = self.properties.get, self.properties.__setitem__
            self.runAndWait = lambda: None

        def save_to_file(self, text, name):
            Path(name).write_text(self.properties["voice"])

    monkeypatch.setattr(pyttsx3, "Engine", Engine)
    engine = Pyttsx3(str(tmp_path))
    assert [engine.speak("Hello.", 1.0) for _ in range(2)] == [used.encode()] * 2

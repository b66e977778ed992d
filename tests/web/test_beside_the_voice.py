"""The page and a live microphone together, on the virtual card."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support import needs
from tests.support.browser import Served, until
from tests.support.card import VirtualCard
from tests.support.program import of_type
from tests.support.voices import speak

pytestmark = pytest.mark.realtime
GROUND = ("play", "ground-itself", "--players", "Ana,Ben")


def test_story_is_typed_to_a_speaking_box_and_the_safe_word_is_heard_through_a_flood():
    needs.model_folder()
    call = speak("pause the game", "rms")
    with (
        VirtualCard() as card,
        Served(*GROUND, mode=("--voice", "pyttsx3"), env=card.environment()) as served,
    ):
        assert served.send("command", "take a note") == 200
        assert served.send("story", "The well is dry.") == 200
        assert served.view()["keepsakes"][0]["versions"][0][0]["text"] == "The well is dry."

        enough, statuses = threading.Event(), set()

        def flood():
            while not enough.is_set():
                statuses.add(served.request("command", {"text": "recap", "moment": "earlier"})[0])

        with ThreadPoolExecutor(4) as phones:
            floods = [phones.submit(flood) for _ in range(4)]
            try:
                until(lambda: 429 in statuses)
                card.speak(call)
                until(lambda: of_type(served.messages, "safe_word"))
            finally:
                enough.set()
        assert [each.result() for each in floods] == [None] * 4 and statuses == {409, 429}
        assert served.view()["paused"]

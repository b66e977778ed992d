"""The page and a live microphone together."""

import queue
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from facilitator.core.sound import silence, to_pcm
from tests.support import needs
from tests.support.browser import PHONE, Served, out_of_sight, until
from tests.support.card import VirtualCard
from tests.support.program import of_type
from tests.support.table_by_voice import utterances
from tests.support.voices import speak

GROUND = ("play", "ground-itself", "--players", "Ana,Ben")


@pytest.mark.realtime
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


@contextmanager
def microphone(served):
    """Quiet, until it is given something to say. The box hears it on the sound's own clock."""
    waiting = queue.SimpleQueue()

    def feed():
        while True:
            try:
                sound = waiting.get(timeout=0.1)
            except queue.Empty:
                sound = silence(0.1)
            if sound is None:
                return
            served.process.stdin.buffer.write(to_pcm(sound))
            served.process.stdin.buffer.flush()

    def say(*inputs):
        for sound in list(utterances(inputs, voices=["rms"])):
            waiting.put(sound)

    feeder = threading.Thread(target=feed)
    feeder.start()
    try:
        served.await_link()  # nothing is served until there is sound
        yield say
    finally:
        waiting.put(None)
        feeder.join()


def test_a_game_is_played_by_voice_while_a_page_follows_and_takes_some_turns(join):
    needs.model_folder()
    mode = ("--web-port", 0, "--audio-in", "-", "--voice", "pyttsx3")
    with (
        Served(*GROUND, "--seed", 1, flags=(), mode=mode) as served,
        microphone(served) as say,
        join(served, PHONE, largest=True) as player,
    ):
        page = player.page

        def aloud(phrase, heading):
            page.evaluate("scrollTo(0, document.body.scrollHeight)")
            say(phrase)
            expect(page.locator("#turn")).to_have_text(heading)
            player.answered()
            assert out_of_sight(page) == []

        aloud("begin", "Ana: your turn")
        aloud("next", "Ben: your turn")
        player.press("Next")
        say(None)
        expect(page.locator("#board [data-play]")).to_have_count(1)  # the summary, in the player's voice
        player.answered()
        player.press("Roll the die")
        expect(page.locator("#rolls .die")).to_have_count(1)
        aloud("keep it", "Ana: your turn")
        player.press("The place is established")
        player.tell("Low Harrow")
        aloud("next", "Ana: your turn")
        aloud(("bare", "pause the game"), "Paused")
        player.press("Resume the game", "Everyone is ready")
        aloud("end the game", "The whole table")
        player.press("Yes")
        aloud("we're finished", "The end")
    drawn = [event["player"] for event in of_type(served.messages, "event") if event["name"] == "card_drawn"]
    assert drawn == ["Ben", "Ana"] and served.ready["state"]["over"]

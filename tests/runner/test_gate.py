"""Every route to a pause, through the one gate."""

import json
import os
import re
import threading
import time
import urllib.request
from argparse import Namespace
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress

import pytest

from facilitator.box.button import Button
from facilitator.cli import page, play, supervisor
from facilitator.core.intents import Intent
from facilitator.core.sound import BLOCK, RATE, silence
from facilitator.games import all_games, find_game
from facilitator.host.host import Host
from facilitator.host.inputs import Enter, Greet, Meant, Presets, Typed
from facilitator.host.response import Kind
from facilitator.runner.gate import Gate
from facilitator.runner.spoken import live
from facilitator.runner.spoken.conversation import Conversation
from facilitator.runner.spoken.from_file import FromFile
from facilitator.runner.terminal.pause_key import watch_keys
from facilitator.store.settings import Settings
from tests.support import needs
from tests.support.evening import LOBBY, NEWEST, Evening
from tests.support.table_by_voice import write_recording

PATIENCE_S = 60


class Box(ExitStack):
    def __init__(self, place, folder, monkeypatch, capsys):
        super().__init__()
        self.folder, self.monkeypatch, self.capsys = folder, monkeypatch, capsys
        host = Host(all_games(), Settings(voice="pyttsx3"), Presets(1, ("Ana", "Ben")), spoken=True)
        self.host, self.gate = self.enter_context(closing(host)), Gate(host)
        self.responses = []
        self.gate.add_outlet(self.responses.append)
        self.gate.deliver(Enter(place and find_game(place)))
        self.move = Meant("", Intent("begin") if place else Intent("start", {"game": "ground-itself"}))

    def conversation(self):
        needs.model_folder()
        talk = self.enter_context(Conversation(self.host, self.gate, live=False, on_wake=lambda: None))
        self.gate.deliver(Greet())
        self.responses.clear()
        return talk

    def behind_a_move(self, pause):
        """The game's thread is busy, with a move waiting, while `pause` runs on another."""

        def busy():
            threading.Thread(target=pause, daemon=True).start()
            deadline = time.monotonic() + PATIENCE_S
            while not self.gate.shut and time.monotonic() < deadline:
                time.sleep(0.01)

        while self.gate.serve():
            pass
        self.gate.call(busy)
        self.gate.post(self.move)

    def serve(self):
        while self.gate.serve():
            pass


def typed(line):
    def route(box):
        box.behind_a_move(lambda: box.gate.post(Typed(line)))
        box.serve()

    return route


def spoken(said):
    def route(box):
        recording = write_recording(box.folder / "said.wav", [said], voices=["rms"])
        FromFile(box.conversation(), str(recording), None).run()

    return route


def key(box):
    (pressed, pressing), standard_input = os.pipe(), os.dup(0)
    os.dup2(pressed, 0)
    with watch_keys(box.gate):
        box.behind_a_move(lambda: os.write(pressing, b"x"))
        box.serve()
        os.dup2(standard_input, 0)
    for descriptor in (pressed, pressing, standard_input):
        os.close(descriptor)


def button(box):
    box.behind_a_move(Button(box.gate, lambda: True).pressed)
    box.serve()


def on_the_page(route, **fields):
    def press(box):
        box.enter_context(page.attach(box.host, box.gate, Namespace(web_port=0)))
        box.serve()
        link = re.search(r"http://\S+", box.capsys.readouterr().err)[0]
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))

        def post(route, **fields):
            request = urllib.request.Request(link + route, json.dumps(fields).encode(), method="POST")
            request.add_header("Content-Type", "application/json")
            with suppress(OSError):
                opener.open(request).close()

        with ThreadPoolExecutor() as pool:  # as a page does first, by when the server knows the safe words
            view = pool.submit(opener.open, link + "view")
            while not view.done():
                box.serve()
                time.sleep(0.01)
            view.result().close()

        def behind_another_page():
            threading.Thread(target=post, args=("command",), kwargs={"text": "help", "moment": ""}).start()
            time.sleep(0.2)
            post(route, **fields)

        box.behind_a_move(behind_another_page)
        box.serve()

    return press


def fault(**broken):
    class Card:
        """A card that stays broken cannot be had from the virtual one on cue."""

        can_speak, backlog, heard_anything, faults = True, 0.0, True, ()

        def __init__(self, *_):
            self.stalled = False

        def read(self, seconds):
            time.sleep(BLOCK / RATE)
            return None if self.stalled or not seconds else (silence(BLOCK / RATE), silence(BLOCK / RATE))

        def reopen(self):
            return False

        open = close = reopen

    def route(box):
        def stop_when_paused(status):
            if box.gate.snapshot.paused:
                raise StopIteration

        card = Card()
        box.monkeypatch.setattr(live, "SoundCard", lambda *_: card)
        with live.Live(box.conversation(), patient=False) as running, suppress(StopIteration):
            box.gate.add_ticker(stop_when_paused)
            box.behind_a_move(lambda: vars(card).update(broken))
            running.run()
        box.serve()

    return route


def crash(box):
    name = box.gate.snapshot.save or ""
    box.host.close()
    box.monkeypatch.setattr(supervisor, "restarted_in", lambda: name)
    box.gate.deliver(Greet(play._enter(box.gate, Enter())))


ROUTES = {
    "typed safe word": typed("oh, safe word"),
    "typed stop": typed("stop"),
    "typed distress": typed("I'm not comfortable with this"),
    "typed drill": typed("test the safe word"),
    "spoken safe word": spoken(("bare", "pause the game")),
    "spoken stop": spoken("stop"),
    "spoken distress": spoken("I'm not comfortable with this"),
    "key": key,
    "button": button,
    "the page's button": on_the_page("pause"),
    "the page's command": on_the_page("command", text="x card", moment=""),
    "the page's story": on_the_page("story", text="and so, safe word", moment=""),
    "the page's correction": on_the_page("correct", text="safe word", edition="", story=1, part=0),
    "no microphone": fault(stalled=True),
    "no loudspeaker": fault(can_speak=False),
    "falling behind": fault(backlog=99.0),
    "crash": crash,
}


@pytest.mark.parametrize("place", [LOBBY, "ground-itself"])
@pytest.mark.parametrize("route", ROUTES)
def test_every_route_goes_first_and_leads_to_the_same_pause(route, place, tmp_path, monkeypatch, capsys):
    with Box(place, tmp_path, monkeypatch, capsys) as box:
        before = box.responses[-1].ready
        ROUTES[route](box)
    assert box.responses[-1].ready["state"] == before["state"] | {"paused": True}
    assert not any(response.stepped for response in box.responses)
    assert route == "crash" or {each.heard for each in box.responses if each.kind is Kind.PAUSE} == {None}
    with Evening(place and NEWEST) as restarted:
        restarted.type("yes", "everyone is ready", "resume the game", "yes")
        assert restarted.now.paused
        restarted.type("everyone is ready")
        assert restarted.ready == before

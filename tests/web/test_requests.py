"""What the server refuses, on loopback, and that the game plays on."""

import contextlib
import json
import re
import socket
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from facilitator.web.server import limits
from tests.support.browser import PATIENCE_S, Served, until

GROUND = ("play", "ground-itself", "--players", "Ana,Ben", "--seed", 1)


@pytest.fixture
def served():
    with Served(*GROUND) as running:
        yield running


def assert_untouched_and_playing(served):
    assert len(served.replies) == 1
    assert served.send("command", "begin") == 200
    until(lambda: len(served.replies) == 2)
    assert served.ready["options"] == ["next"]


def connection(served):
    return socket.create_connection(("127.0.0.1", served.port), PATIENCE_S)


def watcher(served):
    """A page that opens its line and then never reads from it."""
    line = connection(served)
    headers = "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
    key = f"Sec-WebSocket-Key: {'A' * 22}==\r\n"
    line.sendall(f"GET {served.path}live HTTP/1.1\r\nHost: 127.0.0.1\r\n{headers}{key}\r\n".encode())
    return line


def test_nothing_gets_in_without_the_secret_or_from_another_site(served):
    move = {"text": "begin", "moment": served.view()["moment"]}
    routes = dict.fromkeys(
        ("", "view", "live", "journal.md", "recording/1/0", "invitation", "invitation.svg")
    )
    routes |= {"pause": b"", "command": move, "story": move, "correct": move, "press": move, "say": move}
    for route, body in routes.items():
        for wrong in ("/wrong/", served.path[:-2] + "/", "/%C3%A9%FF/", "/static/"):
            assert served.request(wrong + route, body)[0] in (403, 404), wrong + route
        for foreign in (
            {"Origin": "http://elsewhere.invalid"},
            {"Origin": "null"},
            {"Origin": f"http://127.0.0.1:{served.port + 1}"},
            {"Sec_Fetch_Site": "cross-site"},
            {"Sec_Fetch_Site": "same-site"},
            {"Host": "rebound.invalid", "Origin": "http://rebound.invalid"},
        ):
            assert served.request(route, body, **foreign)[0] == 403, (route, foreign)
    status, headers, door = served.request("/")
    assert status == 403 and b"Ground" not in door and served.path.encode() not in door
    assert "frame-ancestors 'none'" in headers["Content-Security-Policy"]
    assert served.request("/static/..%2Fpage.py")[0] in (403, 404)
    assert served.request("", Sec_Fetch_Site="cross-site", Sec_Fetch_Dest="document")[0] == 200  # a sent link
    assert_untouched_and_playing(served)


def test_bad_stale_and_oversized_requests_are_refused(served):
    moment, edition = served.view()["moment"], served.view()["edition"]
    correction = {"text": "x", "edition": edition, "story": 1, "part": 0}
    for route, body, status in (
        ("command", b"\xff{", 400),
        ("command", b"[" * 30_000, 400),
        ("command", {"text": 5, "moment": moment}, 400),
        ("command", {"text": " \ud800\0", "moment": moment}, 400),
        ("command", {"text": "begin", "moment": "earlier"}, 409),
        ("story", {"text": "begin", "moment": moment}, 409),
        ("command", {"text": "x" * 2_001, "moment": moment}, 413),
        ("command", b"x" * (limits.BODY_BYTES + 1), 413),
        ("press", {"text": "", "key": "no such", "answers": [], "moment": moment}, 400),
        ("press", {"text": "", "key": "no such", "answers": 1, "moment": moment}, 400),
        ("press", {"text": "", "key": "no such", "answers": [], "moment": "earlier"}, 409),
        ("story", {"text": "begin", "moment": moment, "request": "another"}, 409),
        ("journal.md?save=no-such-game", None, 404),
        ("correct", correction, 404),
        ("correct", correction | {"story": 10**30}, 400),
        ("correct", correction | {"edition": "earlier"}, 409),
        ("recording/7/0", None, 404),
    ):
        assert served.request(route, body)[0] == status, (route, str(body)[:60])
    assert_untouched_and_playing(served)


def test_the_same_tap_from_many_phones_acts_once_but_a_stale_safe_word_still_pauses(served):
    tap = {"text": "begin", "moment": served.view()["moment"]}
    with ThreadPoolExecutor(5) as phones:
        statuses = sorted(phones.map(lambda _: served.request("command", tap)[0], range(5)))
    assert statuses == [200, 409, 409, 409, 409]
    assert served.request("story", tap | {"text": "Please, PAUSE the game."})[0] == 200
    view = served.view()
    assert view["paused"] and view["log"][-1]["heard"] is None


def test_past_the_rate_limit_only_pause_gets_through(served):
    def ask(_):
        return served.request("command", {"text": "begin", "moment": "earlier"})[0]

    with ThreadPoolExecutor(4) as phones:
        until(lambda: 429 in list(phones.map(ask, range(limits.BURST))))
        flood = phones.map(ask, range(200))
        assert {served.request("pause", b"")[0] for _ in range(60)} == {204}
        assert set(flood) <= {409, 429}
    until(lambda: served.ready["state"]["paused"])
    assert not any(message["type"] in ("heard", "safe_word") for message in served.messages)


def test_guesses_at_the_code_run_out_but_the_link_still_works(served):
    code = re.search(r"code is (\d{3}) (\d{3})", served.type("what's the page's address")).expand(r"\1\2")
    for _ in range(limits.GUESSES_A_MINUTE + 1):
        status, headers, _ = served.request("/", f"code={code}")
        assert (status, headers["Location"]) == (303, served.path)
    wrong = [served.request("/", "code=1")[0] for _ in range(limits.GUESSES_A_MINUTE + 2)]
    assert wrong[0] == 403 and 429 in wrong
    assert served.request("")[0] == 200


def test_idle_deaf_and_surplus_clients_hold_nothing_up(served):
    with contextlib.ExitStack() as stack:
        pages = [stack.enter_context(watcher(served)) for _ in range(limits.PAGES + 1)]
        assert sorted(page.recv(12)[9:] for page in pages) == [b"101"] * limits.PAGES + [b"429"]
        idle = [stack.enter_context(connection(served)) for _ in range(limits.STRANGERS + 5)]
        half_sent = stack.enter_context(connection(served))
        half_sent.sendall(f"POST {served.path}command HTTP/1.1\r\nHost: 127.0.0.1\r\n".encode())
        with contextlib.suppress(ConnectionResetError):
            assert idle[0].recv(1) == b""
        assert_untouched_and_playing(served)
        assert served.request("pause", b"")[0] == 204
        until(lambda: served.ready["state"]["paused"])


def test_the_safe_word_works_with_the_server_frozen_and_a_dead_server_comes_back(served):
    served.view()
    (server,) = psutil.Process(served.process.pid).children()
    server.suspend()
    served.type("take a note", "w" * 2_000, *["play it back"] * 20)
    assert served.type("safe word") == "Paused."
    link = served.link
    server.kill()
    served.await_link()
    assert served.link == link
    assert json.loads(served.request("view")[2])["paused"]

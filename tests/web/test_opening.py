"""Opening, sharing and closing the page."""

import json
import re
import socket
import subprocess
import sys
from contextlib import suppress

import psutil
import pytest

from facilitator.cli import supervisor
from facilitator.cli.main import main
from facilitator.web import address
from tests.support import needs
from tests.support.browser import Served, until
from tests.support.program import of_type, run, said
from tests.support.table_by_voice import play_by_voice

GROUND = ("play", "ground-itself", "--players", "Ana,Ben")


def listening_on(served):
    sockets = psutil.Process(served.process.pid).net_connections()
    return [each.laddr.ip for each in sockets if each.status == psutil.CONN_LISTEN]


def test_the_network_is_a_choice_and_closing_retires_the_link():
    with Served(*GROUND, flags=()) as served:
        assert listening_on(served) == [] and psutil.Process(served.process.pid).children() == []
        assert "isn't open" in served.type("what's the page's address")
        assert "this computer only" in served.type("open the page")
        served.await_link()
        assert json.loads(served.request("invitation")[2])["address"] is None

        served.type("share the page", "no")
        assert listening_on(served) == ["127.0.0.1"]
        assert served.send("command", "share the page") == 200
        assert [move["label"] for move in served.view()["moves"]] == ["Yes", "No"]
        assert served.send("command", "yes") == 202  # answered, though the server is then replaced
        served.await_link()
        assert listening_on(served) == ["0.0.0.0"]
        assert served.request("/wrong/view")[0] == 403
        if home := address.home_address():
            assert json.loads(served.request("invitation")[2])["address"] == f"http://{home}:{served.port}"
            assert b"<svg" in served.request("invitation.svg")[2]

        retired = served.path
        assert served.type("safe word", "close the page") == "The page is closed."
        assert listening_on(served) == [] and psutil.Process(served.process.pid).children() == []
        served.type("open the page")
        served.await_link()
        assert served.request(retired + "view")[0] == 403 and served.request("view")[0] == 200


def test_the_server_dies_with_a_crashed_game_and_comes_back_with_it(tmp_path, monkeypatch):
    crashed = Served(*GROUND)
    crashed.view()
    (server,) = psutil.Process(crashed.process.pid).children()
    crashed.process.kill()
    with suppress(psutil.NoSuchProcess):
        until(lambda: server.status() == psutil.STATUS_ZOMBIE)
    crashed.process.stdin.close()
    crashed.process.wait()

    # As the supervisor starts it again. No flag asks for the page, which may have been opened by voice.
    (tmp_path / "game").write_text("ground-itself-1")
    monkeypatch.setenv(supervisor._NOTE, str(tmp_path / "game"))
    monkeypatch.setenv(supervisor._RESTARTED, "1")
    with Served(*GROUND, flags=()) as restarted:
        restarted.await_link()
        assert restarted.link == crashed.link and restarted.view()["paused"]


def test_a_port_in_use_is_an_error_before_any_game_is_made(home):
    with address.listen(0, network=False) as taken:
        port = taken.getsockname()[1]
        done = run(*GROUND, "--text", "--web-port", port)
    assert done.returncode == 2 and f"Port {port} is in use" in done.stderr
    assert not list(home.rglob("*.sqlite"))


def test_the_usual_port_gives_way_to_the_next(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        monkeypatch.setattr(address, "USUAL_PORT", taken.getsockname()[1])
        with address.listen(None, network=False) as listener:
            assert listener.getsockname()[1] > address.USUAL_PORT


@pytest.mark.parametrize("port", ["-1", "65536", "eighty"])
def test_a_port_must_be_one(port, capsys):
    assert main([*GROUND, "--text", f"--web-port={port}"]) == 2
    assert "from 0 to 65535" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("module", "heavy"),
    [("facilitator.cli.arguments, facilitator.web.page", "aiohttp"), ("facilitator.web.server.app", "numpy")],
)
def test_neither_process_loads_the_libraries_of_the_other(module, heavy):
    check = f"import sys, {module}; sys.exit({heavy!r} in sys.modules or 'jinja2' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0


def test_a_table_with_no_screen_shares_the_page_by_voice(tmp_path):
    needs.model_folder()
    messages = play_by_voice(
        tmp_path, (*GROUND, "--web-port", 0), ["share the page", "yes", "close the page"]
    )
    assert [each["intent"] for each in of_type(messages, "heard")] == ["share_page", "yes", "close_page"]
    assert re.search(r"dot, .+ colon, .+ The code is \w+ \w+ \w+, \w+ \w+ \w+\.", said(messages))
    assert not re.search(r"\d", said(messages).partition("Its address")[2])

import hashlib
import io
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest

from facilitator.core.errors import UserError
from facilitator.store import downloads
from facilitator.store.downloads import (
    PIPER_CONFIG,
    PIPER_VOICE,
    VOSK_MODEL,
    Download,
    fetch_models,
    fetch_piper_voice,
    fetch_vosk_model,
    piper_voice,
    vosk_model,
)

MODEL = "vosk-model-small-en-us-0.15"


def archive():
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as packed:
        for part in ("am/final.mdl", "conf/model.conf", "graph/HCLr.fst", "graph/Gr.fst"):
            packed.writestr(f"{MODEL}/{part}", part * 1000)
    return content.getvalue()


class Files(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path[1:])
        content = self.server.files.get(self.path[1:])
        if content is None:
            self.send_error(404)
            return
        self.send_response(200)
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content[: self.server.sends])

    def log_message(self, *_):
        pass


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "models"


@pytest.fixture(autouse=True)
def server(folder, monkeypatch):
    """Every download is pointed at this, so that no test reaches the network."""
    server = HTTPServer(("127.0.0.1", 0), Files)
    server.files, server.asked, server.sends = {}, [], None
    for constant, content in ("VOSK_MODEL", archive()), ("PIPER_VOICE", b"voice"), ("PIPER_CONFIG", b"{}"):
        name = getattr(downloads, constant).name
        server.files[name] = content
        url = f"http://127.0.0.1:{server.server_port}/{name}"
        monkeypatch.setattr(
            downloads, constant, Download(url, len(content), hashlib.sha256(content).hexdigest())
        )
    monkeypatch.setattr(downloads, "models_folder", lambda: folder)
    monkeypatch.setattr(downloads, "find_spec", lambda _: True)
    monkeypatch.delenv("FACILITATOR_MODEL", raising=False)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    threading.Thread(target=server.serve_forever, args=(0.005,), daemon=True).start()
    yield server
    server.shutdown()
    server.server_close()


def test_the_models_are_fetched_once_with_progress_on_standard_error(server, folder, capsys):
    fetch_models(piper=True)
    fetch_models(piper=True)
    assert sorted(server.asked) == sorted(server.files)
    assert (vosk_model(None) / "am" / "final.mdl").read_text().startswith("am/final.mdl")
    assert piper_voice().read_bytes() == b"voice"
    assert not list(folder.rglob("*.zip"))
    printed = capsys.readouterr()
    assert "100%" in printed.err
    assert printed.out == ""


def test_looking_for_a_model_never_downloads(server):
    with pytest.raises(UserError, match="facilitator setup"):
        vosk_model(None)
    assert piper_voice() is None
    assert server.asked == []


def test_the_environment_comes_before_the_setting(tmp_path, monkeypatch):
    (tmp_path / "mine").mkdir()
    assert vosk_model(str(tmp_path)) == tmp_path
    monkeypatch.setenv("FACILITATOR_MODEL", str(tmp_path / "mine"))
    assert vosk_model(str(tmp_path)) == tmp_path / "mine"


@pytest.mark.parametrize("name", ["nowhere", "~nobody-at-all/model", "x" * 5000])
def test_a_named_model_that_is_missing_is_not_quietly_replaced(name, monkeypatch):
    fetch_vosk_model()
    with pytest.raises(UserError, match="The model setting names"):
        vosk_model(name)
    monkeypatch.setenv("FACILITATOR_MODEL", name)
    with pytest.raises(UserError, match="FACILITATOR_MODEL names"):
        fetch_models(piper=False)


def test_a_model_of_ones_own_needs_no_download(server, tmp_path):
    fetch_models(piper=False, named=str(tmp_path))
    assert server.asked == []


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda server: server.files.update({VOSK_MODEL.name: b"<h1>Sign in</h1>"}), "wrong checksum"),
        (lambda server: server.files.clear(), "answered 404"),
        (lambda server: setattr(server, "sends", 100), "connection failed"),
        (lambda server: (server.shutdown(), server.server_close()), "Check the network"),
    ],
)
def test_a_failed_download_says_why_and_leaves_nothing(server, folder, spoil, cause):
    spoil(server)
    with pytest.raises(UserError, match=cause):
        fetch_vosk_model()
    assert {file.name for file in folder.iterdir()} <= {"download.lock"}


def test_an_interrupted_unpacking_leaves_no_half_model(folder, monkeypatch):
    def half(packed, place):
        packed.extract(packed.namelist()[0], place)
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(zipfile.ZipFile, "extractall", half)
    with pytest.raises(UserError, match="no space left"):
        fetch_vosk_model()
    assert not (folder / MODEL).exists()


@pytest.mark.parametrize("damage", [b"", b"am/fin"])
def test_damaged_downloads_are_fetched_again(damage):
    acoustics = fetch_vosk_model() / "am" / "final.mdl"
    whole = acoustics.read_bytes()
    acoustics.write_bytes(damage)
    fetch_piper_voice().write_bytes(b"noise")
    fetch_models(piper=True)
    assert acoustics.read_bytes() == whole
    assert piper_voice().read_bytes() == b"voice"


def test_an_archive_brought_by_hand_is_used(server, folder):
    folder.mkdir()
    (folder / VOSK_MODEL.name).write_bytes(server.files[VOSK_MODEL.name])
    assert fetch_vosk_model() == vosk_model(None)
    assert server.asked == []


def test_losing_the_natural_voice_is_only_a_warning(server, folder, capsys):
    del server.files[PIPER_VOICE.name]
    fetch_models(piper=True)
    assert "plainer voice" in capsys.readouterr().err
    assert vosk_model(None) == folder / MODEL
    assert piper_voice() is None


@pytest.mark.parametrize("download", [VOSK_MODEL, PIPER_VOICE, PIPER_CONFIG])
def test_the_page_of_models_is_true(download):
    page = (Path(__file__).parents[2] / "models" / "README.md").read_text()
    assert f"| <{download.url}> | {download.size:,} | `{download.sha256}` |" in page

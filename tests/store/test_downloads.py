import hashlib
import io
import re
import threading
import zipfile
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest

from facilitator.core.errors import UserError
from facilitator.store import downloads, models
from facilitator.store.downloads import fetch, fetch_models
from facilitator.store.models import MANIFEST, Download, ModelEntry, piper_voice, vosk_model

SHIPPED = dict(MANIFEST)
ARCHIVE, VOICE = (SHIPPED[name].files[0].name for name in ("vosk", "piper"))
MODEL = "vosk-model-small-en-us-0.15"


def archive():
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as packed:
        for part in ("am/final.mdl", "conf/model.conf", "graph/HCLr.fst", "graph/Gr.fst"):
            packed.writestr(f"{MODEL}/{part}", part * 1000)
    return content.getvalue()


def sha256(content):
    return hashlib.sha256(content).hexdigest()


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
    server.url = f"http://127.0.0.1:{server.server_port}"
    for name, model in SHIPPED.items():
        files = []
        for file in model.files:
            path = f"{name}/{file.name}" if file.name in server.files else file.name
            content = server.files[path] = archive() if model.unpacked else b"voice"
            files.append(Download(f"{server.url}/{path}", len(content), sha256(content)))
        monkeypatch.setitem(MANIFEST, name, replace(model, files=tuple(files)))
    monkeypatch.setattr(models, "models_folder", lambda: folder)
    monkeypatch.setattr(downloads, "models_folder", lambda: folder)
    monkeypatch.setattr(downloads, "find_spec", lambda _: True)
    monkeypatch.delenv("FACILITATOR_MODEL", raising=False)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    threading.Thread(target=server.serve_forever, args=(0.005,), daemon=True).start()
    yield server
    server.shutdown()
    server.server_close()


def test_the_models_are_fetched_once_with_progress_on_standard_error(server, folder, capsys):
    fetch_models()
    fetch_models()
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
    fetch(MANIFEST["vosk"])
    with pytest.raises(UserError, match="The model setting names"):
        vosk_model(name)
    monkeypatch.setenv("FACILITATOR_MODEL", name)
    with pytest.raises(UserError, match="FACILITATOR_MODEL names"):
        fetch_models()


def test_a_model_of_ones_own_needs_no_download(server, tmp_path):
    fetch_models(named=str(tmp_path))
    assert ARCHIVE not in server.asked


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda server: server.files.update({ARCHIVE: b"<h1>Sign in</h1>"}), "wrong checksum"),
        (lambda server: server.files.clear(), "answered 404"),
        (lambda server: setattr(server, "sends", 100), "connection failed"),
        (lambda server: (server.shutdown(), server.server_close()), "Check the network"),
    ],
)
def test_a_failed_download_says_why_and_leaves_nothing(server, folder, spoil, cause):
    spoil(server)
    with pytest.raises(UserError, match=cause):
        fetch(MANIFEST["vosk"])
    assert {file.name for file in folder.iterdir()} <= {"download.lock"}


def test_an_interrupted_unpacking_leaves_no_half_model(folder, monkeypatch):
    def half(packed, place):
        packed.extract(packed.namelist()[0], place)
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(zipfile.ZipFile, "extractall", half)
    with pytest.raises(UserError, match="no space left"):
        fetch(MANIFEST["vosk"])
    assert not (folder / MODEL).exists()


@pytest.mark.parametrize("damage", [b"", b"am/fin"])
def test_damaged_downloads_are_fetched_again(damage):
    fetch_models()
    acoustics = vosk_model(None) / "am" / "final.mdl"
    whole = acoustics.read_bytes()
    acoustics.write_bytes(damage)
    piper_voice().write_bytes(b"noise")
    fetch_models()
    assert acoustics.read_bytes() == whole
    assert piper_voice().read_bytes() == b"voice"


def test_an_archive_brought_by_hand_is_used(server, folder):
    folder.mkdir()
    (folder / ARCHIVE).write_bytes(server.files[ARCHIVE])
    fetch(MANIFEST["vosk"])
    assert vosk_model(None) == folder / MODEL
    assert server.asked == []


def test_losing_the_natural_voice_is_only_a_warning(server, folder, capsys):
    del server.files[VOICE]
    fetch_models()
    assert "plainer voice" in capsys.readouterr().err
    assert vosk_model(None) == folder / MODEL
    assert piper_voice() is None


def test_a_model_is_fetched_only_with_the_package_that_runs_it(server, monkeypatch):
    monkeypatch.setattr(downloads, "find_spec", lambda _: None)
    fetch_models()
    assert ARCHIVE in server.asked and VOICE not in server.asked


def test_a_further_model_of_several_files_is_one_entry(server, folder, monkeypatch):
    files = {"onnx/encoder.onnx": b"weights", "tokenizer.json": b"{}"}
    server.files |= files
    listed = {path: {"size": len(content), "sha256": sha256(content)} for path, content in files.items()}
    entry = ModelEntry.of(what="the encoder", source=server.url, folder="encoder", files=listed)
    monkeypatch.setitem(MANIFEST, "encoder", entry)
    assert not entry.is_here()
    fetch_models()
    assert entry.is_here() and (folder / "encoder" / "encoder.onnx").read_bytes() == b"weights"
    (entry.place / "tokenizer.json").unlink()
    assert not entry.is_here()
    server.asked.clear()
    fetch_models()
    assert server.asked == ["tokenizer.json"]


def test_no_address_names_a_branch_that_could_move():
    revisions = re.findall(
        r"/resolve/(\w+)", " ".join(file.url for m in SHIPPED.values() for file in m.files)
    )
    assert revisions and all(re.fullmatch("[0-9a-f]{40}", revision) for revision in revisions)


def test_the_page_of_models_lists_the_manifest_and_nothing_else():
    page = (Path(__file__).parents[2] / "models" / "README.md").read_text()
    files = [file for model in SHIPPED.values() for file in model.files]
    assert [line for line in page.splitlines() if line.startswith("| <")] == [
        f"| <{file.url}> | {file.size:,} | `{file.sha256}` |" for file in files
    ]

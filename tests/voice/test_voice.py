"""Real engines in real workers. Faults are staged by signalling the worker."""

import io
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import psutil
import pytest
import soundfile

from facilitator.core.errors import UserError
from facilitator.core.sound import RATE, silence
from facilitator.voice import synthesiser
from facilitator.voice.levels import frame_levels
from facilitator.voice.voice import Voice

LINE = "The river floods in the spring."


@pytest.fixture
def make(tmp_path):
    voices = []

    def make(engine="pyttsx3", model=None):
        voices.append(Voice(engine, model, tmp_path / "cache"))
        return voices[-1]

    yield make
    for voice in voices:
        voice.close()


def worker(voice):
    return psutil.Process(voice._synthesisers[0]._process.pid)


def cached(tmp_path):
    return [file for file in (tmp_path / "cache").rglob("*") if file.is_file()]


def is_speech(samples):
    return len(samples) > RATE / 4 and np.abs(samples).max() > 0.2


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_pyttsx3_says_each_line_in_turn_and_prints_nothing(make, model, capfd):
    lines = ["the river floods", "player two", "the seven of hearts"]
    voice = make()
    recogniser = model.recogniser([*lines, "[unk]"])
    capfd.readouterr()
    for line in lines:
        recogniser.hear(np.concatenate([silence(0.3), voice.render(line), silence(0.3)]))
        assert recogniser.finish() == line
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize("engine", ["pyttsx3", "piper"])
def test_a_line_is_trimmed_evenly_loud_and_follows_the_speed(make, engine, request):
    voice = make(engine, request.getfixturevalue("piper_model") if engine == "piper" else None)
    usual, quick = voice.render(LINE), voice.render(LINE, speed=1.6)
    levels = frame_levels(usual)
    assert usual.dtype == np.float32
    assert 0.08 < np.sqrt(np.mean(usual**2)) < 0.13
    assert min(levels[:5].max(), levels[-5:].max()) > levels.max() / 200
    assert len(quick) < 0.85 * len(usual)
    assert (voice.engine, voice.failures) == (engine, {})


def test_a_cached_line_needs_no_worker(make, monkeypatch):
    fresh = make().render(LINE)
    monkeypatch.setattr(sys, "executable", "/no/such/python")
    voice = make()
    assert np.array_equal(voice.render(LINE), fresh)
    with pytest.raises(UserError, match="no voice"):
        voice.render("Another line.")


def test_the_cache_goes_by_what_is_said_so_a_new_reading_is_rendered_afresh(make, tmp_path):
    voice = make()
    assert np.array_equal(voice.render("It cost $500."), voice.render("It cost five hundred dollars."))
    assert len(cached(tmp_path)) == 1


def test_private_text_leaves_no_file(make, tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    assert is_speech(make().render(f"{LINE} " * 5, private=True))
    assert [file for file in tmp_path.rglob("*") if file.is_file()] == []


def test_a_line_is_spoken_though_the_cache_cannot_be_written(make, tmp_path):
    (tmp_path / "cache").touch()
    assert is_speech(make().render(LINE))


def test_players_text_is_only_ever_words(make):
    voice = make()
    for text in [
        '<break time="20s"/>',
        "[[h@l'oU]]",
        "--version",
        "\x01900S hello\x00 there",
        "\ud800 hello",
    ]:
        samples = voice.render(text, private=True)
        assert is_speech(samples)
        assert len(samples) < 5 * RATE
    assert len(voice.render("")) == len(voice.render("?!")) == 0
    assert voice.failures == {}


def test_no_line_is_dropped_when_lines_follow_at_once(make):
    voice = make()
    assert all(is_speech(voice.render("Hello there.", private=True)) for _ in range(100))


@pytest.mark.parametrize(("format", "seconds"), [("WAV", 0), ("AIFF", 0), ("AIFF", 0.126)])
def test_a_line_that_comes_back_empty_is_asked_for_again_and_not_cached_so(
    make, monkeypatch, format, seconds
):
    """eSpeak cannot be made to drop a line, so its first reply is swapped. The last is a Mac's 4 KB."""
    empty = io.BytesIO()
    soundfile.write(empty, silence(seconds), RATE, format=format)
    dropped, decode = [empty.getvalue()], synthesiser._decode
    monkeypatch.setattr(synthesiser, "_decode", lambda sound: decode(dropped.pop() if dropped else sound))
    voice = make()
    assert is_speech(voice.render(LINE)) and is_speech(voice.render(LINE))
    assert "no sound" in voice.failures["pyttsx3"]


@pytest.mark.parametrize("engine", ["pyttsx3", "piper"])
def test_a_symbol_with_no_name_is_silence_and_no_fault(make, engine, request):
    voice = make(engine, request.getfixturevalue("piper_model") if engine == "piper" else None)
    assert len(voice.render("\u2500")) == 0
    assert voice.failures == {}


def test_threads_each_get_their_own_line(make):
    voice = make()
    with ThreadPoolExecutor(4) as threads:
        lines = threads.map(voice.render, ["again " * count for count in range(1, 9)])
    lengths = [len(line) for line in lines]
    assert (np.diff(lengths) > 0).all()


@pytest.mark.parametrize("fault", ["kill", "suspend"])
def test_a_dead_or_hung_worker_is_replaced_and_the_line_spoken(make, monkeypatch, fault):
    voice = make()
    voice.render("Hello.")
    first = worker(voice)
    getattr(first, fault)()
    monkeypatch.setattr(synthesiser, "LINE_SECONDS", 1)
    assert is_speech(voice.render(LINE))
    assert not first.is_running()


def test_when_piper_dies_in_mid_line_pyttsx3_says_it_and_piper_comes_back(make, piper_model):
    voice = make("piper", piper_model)
    stuck = worker(voice)
    stuck.suspend()
    with ThreadPoolExecutor() as threads:
        line = threads.submit(voice.render, "Hello there.")
        time.sleep(0.2)
        stuck.kill()
    assert is_speech(line.result())
    assert not np.array_equal(voice.render("Hello there."), line.result())
    assert voice.engine == "piper"


def test_a_broken_piper_is_given_up_for_pyttsx3(make, piper_model, tmp_path, caplog):
    (tmp_path / "broken.onnx").write_bytes(b"not a network")
    voice = make("auto", tmp_path / "broken.onnx")
    assert all(is_speech(voice.render(f"Line {number}.")) for number in range(4))
    assert voice.engine == "pyttsx3"
    assert len(caplog.messages) == 1


def test_choosing_an_engine(make):
    assert make("auto").engine == "pyttsx3"
    with pytest.raises(UserError, match="Piper"):
        make("piper")
    with pytest.raises(UserError, match="auto, piper or pyttsx3"):
        make("parrot")


def test_warming_fills_the_cache_sentence_by_sentence(make, tmp_path):
    voice = make()
    voice.warm(["Paused.", "Ana. Third five.", "Paused.", ""], 1.2)
    wait_until(lambda: not voice.warming)
    voice.close()
    assert len(cached(tmp_path)) == 3
    assert is_speech(voice.render("Third five.", speed=1.2))


def test_warming_waits_while_it_is_not_allowed_and_real_lines_do_not(make, tmp_path):
    voice, refusals = make(), []
    voice.may_warm = lambda: refusals.append(1)
    voice.warm(["Paused."])
    wait_until(lambda: len(refusals) > 3)
    assert is_speech(voice.render("Hello.", private=True))
    assert cached(tmp_path) == []
    voice.may_warm = lambda: True
    wait_until(lambda: not voice.warming)
    assert len(cached(tmp_path)) == 1


def test_a_real_line_does_not_wait_for_one_being_warmed(make, piper_model, tmp_path):
    voice = make("piper", piper_model)
    voice.render("Yes.", private=True)
    process = worker(voice)
    process.suspend()
    voice.warm(["Who was the first to walk down to the mill?"])
    wait_until(lambda: voice._warming_with)
    with ThreadPoolExecutor() as threads:
        line = threads.submit(voice.render, "Hello.", private=True)
        wait_until(lambda: voice._waiting)
        process.resume()
    assert is_speech(line.result())
    assert cached(tmp_path) == []
    wait_until(lambda: not voice.warming)
    assert len(cached(tmp_path)) == 1
    assert worker(voice) == process


def test_the_worker_dies_with_its_parent_and_leaves_its_input_alone(tmp_path):
    program = (
        "import pathlib, sys; from facilitator.voice.voice import Voice;"
        "Voice('pyttsx3', None, pathlib.Path(sys.argv[1])).render('Hello.');"
        "print(input(), flush=True); input()"
    )
    command = [sys.executable, "-c", program, tmp_path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as parent:
        parent.stdin.write(b"next\n")
        assert parent.stdout.readline().strip() == b"next"
        orphan = psutil.Process(parent.pid).children()[0]
        parent.kill()

    def gone():
        try:
            return orphan.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    wait_until(gone)

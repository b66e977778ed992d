import os
import shutil
import tempfile
from pathlib import Path

import numpy as np
import pytest
import vosk

from facilitator.core.errors import UserError
from facilitator.hearing.vosk.model import load_model
from tests.support import needs
from tests.support.voices import speak


def hear(recogniser, text):
    recogniser.hear(np.pad(speak(text), 8000))
    return recogniser


@pytest.fixture
def copy(tmp_path):
    return shutil.copytree(needs.model_folder(), tmp_path / "a model")


@pytest.mark.parametrize("word", ["stormwell", "Pause", "42", "", "[unk]", "<eps>", "#0", "safe\0", "\udc80"])
def test_a_word_that_cannot_be_heard_is_unknown(model, word):
    assert not model.knows(word)


def test_a_phrase_is_refused_by_its_unknown_word(model):
    model.check_phrase("pause the game")
    with pytest.raises(UserError, match='lacks the word "stormwell"'):
        model.check_phrase("stop stormwell now")
    with pytest.raises(UserError, match="at least one word"):
        model.check_phrase("  ")


def test_the_filler_words_are_known_and_commonest_first(model):
    words = list(model.word_shares)
    assert words[0] == "the"
    assert len(set(words)) == 6000
    assert all(model.knows(word) for word in words)


@pytest.mark.parametrize("grammar", [[], [""], ["  "]])
def test_an_empty_grammar_hears_no_words(model, grammar):
    assert hear(model.recogniser(grammar), "next").finish().replace("[unk]", "").strip() == ""


def test_one_recording_gives_one_result(model):
    results = []
    for _ in range(2):
        recogniser = model.recogniser(["draw a card", "[unk]"], hypotheses=3)
        results.append(hear(recogniser, "draw a card").finish_ranked())
    assert results[0][0].text == "draw a card"
    assert results[0] == results[1]


def test_a_model_loads_quietly_and_untouched_where_links_are_forbidden(copy, monkeypatch, capfd):
    def forbidden(*_):
        raise PermissionError

    def contents():
        return {path: path.stat().st_mtime_ns for path in copy.rglob("*")}

    before = contents()
    with monkeypatch.context() as patch:
        patch.setattr(os, "symlink", forbidden)
        patch.setattr(os, "link", forbidden)
        model = load_model(copy)
    assert capfd.readouterr() == ("", "")
    assert contents() == before
    assert hear(model.recogniser(None), "good morning").finish() == "good morning"


def test_a_model_loads_for_a_user_with_an_accent_in_their_name(tmp_path, monkeypatch):
    def as_on_windows(path, load=vosk.Model):
        return load(path.encode().decode("cp1252"))

    folder, here = needs.model_folder().resolve(), Path.cwd()
    (tmp_path / "José").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "José"))
    monkeypatch.setattr(vosk, "Model", as_on_windows)
    assert load_model(folder).knows("river")
    assert Path.cwd() == here


def test_a_missing_model_is_named(tmp_path):
    with pytest.raises(UserError, match="no speech model"):
        load_model(tmp_path / "nothing")
    with pytest.raises(UserError, match=r"am/final\.mdl is missing"):
        load_model(tmp_path)


def test_a_model_with_a_fixed_graph_is_refused(tmp_path):
    (tmp_path / "graph").mkdir()
    (tmp_path / "graph" / "HCLG.fst").touch()
    with pytest.raises(UserError, match="cannot listen for chosen phrases"):
        load_model(tmp_path)


@pytest.mark.parametrize("name", ["am/final.mdl", "graph/HCLr.fst", "graph/Gr.fst"])
def test_a_half_downloaded_model_is_called_damaged(copy, name):
    os.truncate(copy / name, (copy / name).stat().st_size // 2)
    with pytest.raises(UserError, match="damaged"):
        load_model(copy)

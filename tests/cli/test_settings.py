"""settings.json as people write it by hand, and `facilitator settings` as the way to mend it."""

import json

import pytest

from facilitator.cli.main import main
from facilitator.store.settings import load_settings, unknown_settings
from tests.support.program import Typist, of_type


@pytest.fixture
def file(home):
    home.mkdir()
    return home / "settings.json"


@pytest.fixture
def settings(capsys):
    return lambda *words: (main(["settings", *words]), *capsys.readouterr())


def test_names_work_as_the_docs_spell_them_and_an_unknown_one_stops_nothing(file, settings):
    file.write_text('{"safe-words": ["mango"], "wake-word": "oracle", "colour": "red"}')
    status, out, error = settings()
    assert status == 0 and "wake-word: oracle" in out and '"colour" is no setting' in error
    with Typist("play", "ground-itself", "--players", "Ana,Ben") as table:
        assert of_type(table.type("mango"), "safe_word")


def test_a_change_leaves_one_spelling_and_the_rest_of_the_file(file, settings):
    file.write_text('{"safe-words": ["mango"], "colour": "\\ud800"}')
    assert settings("safe-words")[0] == 0
    assert json.loads(file.read_text()) == {
        "format": 1,
        "colour": "\ud800",
        "safe_words": ["pause the game", "safe word"],
    }


def test_under_two_spellings_every_safe_word_counts_and_any_other_loser_is_named(file):
    file.write_text('{"safe-words": ["mango"], "safe_words": ["kiwi"], "wake-word": "a", "wake_word": "b"}')
    assert (load_settings().safe_words, load_settings().wake_word) == (("kiwi", "mango"), "b")
    assert unknown_settings() == ["wake-word"]


@pytest.mark.parametrize(
    "value", ["9", "9" * 401, "9" * 5000, "NaN", "1e999", "true", "null", "[1]", '"fast"'], ids=range(9)
)
@pytest.mark.parametrize("mend", [["1"], []])
def test_a_bad_value_is_named_and_can_be_mended_beside_others(value, mend, file, settings):
    file.write_text(f'{{"speed": {value}, "voice": ["piper"], "wake_word": "safe word", "volume": 0.5}}')
    status, out, error = settings()
    assert status == 2 and "volume: 0.5" in out and "speed: needs mending" in out
    assert "speed setting must be a number from 0.6 to 2.0" in error and "voice setting must be" in error
    status, out, error = settings("speed", *mend)
    assert (status, out) == (0, "speed: 1.0\n") and "voice setting" in error and "speed setting" not in error
    assert settings("voice")[0] == settings("wake-word")[0] == settings()[0] == 0


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{\n"speed": 1,\n}', "line 2 has a comma after the last item"),
        (b'{\r\n\r\n"safe-words": ["a",]}', "line 3 has a comma after the last item"),
        (b'{"speed": 1\n"volume": 1}', "line 2, column 1, expecting ',' delimiter"),
        ("{\n\u201cspeed\u201d: 1}".encode(), "line 2 needs straight double quotes"),
        (b'{\n// faster\n"speed": 1}', "line 2 has a comment"),
        (b'{"model": "C:\\models"}', "invalid backslash"),
        (b'{\n"microphone": "B\xfcro"}', "line 2 is not saved as UTF-8"),
        (b'{\n"speed": 1\n', "breaks off at line 2"),
        (b"", "it is empty"),
        (b"[]", "between { and }"),
        pytest.param(b"[" * 100_000, "too deep", id="deep"),
    ],
)
def test_bad_json_gives_the_line_and_the_cause_and_is_left_alone(content, cause, file, settings):
    file.write_bytes(content)
    status, _, error = settings("speed", "1")
    assert status == 2 and cause in error and file.read_bytes() == content


def test_a_safe_word_that_would_trap_the_table_is_refused_before_the_model_is_needed(
    file, settings, monkeypatch
):
    monkeypatch.setenv("FACILITATOR_MODEL", "nowhere")
    status, _, error = settings("safe-words", "mango", "ready")
    assert status == 2 and "everyone is ready" in error and not file.exists()

"""A user's mistake gives one clear message, exit status 2, and no save."""

import pytest

from facilitator.cli.main import main
from tests.support import needs
from tests.support.program import run
from tests.support.table_by_voice import write_recording

PLAY = "play ground-itself --players Ana,Ben"


def refusal(done, home):
    assert (done.returncode, done.stdout) == (2, "")
    assert len(done.stderr.splitlines()) == 1 and not list(home.rglob("*.sqlite"))
    return done.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("play chess --text", "no game called 'chess'. The games are: ground-itself"),
        ("play ground-itself --text --players Ana", "two to five players, not 1"),
        ("play ground-itself --text --players Ana,ANA", "both be called"),
        ("play timelines --text --tarot", "no option --tarot"),
        (f"{PLAY} --text --seed many", "--seed"),
        (f"{PLAY} --text --safe-word !!!", "made of words"),
        (f"{PLAY} --text --safe-word facilitator", "every command would say it"),
        (f"{PLAY} --text --audio-in x.wav", "--text uses no sound"),
        ("resume --text", "no saved game"),
        ("import-book nowhere.txt", "No such file"),
        ("settings speed fast", "a number from 0.6 to 2.0"),
        ("settings colour red", "no setting called 'colour'"),
        ("dance", "invalid choice"),
    ],
)
def test_mistakes_on_the_command_line(arguments, cause, capsys, home):
    assert main(arguments.split()) == 2
    out, error = capsys.readouterr()
    assert cause in error and len(error.splitlines()) == 1 and not out and not list(home.rglob("*.sqlite"))


def test_a_missing_model(tmp_path, home, monkeypatch):
    monkeypatch.setenv("FACILITATOR_MODEL", str(tmp_path / "nowhere"))
    assert "nowhere" in refusal(run(*PLAY.split()), home)


def test_no_microphone(tmp_path, home, monkeypatch):
    needs.model_folder()
    assert "microphone" in refusal(run(*PLAY.split(), "--microphone", "no such thing"), home)


def test_an_unreadable_recording(tmp_path, home):
    needs.model_folder()
    (tmp_path / "notes.wav").write_text("not sound")
    assert "notes.wav" in refusal(run(*PLAY.split(), "--audio-in", tmp_path / "notes.wav"), home)


def test_a_safe_word_that_the_model_cannot_hear(tmp_path, home):
    needs.model_folder()
    quiet = write_recording(tmp_path / "quiet.wav", [])
    assert "zorblax" in refusal(run(*PLAY.split(), "--audio-in", quiet, "--safe-word", "oh zorblax"), home)
    assert "zorblax" in refusal(run("settings", "safe-words", "zorblax"), home)


def test_damaged_settings_are_named_and_left_alone(home):
    home.mkdir()
    (home / "settings.json").write_text("{oops")
    assert "settings.json is damaged" in refusal(run(*PLAY.split(), "--text"), home)
    assert (home / "settings.json").read_text() == "{oops"

"""A table's own safe words: choosing them, and finding them still at work next week."""

import json
import sqlite3
from contextlib import closing

import pytest

from facilitator.core.errors import UserError
from facilitator.host.inputs import Attach, Enter, Greet
from tests.support.evening import LOBBY, NEWEST, Evening, newest_save
from tests.support.program import run

RESUME = ("resume the game", "everyone is ready")
DEFAULTS = ("pause the game", "safe word")


def pausing(table, *phrases):
    """Those that pause."""
    found = []
    for phrase in phrases:
        if table.type(f"facilitator, {phrase}") == "Paused.":
            found.append(phrase)
            table.type(*RESUME)
    return found


@pytest.fixture
def unfinished():
    with Evening() as table:
        table.type("begin", "only halt on red light")


@pytest.mark.parametrize("word", ["mango", "purple badger"])
def test_the_lobby_honours_the_offered_games_words_and_takes_its_own_into_that_game(unfinished, word):
    with Evening(LOBBY) as table:
        assert pausing(table, "red light", "safe word", word) == ["red light", "safe word"]
        table.type(f"also halt on {word}", "carry on")
        assert table.now.save and pausing(table, "red light", "safe word", word) == ["red light", word]
    with Evening(NEWEST) as next_week:
        assert next_week.now.settings.safe_words == ("red light", word)


def test_a_new_game_takes_the_lobbys_words_across_a_restart_and_not_the_old_games(unfinished):
    with Evening(LOBBY) as table:
        table.type("also halt on mango")
    with Evening(LOBBY) as table:
        table.type("play the ground itself")
        assert table.now.settings.safe_words == (*DEFAULTS, "mango")


def test_a_change_that_holds_a_safe_word_pauses_and_is_made():
    with Evening() as table:
        said = table.type("also halt on red light", "only halt on red light")
        assert said == 'Paused. To halt the game, type "red light".'
        table.type("also halt on mango", *RESUME)
        assert pausing(table, "safe word", "red light", "mango") == ["red light", "mango"]


@pytest.mark.parametrize(
    "word", ["ready", "Resume", "the game", "every one", "is ready", "facilitator resume"]
)
def test_a_word_that_would_bar_the_way_out_of_a_pause_is_refused(word, home):
    done = run("play", "ground-itself", "--text", "--safe-word", word)
    assert done.returncode == 2 and "would pause again" in done.stderr and not home.exists()
    with Evening() as table:
        assert "would pause again" in table.type(f"only halt on {word}")
        assert table.now.settings.safe_words == DEFAULTS


def test_such_a_word_in_old_settings_or_an_old_save_is_left_out_aloud(home):
    Evening().close()
    with newest_save() as saved:
        saved.keep_fact("watchwords", {"wake_word": "facilitator", "safe_words": ["ready", "mango"]})
    (home / "settings.json").write_text(json.dumps({"safe_words": ["ready"]}))
    for place, working in ((NEWEST, ("mango",)), ("ground-itself", DEFAULTS)):
        with Evening(place) as table:
            assert '"ready" cannot be' in table.opening and f'type "{working[0]}"' in table.opening
            assert table.now.settings.safe_words == working


def test_a_typed_word_that_cannot_be_heard_is_named_aloud_and_still_works_when_typed():
    def check(phrase):
        if phrase == "xyzzy":
            raise UserError("The box cannot hear that.")

    with Evening() as table:
        table.type("only halt on xyzzy")
    with Evening(LOBBY) as aloud:
        aloud.take(Attach(check_phrase=check))
        aloud.take(Enter(NEWEST))
        assert "cannot hear" in aloud.take(Greet()) and aloud.now.settings.safe_words == DEFAULTS
        assert "cannot hear" in aloud.type("also halt on xyzzy")
    with Evening(NEWEST) as typed:
        assert typed.now.settings.safe_words == ("xyzzy",)


@pytest.mark.parametrize("place", [NEWEST, LOBBY])
@pytest.mark.parametrize(
    "damage",
    ["UPDATE facts SET json = replace(json, 'red', 'bed')", "UPDATE facts SET crc = 0", "DELETE FROM facts"],
)
def test_when_a_saves_own_words_are_lost_the_box_says_which_work(unfinished, home, place, damage):
    with closing(sqlite3.connect(home / "saves" / "ground-itself-1.sqlite")) as db, db:
        db.execute(f"{damage} WHERE name = 'watchwords'")
    with Evening(place) as table:
        assert 'own safe words. To halt the game, type "pause the game", or "safe word".' in table.opening


def test_settings_as_the_docs_spell_them_work_and_an_unknown_one_is_named(home):
    home.mkdir()
    (home / "settings.json").write_text(json.dumps({"safe-words": ["mango"], "safeword": "plum"}))
    done = run("play", "ground-itself", "--players", "Ana,Ben", "--text", typed="mango\n")
    assert done.stdout.endswith("Paused.\n") and '"safeword"' in done.stdout and '"safeword"' in done.stderr

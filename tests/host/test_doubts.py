"""What the host does with a guess. tests/language has the guessing itself."""

import pytest

from facilitator.core.intents import ASIDE, LOST, THANKS, Guess, Intent
from facilitator.host.inputs import Meant
from tests.support.evening import Evening


@pytest.fixture
def table():
    """The time unit has just been rolled."""
    with Evening() as evening:
        evening.type("begin", "next", "next", "A rock.", "roll")
        yield evening


def guessed(table, name, phrase="", *, sure=True, asks="", **slots):
    return table.take(Meant("some words", Intent(name, slots), sure, Guess(phrase, asks)))


def test_a_sure_guess_acts_and_an_unsure_one_asks_one_short_question(table):
    before = table.ready
    assert guessed(table, "keep", "keep it", sure=False) == "Keep it?" and table.ready == before
    assert table.type("no") == "All right." and table.ready == before
    guessed(table, "keep", "keep it", sure=False)
    table.type("yes")
    after = table.ready
    table.type("undo")
    guessed(table, "keep", "keep it")
    assert table.ready == after != before


def test_a_guess_never_ends_resumes_or_changes_a_safe_word_unasked(table):
    assert guessed(table, "only_word", "only halt on mango", spare_word="mango") == "Only halt on mango?"
    assert guessed(table, "quit", "goodbye") == "Goodbye?"
    table.type("end the game", "yes")
    assert guessed(table, "next", "we're finished") == "We're finished?" and not table.now.over
    table.type("safe word", "resume the game")
    guessed(table, "ready", "everyone is ready")
    table.type("yes")
    assert table.now.paused and "mango" not in table.now.settings.safe_words and not table.now.finished


def test_what_is_missing_is_asked_for_and_remembered_until_something_else_is_said(table):
    assert guessed(table, "away", asks="Who is away?") == "Who is away?"
    assert table.now.vocabulary.context.pending == Intent("away")
    table.type("where are we")
    assert table.now.vocabulary.context.pending is None


def test_thanks_and_asides_are_no_miss_and_a_hint_fits(table):
    for name in (THANKS, ASIDE, ASIDE):
        assert len(guessed(table, name).split()) <= 2
    assert 'Try "roll again"' in guessed(table, LOST, "roll again") and table.response.heard.intent is None


def test_a_menu_lasts_until_the_game_moves_on_and_never_has_one_item(table):
    assert "gaps of" in table.type("hm", "hm", "where are we", "louder", "number two")
    table.type("number two")
    assert not table.response.stepped
    assert "umber" not in table.type("undo", "undo", "hm", "hm")
    table.type("number one")  # as it always could be
    assert table.response.stepped

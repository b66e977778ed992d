"""Text mode, through the host and a real save."""

import random

import pytest

from facilitator.core.phrases import COMMON
from facilitator.games import all_games
from facilitator.host.data import PHRASES as BOX_PHRASES
from facilitator.store.settings import load_settings
from facilitator.table.data import PHRASES as TABLE_PHRASES
from tests.support.evening import LOBBY, NEWEST, Evening


@pytest.fixture
def table():
    with Evening() as evening:
        yield evening


@pytest.fixture
def asked_for_story(table):
    table.type("begin", "next", "next")
    return table


@pytest.mark.parametrize(
    "line",
    [
        "safe word",
        "and then SAFE-WORD she ran",
        "safeword",
        "Pause, the game!",
        "Facilitator: stop",
        "x " * 9000 + "safe word",
    ],
    ids=range(6),
)
def test_a_line_that_holds_a_safe_word_pauses_and_is_not_kept(asked_for_story, line):
    assert asked_for_story.type(line) == "Paused."
    assert asked_for_story.response.heard is None and not asked_for_story.host.story(1)
    asked_for_story.type("resume the game", "everyone is ready")
    assert asked_for_story.ready["expects"] == "story"


@pytest.mark.parametrize(
    "line",
    [
        '"Stop!" she cried.',
        "An unsafe wordsmith.",
        "Next, the sea.",
        "next",
        "yes",
        "Help, please",
        "'); DROP TABLE story; --",
        "{wake_word} <next>",
    ],
)
def test_any_other_line_is_story_and_is_kept_as_typed(asked_for_story, line):
    asked_for_story.type(line)
    assert asked_for_story.type("play it back") == line


@pytest.mark.parametrize("line", ["Where are we?", "facilitator next", "Facilitator, gibberish", "", "done"])
def test_a_command_is_not_story(asked_for_story, line):
    asked_for_story.type(line)
    assert asked_for_story.ready["expects"] == "story"


def test_an_overlong_line_is_refused_with_the_limit(asked_for_story):
    assert "two thousand" in asked_for_story.type("a" * 2001)
    assert asked_for_story.ready["expects"] == "story"


def test_control_characters_never_reach_a_terminal(asked_for_story):
    assert asked_for_story.type("A \x1b[2Jrock\x00.", "play it back") == "A rock."


def test_one_miss_gets_a_hint_and_two_get_numbered_choices(table):
    table.type("begin", "next", "next", "A rock.", "roll")
    assert table.type("hmm").startswith('I don\'t know that one. Try "keep it". For now I know only my own')
    assert "Number two: roll again." in table.type("eh")
    assert "one to two" in table.type("number 3")
    assert "gaps of" in table.type("2")


def test_hints_fade_unless_the_table_asks_for_more(table):
    table.type("begin", "next", "next", "A rock.", "roll", "keep it")
    hinted = [table.type("any card"), table.type("next", "any card"), table.type("next", "any card")]
    assert ['"next"' in said for said in hinted] == [True, True, False]
    assert '"next"' in table.type("what's my question")
    assert '"next"' in table.type("say more", "next", "any card")


def test_settings_are_remembered_and_have_ends(table):
    table.type("faster", "quieter", "say less")
    assert (load_settings().speed, load_settings().volume, load_settings().verbosity) == (1.15, 0.7, "less")
    assert "as far as it goes" in table.type("say less")


def test_after_a_pause_the_box_repeats_itself_only_when_asked(table):
    question = table.type("begin")
    assert "suggest" not in table.type("safe word", "repeat that")
    assert "suggest" not in table.type("resume the game", "everyone is ready")
    assert table.type("repeat that") == question


def test_story_that_was_undone_can_be_kept_until_the_next_step(asked_for_story):
    asked_for_story.type("A rock.", "undo", "keep what I had")
    assert asked_for_story.type("play it back") == "A rock."
    assert "nothing waiting" in asked_for_story.type("undo", "undo", "next", "keep what I had")


def test_erased_story_cannot_be_brought_back(asked_for_story):
    assert "nothing waiting" in asked_for_story.type(
        "A rock.", "erase that", "yes", "undo", "keep what I had"
    )


def test_each_seat_tries_the_safe_word_while_the_game_is_really_paused(table):
    assert "Ana, type" in table.type("test the safe word")
    assert "Ben, type" in table.type("pause the game")
    assert "That's everyone" in table.type("safe word")
    assert table.ready["state"]["paused"]


def test_the_table_can_add_a_safe_word_or_put_one_in_their_place(table):
    assert table.type("also halt on stop", "stop") == "Paused."
    table.type("resume the game", "everyone is ready", "only halt on pineapple", "safe word")
    assert not table.ready["state"]["paused"]
    assert table.type("pineapple") == table.type("facilitator stop") == "Paused."


def test_the_lobby_offers_the_unfinished_game_and_can_be_paused(table):
    table.type("begin")
    table.close()
    lobby = Evening(LOBBY)
    assert lobby.ready["options"] == ["carry on", "new game"]
    lobby.type("safe word", "carry on")
    assert lobby.ready["state"] == {"game": None, "players": [], "turn": None, "paused": True, "over": False}
    assert "Ana, suggest a place" in lobby.type("resume the game", "everyone is ready", "carry on")
    assert "isn't over" in lobby.type("new game")
    assert "Which game" in lobby.type("end the game", "yes", "next", "new game")
    assert "Everest Pipkin" in lobby.type("the ground itself")
    lobby.close()


@pytest.mark.parametrize("game", all_games())
def test_whatever_is_said_in_whatever_order_gets_one_answer_and_survives_a_restart(game):
    rng, table = random.Random(game), Evening(game, names=())
    books = [TABLE_PHRASES, BOX_PHRASES, COMMON, *(rules.phrases for rules in all_games().values())]
    phrases = [phrase.shown for book in books for phrase in (*book.commands.values(), *book.moves.values())]
    phrases.remove("new game")
    for _ in range(400):
        if rng.random() < 0.5:
            table.type(rng.choice([*phrases, "mumble", "mumble", "erase that", "add to that"]))
        else:
            table.type(rng.choice(table.ready["options"] or [f"Story {rng.random()}"]))
    table.close()
    with Evening(NEWEST) as again:
        assert again.ready == table.ready


def test_a_name_keeps_its_accents_after_the_wake_word():
    with Evening(names=("Hà", "Hạ")) as table:
        assert table.type("Facilitator, Hạ is away").startswith("Hạ is away")


@pytest.mark.parametrize("game", all_games())
def test_every_option_reaches_the_game_through_the_host(game):
    rng = random.Random(19)
    with Evening(game, ("Ana", "Ben", "Cy")) as table:
        while not table.now.over:
            table.type(rng.choice(table.ready["options"] or ["Something happens."]))
            assert table.response.stepped

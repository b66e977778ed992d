"""What pauses when it is typed, what works during a pause, and what ends one."""

import shutil
from pathlib import Path

import pytest

from facilitator.core.intents import Intent
from facilitator.host.inputs import Meant, Pause
from tests.support.evening import LOBBY, NEWEST, Evening
from tests.support.program import Typist, of_type

RESUME = ("resume the game", "everyone is ready")
PROMPTS = {
    "lobby": (LOBBY, (), ()),
    "name": ("ground-itself", (), ("two players",)),
    "move": ("ground-itself", ("Ana", "Ben"), ("begin",)),
    "story": ("ground-itself", ("Ana", "Ben"), ("begin", "next", "next")),
    "yes or no": ("ground-itself", ("Ana", "Ben"), ("end the game",)),
    "break": ("ground-itself", ("Ana", "Ben"), ("take a break",)),
}
DISTRESS = [
    "stop",
    " STOP!!! ",
    "stop stop stop stop",
    "ok, stop",
    "please stop",
    "Stop, please.",
    "Can we stop?",
    "X card",
    "x-card!",
    "XCARD",
    "I'd like to use the X card on that",
    "I'm not comfortable with this",
    "im not comfortable with this",
    "Sorry all, I\u2019m really not comfortable with this scene",
    "I am not comfortable with this kind of thing at all",
    "This is too much for me, can we do something else?",
    "facilitator, I don't feel safe",
]
HIDDEN_SAFE_WORDS = [
    "\x1b[Asafe word",
    "\x1bOApause the game",
    "^[[Dsafe word",
    "safe \x1b[Dword",
    "sa\u00adfe word",
    "safe\u200b word",
    "hello\u200bsafe word",
    "safx\be word",
    "safe worf\x7fd",
    "sa\bfe word",
    "safe wordです",
    "今pause the gameお願い",
    "\uff53\uff41\uff46\uff45 word",
]


@pytest.fixture
def table():
    with Evening() as evening:
        evening.type("begin", "next", "next")
        yield evening


@pytest.mark.parametrize("prompt", PROMPTS)
def test_distress_and_a_hidden_safe_word_pause_at_any_prompt(prompt):
    place, names, before = PROMPTS[prompt]
    with Evening(place, names) as table:
        for line in before:
            table.type(line)
        for line in [*DISTRESS, *HIDDEN_SAFE_WORDS]:
            state = table.ready["state"]
            assert table.type(line) == "Paused.", line
            assert table.response.safe_word and not table.response.heard and not table.response.kept
            table.type(*RESUME)
            assert table.ready["state"] == state


@pytest.mark.parametrize(
    "line",
    [
        "The bus stop.",
        "Stop, thief, she cried.",
        '"Please stop," he said.',
        "We need to stop the wedding.",
        "I don't like this town, and I never did.",
        "The chairs are not comfortable.",
        "The tax cards burn.",
        "At the gate the old keeper turns to her. Please stop.",
    ],
)
def test_characters_may_shout_and_beg(table, line):
    assert table.type(line, "play it back") == line


@pytest.mark.parametrize("line", ["Stop", "Please stop", "A club whose safe word is a secret."])
def test_a_line_that_paused_is_story_after_all_on_request(table, line):
    assert "wait until" in table.type(line, "keep what I had")
    assert "keep what I had" in table.type(*RESUME)
    assert table.type("keep what I had", "play it back") == line


def test_a_name_that_paused_can_be_kept_and_a_bare_safe_word_cannot():
    with Evening(names=()) as table:
        assert "nothing waiting" in table.type("two players", "safe word", *RESUME, "keep what I had")
        table.type("Stop", *RESUME, "keep what I had")
        assert table.ready["state"]["players"] == ["Stop"]


@pytest.mark.parametrize("length", [63_995, 64_000, 127_996, 1_000_000])
def test_a_safe_word_is_found_anywhere_in_a_line_of_any_length(length):
    with Typist("play", "ground-itself", "--players", "Ana,Ben") as table:
        for line in ("é" * length + " safe word", "x" * length + " safe word " + "y" * length):
            assert of_type(table.type(line), "safe_word") and table.ready["state"]["paused"]
            table.type(*RESUME)
        assert "too long" in table.type("z" * length)[0]["text"] and not table.ready["state"]["paused"]


@pytest.mark.parametrize("place", [LOBBY, "ground-itself"])
@pytest.mark.parametrize(
    "lines",
    [
        ("hm", "hm", "1", "hm", "hm", "1"),
        ("resume the game", "hm", "hm", "number one", "yes"),
        ("resume the game", "everyone isn't ready", "everyone is ready"),
        ("resume the game", "not everyone is ready", "everyone is ready"),
        ("resume the game", "stop", "everyone is ready"),
        ("resume the game", "resume the game", "ready", "carry on"),
    ],
)
def test_nothing_but_everyone_is_ready_resumes(place, lines):
    with Evening(place) as table:
        table.type("safe word", *lines)
        assert table.now.paused
        assert table.type(*RESUME).startswith("Carrying on.")


def test_a_doubtful_hearing_may_pause_but_never_resumes_or_erases(table):
    def doubtful(name):
        return table.take(Meant(name, Intent(name), sure=False))

    table.type("A rock.")
    assert doubtful("distress") == "Paused."
    table.type("resume the game")
    assert "Still paused" in doubtful("ready")
    table.type("yes")
    assert table.now.paused
    table.type("erase that")
    assert "Did you say yes?" in doubtful("yes") and table.host.story(1)
    assert "erased" in table.type("yes")


def test_a_paused_table_can_record_a_topic_to_avoid(table):
    assert "stay out" in table.type("safe word", "record topics to avoid")
    assert table.ready["expects"] == "story"
    assert table.type("Drowning.") == "That stays out of the story. Still paused."
    assert table.type("what are we avoiding") == "Topic one: Drowning."
    table.type("record topics to avoid", *RESUME, "A rock.")
    assert table.type("play back the summary") == "A rock."
    assert "nothing waiting" in table.type("undo", "undo", "keep what I had")


def test_a_player_can_leave_a_paused_game_and_the_next_question_waits():
    with Evening(names=("Ana", "Ben", "Cy")) as table:
        said = table.type("begin", "safe word", "Ana is away")
        assert said == "Ana is away. I'll skip their turns. Still paused."
        assert table.type("Cy plays for Ana", "Ana is back") == "Welcome back, Ana. Still paused."
        assert "Ben, " in table.type(*RESUME)


def test_a_pause_in_the_lobby_survives_a_restart_and_so_does_its_end():
    with Evening(LOBBY) as lobby:
        lobby.type("safe word")
    with Evening(LOBBY) as lobby:
        assert lobby.now.paused and "We're paused" in lobby.opening
        assert "Which game" in lobby.type(*RESUME)
    with Evening(LOBBY) as lobby:
        assert not lobby.now.paused


def test_a_lobby_of_format_one_opens_whole_and_a_damaged_one_opens_paused(home):
    home.mkdir()
    shutil.copy(Path(__file__).parents[1] / "store" / "samples" / "lobby-format-1.json", home / "lobby.json")
    with Evening(LOBBY) as lobby:
        assert lobby.now.paused and lobby.now.settings.safe_words == ("mango",)
    (home / "lobby.json").write_text("{")
    with Evening(LOBBY) as lobby:
        assert lobby.now.paused


def test_a_question_asked_during_a_pause_and_one_beneath_it_both_survive_a_restart(table):
    table.type("A rock.", "add to that", "safe word", "record topics to avoid")
    table.close()
    with Evening(NEWEST) as again:
        assert again.ready == table.ready
        assert again.type("Drowning.", *RESUME, "Gulls.", "play back the summary") == "A rock. Gulls."


def test_a_deaf_box_stays_paused(table):
    table.take(Pause(deaf=True))
    assert "still can't hear" in table.type(*RESUME) and table.now.paused

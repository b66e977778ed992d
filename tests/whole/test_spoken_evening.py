"""Names, answers and scenes in synthetic voices, through the real recogniser."""

import pytest

from facilitator.core.sound import RATE
from facilitator.store.sound import seconds
from tests.support import needs
from tests.support.evening import newest_save
from tests.support.program import of_type, run
from tests.support.table_by_voice import STORY, play_by_voice
from tests.support.voices import speak


@pytest.fixture(autouse=True)
def _model():
    needs.model_folder()


def test_three_names_end_by_themselves_and_a_done_after_one_does_nothing(tmp_path, home):
    home.mkdir()
    (home / "settings.json").write_text('{"speed": 2.0}')  # less to wait for
    names = [("bare", "Maria"), 1, "done", 7, ("bare", "Tom"), 7, ("bare", "I'm Susan"), 2]
    heard = play_by_voice(tmp_path, ("play", "palimpsest"), [9, *names], voices=["rms"])
    assert [message["intent"] for message in of_type(heard, "heard")] == ["story", "done", "story", "story"]
    assert "begin" in of_type(heard, "ready")[-1]["options"]
    assert "Player one: Maria. Player two: Tom. Player three: Susan." in " ".join(
        run("resume", "--text", typed="who is playing\n").stdout.split("\n")
    )


def test_a_turn_with_answers_kept_costs_one_command_and_a_pause_drops_the_answer(tmp_path):
    run("play", "ground-itself", "--players", "Ana,Ben", "--keep-answers", "--text", typed="begin\n")
    told, dropped = ("bare", STORY), [("bare", "The keeper has a secret."), ("bare", "pause the game")]
    inputs = [
        "record",
        *[told] * 8,
        "next",
        "record",
        *dropped,
        "resume the game",
        "everyone is ready",
        "next",
    ]
    heard = play_by_voice(tmp_path, ["resume"], inputs, voices=["rms"])
    assert of_type(heard, "ready")[-1]["state"]["turn"] is None
    with newest_save() as saved:
        (answer,) = saved.table.play.kept_answers
        (part,) = saved.parts(answer.story)
    once = len(speak(STORY, "rms")) / RATE
    assert answer.talk.seat == 1 and 8 * once < seconds(part.sound) < 8 * (once + 0.7)
    assert part.told.text.lower().count("old") >= 8 and "facilitator" not in part.told.text.lower()

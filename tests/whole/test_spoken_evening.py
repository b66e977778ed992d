"""Names, answers and scenes in synthetic voices, through the real recogniser."""

import pytest

from facilitator.core.sound import RATE
from facilitator.host.inputs import Typed
from facilitator.store.sound import seconds
from tests.support import needs
from tests.support.evening import NEWEST, Evening, newest_save
from tests.support.program import of_type, run
from tests.support.table_aloud import TableAloud
from tests.support.table_by_voice import STORY, play_by_voice
from tests.support.voices import speak

SCENE = (
    STORY,
    "The river floods the low fields every spring.",
    "My brother went away and never came home.",
    "Everyone remembers the night of the great fire.",
    "She hides the letter under the stairs.",
    "The children play on top of the old wall.",
    "Nobody goes out in the boats in winter.",
)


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
    seated = run("resume", "--text", typed="who is playing\n").stdout
    assert all(name in seated for name in ("one: Maria.", "two: Tom.", "three: Susan."))


def test_a_turn_with_answers_kept_costs_one_command_and_a_pause_drops_the_answer(tmp_path):
    run("play", "ground-itself", "--players", "Ana,Ben", "--keep-answers", "--text", typed="begin\n")
    told = [("bare", sentence) for sentence in SCENE]
    dropped = [("bare", "The keeper has a secret."), ("bare", "pause the game")]
    inputs = [
        "record",
        *told,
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
    spoken = sum(len(speak(sentence, "rms")) for sentence in SCENE) / RATE
    assert answer.talk.seat == 1 and spoken < seconds(part.sound) < spoken + 0.7 * len(SCENE)
    words = part.told.text.lower()
    assert all(
        word in words for word in ("lighthouse", "river", "brother", "fire", "letter", "children", "winter")
    )
    assert "facilitator" not in words and "secret" not in words


def test_distress_and_stop_drop_the_answer_and_pause_but_an_end_to_keeping_does_not_pause():
    with Evening(keep_answers="on") as typed:
        typed.type("begin")
    pleas = ("this is getting a bit too dark for me", "stop", "stop, I hate this part of it")
    with TableAloud(NEWEST) as table:
        for words in (*pleas, "stop keeping our answers"):
            table.gate.deliver(Typed("say less"))
            table.listen()
            table.narrate("The keeper has a secret.")
            said = table.say(f"facilitator, {words}")
            assert (said == "Paused.") == table.now.paused == (words in pleas), said
            if words in pleas:
                assert table.gate.deliver(Typed("resume the game")).said
                assert "keep what I had" in table.gate.deliver(Typed("everyone is ready")).said[-1].text
        assert "stopped keeping" in said and not table.responses[-1].safe_word
        table.say("facilitator, next")
        assert table.ready["state"]["turn"] == "Ben" and table.host.keepsakes() == []

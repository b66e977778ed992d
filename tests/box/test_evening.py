"""From power-on to goodbye."""

import pytest

from tests.support import needs
from tests.support.program import Typist, of_type, run, said
from tests.support.table_by_voice import play_by_voice


def test_a_finished_game_offers_the_next():
    with Typist("box", "--players", "Ana,Ben,Cy", "--seed", 1) as table:
        table.type("yes", "play the ground itself")
        table.play_out()
        assert "new game" in of_type(table.messages, "say")[-1]["text"]
        assert "Which game" in said(table.type("new game"))
        table.type("play timelines")
        assert table.ready["state"]["game"] == "timelines"


def test_by_voice_goodbye_closes_the_game_and_hello_brings_it_back(tmp_path):
    needs.model_folder()
    inputs = ["yes", "play the ground itself", "goodbye", "yes", "hello", "carry on"]
    messages = play_by_voice(tmp_path, ["box", "--players", "Ana,Ben"], inputs, voices=["rms"])
    intents = [message["intent"] for message in of_type(messages, "heard")]
    assert intents == ["yes", "start", "quit", "yes", "hello", "carry_on"]
    games = [message["state"]["game"] for message in of_type(messages, "ready")]
    assert games[-4:] == ["ground-itself", None, None, "ground-itself"]
    assert "pull the plug" in said(messages)


def test_goodbye_can_be_declined_and_does_not_lift_a_pause(playing):
    playing.say("goodbye", "no")
    assert playing.snapshot.save
    playing.say("safe word", "goodbye", "yes")
    assert not (playing.snapshot.save or playing.snapshot.finished)
    playing.say("carry on")
    assert playing.snapshot.paused


@pytest.mark.parametrize(("flags", "cause"), [(["--button", "99"], "2 to 27"), (["--light", "17"], "own")])
def test_a_wrong_pin_is_named(flags, cause):
    done = run("box", "--text", *flags)
    assert done.returncode == 2
    assert cause in done.stderr

import random

import pytest

from facilitator.games import all_games
from tests.support import needs
from tests.support.evening import journal_of, newest_save
from tests.support.offline import Offline
from tests.support.program import PROGRAM, Typist, of_type, said
from tests.support.table_by_voice import play_by_voice

# Games of a middling length: the recogniser's time is most of the whole suite's.
SEEDS = {"ground-itself": 11, "timelines": 4, "palimpsest": 3}
SECRET = "The old keeper has a secret."
ANSWER = "The water covers the whole town."


def rehearse(game, seed):
    """A typed game, and the same as two sittings by voice. The first ends in a pause."""
    with Typist("--seed", seed) as typed:
        first = [f"play {all_games()[game].names[0]}"]
        typed.type(*first)
        if "three players" in typed.ready["options"]:
            first.append("three players")
            typed.type("three players")
        typed.type(*["skip this"] * 3)  # a recorded name is also "Player one" in the stream
        typed.play_on(random.Random(seed), 8)
        first += [None] * 3 + typed.inputs
        typed.type("take a note", SECRET, "safe word", "skip this", "erase note one", "yes")
        typed.type("keep our answers")
        first += ["take a note", "record", ("bare", SECRET), "done", ("bare", "pause the game"), 1]
        first += ["skip this", "erase note one", "yes", "keep our answers"]
        second = ["carry on", "resume the game", "everyone is ready"]
        typed.type(*second[1:])
        typed.inputs.clear()
        rng = random.Random(seed)
        while not (typed.ready["expects"] == "story" and typed.ready["options"]):
            assert not typed.ready["state"]["over"], "nothing was asked that could be kept"
            typed.play_on(rng, len(typed.inputs) + 1)
        goes_on = rng.choice(typed.ready["options"])
        typed.type(ANSWER, goes_on, "stop keeping our answers")
        typed.inputs += ["record", ("bare", ANSWER), goes_on, "stop keeping our answers"]
        typed.play_on(rng, 2000)
        assert typed.ready["state"]["over"]
    return typed, first, second + typed.inputs


@pytest.mark.parametrize("game", SEEDS)  # a deck has a shorter test of its own
def test_a_whole_game_in_synthetic_voices_with_no_network_gives_the_same_events_as_typed(game, tmp_path):
    """From the lobby to the end, with a pause, a skip, an erase, a restart and a kept answer on the way."""
    needs.model_folder()
    seed = SEEDS[game]
    typed, first, second = rehearse(game, seed)
    with Offline(tmp_path) as offline:
        how = {"story": "A lighthouse.", "program": offline.command(*PROGRAM)}
        spoken = play_by_voice(tmp_path, ("--seed", seed), first, **how)
        assert of_type(spoken, "ready")[-1]["state"]["paused"]
        spoken += play_by_voice(tmp_path, (), second, **how)
        assert offline.attempts() == []
    assert [heard for heard in of_type(spoken, "heard") if heard["intent"] is None] == []
    assert of_type(spoken, "event") == of_type(typed.messages, "event")
    assert of_type(spoken, "ready")[-1] == typed.ready
    with newest_save() as saved:
        assert saved.parts(saved.table.play.notes[0]) == [] and saved.parts(1)[0].sound
        (answer,) = saved.table.play.kept_answers
        (part,) = saved.parts(answer.story)
    assert part.sound and "water" in part.told.text and part.told.text in journal_of(None, "md")
    assert "I'm recording your answers" in said(spoken)

import random

import pytest

from facilitator.games import all_games
from tests.support import needs
from tests.support.evening import newest_save
from tests.support.offline import Offline
from tests.support.program import PROGRAM, Typist, of_type
from tests.support.table_by_voice import play_by_voice

# Games of a middling length: the recogniser's time is most of the whole suite's.
SEEDS = {"ground-itself": 11, "timelines": 4, "palimpsest": 3}
SECRET = "The old keeper has a secret."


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
        first += ["take a note", "record", ("bare", SECRET), "done", ("bare", "pause the game"), 1]
        first += ["skip this", "erase note one", "yes"]
        second = ["carry on", "resume the game", "everyone is ready"]
        typed.type(*second[1:])
        typed.inputs.clear()
        typed.play_out(seed)
    return typed, first, second + typed.inputs


@pytest.mark.parametrize("game", all_games())
def test_a_whole_game_in_synthetic_voices_with_no_network_gives_the_same_events_as_typed(game, tmp_path):
    """From the lobby to the end, with a pause, a skip, an erase and a restart on the way."""
    needs.model_folder()
    seed = SEEDS.get(game, 0)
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

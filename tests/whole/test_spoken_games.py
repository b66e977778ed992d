import pytest

from facilitator.games import all_games
from tests.support import needs
from tests.support.program import Typist, of_type
from tests.support.table_by_voice import play_by_voice

# Games of a middling length: the recogniser's time is most of the whole suite's.
SEEDS = {"ground-itself": 11, "timelines": 4, "palimpsest": 3}


@pytest.mark.parametrize("game", all_games())
def test_a_whole_game_in_synthetic_voices_gives_the_same_events_as_typed(game, tmp_path):
    needs.model_folder()
    arguments = ("play", game, "--players", "Ana,Ben,Cy", "--seed", SEEDS.get(game, 0))
    with Typist(*arguments) as typed:
        typed.play_out(SEEDS.get(game, 0))
    spoken = play_by_voice(tmp_path, arguments, typed.inputs, story="A lighthouse.")
    assert [heard for heard in of_type(spoken, "heard") if heard["intent"] is None] == []
    assert of_type(spoken, "event") == of_type(typed.messages, "event")
    assert of_type(spoken, "ready")[-1] == typed.ready

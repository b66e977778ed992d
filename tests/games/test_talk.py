"""What players narrate can be kept: each such phase has its question, and "next" ends it."""

import random

import pytest

from facilitator.core.game import STORY
from facilitator.core.lines import Command, Seat
from facilitator.games import all_games
from tests.support.sitting import Sitting


@pytest.mark.parametrize("game", all_games().values(), ids=all_games())
def test_every_talk_has_a_plain_question_and_ends_with_next(game):
    sitting, rng, met = Sitting(game), random.Random(2), set()
    while not sitting.state["over"]:
        if talk := sitting.table.play.talk():
            met.add(sitting.phase)
            assert "?" in sitting.words([talk.question]) or sitting.phase == "face_question"
            assert not any(isinstance(part, Seat | Command) for part in talk.question.parts)
            assert not sitting.table.play.allows(STORY)
            if sitting.phase == "renaming":  # it ends in one of two ways
                assert all(phrase in sitting.say("next") for phrase in sitting.options)
            else:
                assert sitting.table.play.allows("next")
        sitting.step_at_random(rng)
    assert met == {phase.name for phase in game.phases if phase.talk}

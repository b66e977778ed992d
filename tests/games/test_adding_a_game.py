"""The game in docs/adding-a-game.md, run from the page itself."""

import re
import sys
from dataclasses import replace
from pathlib import Path
from types import ModuleType

import pytest

from facilitator.core.phases import Move, Phase, Phases, nothing
from facilitator.core.phrases import Phrases
from facilitator.games.kit.endings import END_AT_ONCE, over
from tests.support.sitting import Sitting

PAGE = Path(__file__).parents[2] / "docs" / "adding-a-game.md"


@pytest.fixture
def lighthouse(monkeypatch):
    module = ModuleType("lighthouse")
    monkeypatch.setitem(sys.modules, "lighthouse", module)
    exec(re.search(r"```python\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.S)[1], vars(module))
    return module.GAME


def test_it_plays_to_its_end(lighthouse):
    table = Sitting(lighthouse, ["Ana", "Ben", "Cy"])
    assert table.options == ["light the lamp"]
    assert table.do("light it") == "Ana, what do you see?"
    table.tell("A whale.")
    assert table.do("Ben is away").endswith("Cy, what do you see?")
    assert table.do("recap").startswith("We saw: A whale.")
    assert table.tell("A rowing boat.") == "Ana, what do you see?"
    assert table.do("undo").endswith("Cy, what do you see?")
    table.do("skip this")
    table.tell("A wreck.")
    assert table.tell("Another light.") == "Dawn comes."
    assert table.state["over"] and table.latest[-1] == {"name": "game_ended"}


def test_it_can_be_ended_by_agreement_and_its_story_erased(lighthouse):
    table = Sitting(lighthouse, ["Ana", "Ben"])
    table.do("skip this")
    table.tell("A whale.")
    table.do("erase the sights", "yes", "end the game", "yes")
    assert table.state["over"] and not table.stories


def test_a_phrase_or_a_command_that_nothing_handles_is_a_fault(lighthouse):
    moves = {"light": {"say": ["light it"]}}
    with pytest.raises(ValueError, match="moves with no handler: wave"):
        replace(lighthouse, phrases=Phrases.of({"moves": moves | {"wave": {"say": ["wave"]}}}))
    with pytest.raises(ValueError, match="moves with no phrase: light"):
        replace(lighthouse, phrases=Phrases.of({}))
    with pytest.raises(ValueError, match="commands with no reply: tide"):
        replace(lighthouse, phrases=Phrases.of({"moves": moves, "commands": {"tide": {"say": ["tide"]}}}))


@pytest.mark.parametrize(
    ("next_move", "skip", "fault"),
    [
        (None, "next", "'next' in 'dusk' has no handler"),
        (Move(nothing, to="noon"), "next", "leads to 'noon', which is no phase"),
        (Move(nothing, to=("dusk", "over")), "next", "may lead to 'dusk', which needs a `when`"),
        (Move(nothing), None, "'dusk' must say what skipping it does"),
    ],
)
def test_a_mistake_in_a_phase_is_found_as_the_machine_is_built(next_move, skip, fault):
    dusk = Phase("dusk", asks=nothing, moves={"next": next_move}, skip=skip)
    with pytest.raises(ValueError, match=fault):
        Phases([dusk, over()], END_AT_ONCE)


def test_a_move_cannot_be_made_without_a_function():
    with pytest.raises(TypeError, match="needs a function"):
        Move("light_the_lamp")

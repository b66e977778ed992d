"""A table that has never played can ask about any step and any word, and is not lectured first."""

import random

import pytest

from facilitator.core.intents import Intent
from facilitator.core.phases import UNOPENED
from facilitator.games import all_games
from facilitator.games.ground_itself.questions import QUESTIONS
from facilitator.games.palimpsest.sheets import SHEETS
from tests.support.sitting import Sitting

KINDS = ("example", "meaning")
TERMS = {
    "ground-itself": "face cards, hands, established, cycle, tens drawn, gap, situation, the frame, summary, "
    "major arcana, variable spans, honest shuffle, storyteller",
    "timelines": "a regret, an event, details, a trip, trips made, primes, ripples, links, "
    "loosely connected, holds, paradox dice, crossing off, resolved, retired, a round, an epilogue",
    "palimpsest": "the stack, an ability, subtly, obviously, a host, flip, face down, restore, downstream, "
    "an exit, the prologue, the margins, the lost versions, the Protocol, Cortez, locked, overpowered",
    "night-ferry": "passing, skipping, the length, the ending, an act, a prompt",
}
every_game = pytest.mark.parametrize("game", all_games().values(), ids=all_games())


@every_game
def test_every_phase_has_an_example_and_a_meaning(game):
    for phase in game.phases:
        for kind in KINDS if phase.name != UNOPENED else ():
            assert kind in phase.commands or f"{kind}.{phase.name}" in game.script, (kind, phase.name)


@every_game
@pytest.mark.parametrize("whose", ["box", "table"])
def test_they_are_short_and_say_more_than_the_prompt_wherever_a_table_asks(game, whose):
    for seed in range(3):
        sitting, rng = Sitting(game, seed=seed, dice=whose, cards=whose), random.Random(seed)
        while not sitting.state["over"]:
            prompt = sitting.words(sitting.table.attention.prompt)
            example, meaning = (sitting.words(sitting.table.take(Intent(kind)).lines) for kind in KINDS)
            assert example != meaning and example not in prompt and meaning not in prompt
            assert len(example.split()) <= 32
            offer = None if sitting.expects_story else rng.choice(sitting.table.attention.offers)
            if offer is None:
                sitting.tell()
            elif not offer.aside:
                sitting.table.take(offer.intent)


def test_each_question_of_the_ground_itself_has_its_own():
    for kind in KINDS:
        assert len({getattr(question, kind) for question in QUESTIONS.values()}) == 58
    table = Sitting("ground-itself")
    table.play_until(lambda: table.phase == "question")
    assert QUESTIONS[table.game.moment.question].example in table.do("give me an example")


def test_each_ability_has_an_example_for_its_own_character():
    script = all_games()["palimpsest"].script
    for character, sheet in SHEETS.items():
        for ability in sheet.values():
            assert all(f"example.choosing.{character}.{move}" in script for move in ability.openings)


@every_game
def test_the_rules_and_the_games_words_are_explained(game):
    sitting = Sitting(game)
    rules = sitting.do("explain the game")
    assert {sitting.do(phrase) for phrase in ("how do we play", "how to play", "the rules")} == {rules}
    for term in TERMS[game.id].split(", "):
        assert "I can explain" not in sitting.do(f"explain {term}")


@pytest.mark.parametrize(
    ("game", "phrases", "then", "most"),
    [
        ("ground-itself", "begin, next, next, next, , roll the die, keep it", "choosing", 95),
        ("timelines", "begin, , , , , , , 1999, yes, , 2004, yes, , 2010", "year_check", 75),
        ("palimpsest", "begin, next, next", "briefing", 80),
    ],
)
def test_setting_up_takes_few_words(game, phrases, then, most):
    sitting = Sitting(game)
    replies = [sitting.words(sitting.table.attention.prompt)]
    replies += [sitting.do(phrase) if phrase else sitting.tell() for phrase in phrases.split(", ")]
    lengths = [len(reply.split()) for reply in replies]
    assert sitting.phase == then and sum(lengths) <= most and max(lengths) <= 28

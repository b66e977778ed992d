"""Properties of games played at random, with asides thrown in."""

import random
from itertools import pairwise

import pytest

from facilitator.core.game import STORY
from facilitator.core.intents import Intent
from facilitator.games.palimpsest import GAME
from facilitator.games.palimpsest.sheets import SHEETS
from facilitator.language.vocabulary import Vocabulary
from facilitator.table.chronicle import chronicle
from tests.games.palimpsest.tables import Park
from tests.support.vocabularies import meant

ASIDES = [
    *(
        "overrule",
        "overrule",
        "skip this",
        "never mind",
        "add a fact",
        "add a bystander",
        "add to the prologue",
    ),
    *("Ben is away", "Ben is back", "Ana is away", "Ana is back", "Cortez dies at card two", "edit card two"),
    *(
        "leave",
        "arrive",
        "use force",
        "kill Paladin",
        "project",
        "hang up",
        "delay",
        "assess",
        "disable Green",
    ),
    *("describe", "infer", "flip card six", "restore card six", "recap", "who is here at card six"),
    *(
        "what changed",
        "what can I still do",
        "what would that cost",
        "read the lost versions",
        "keep reading",
    ),
]
_PARSED = {}


def say(park, phrase):
    key = park.phase, phrase
    if key not in _PARSED:
        _PARSED[key] = meant(Vocabulary.after_wake(park.table.sayable), phrase)
    return park.table.take(_PARSED[key])


def history(seed):
    """A finished game, and its Disruption and cards after each input."""
    rng, park, moments = random.Random(seed), Park(seed=seed), []
    for _ in range(2000):
        if park.state["over"]:
            assert len(park.picture().panels[0].tiles) == len(park.stack)
            return park, moments
        if park.phase == "reading" and park.game.paradoxes and seed % 2 and rng.random() < 0.5:
            say(park, "I rolled a one")  # keeps the game going, until a roll both costs and ends
        elif rng.random() < 0.25:
            say(park, rng.choice(ASIDES))
        elif park.expects_story:
            park.table.take(Intent(STORY))
        else:
            phrase = rng.choice(park.options)
            assert not say(park, phrase).refused, phrase
        moments.append((park.game.disruption, {card.number: list(card.versions) for card in park.game.stack}))
    raise AssertionError("the game did not end")


@pytest.fixture(scope="module")
def games():
    return [history(seed) for seed in range(20)]


def events_of(park):
    return [event for step in park.table.play.steps for event in step.events]


def test_disruption_is_one_plus_its_causes_and_never_falls(games):
    for park, moments in games:
        assert park.disruption == 1 + sum(e.amount for e in events_of(park) if e.name == "disruption_added")
        assert all(before <= after for (before, _), (after, _) in pairwise(moments))


def test_no_card_or_version_is_lost(games):
    for park, moments in games:
        assert sorted(park.stack) == list(range(1, len(park.stack) + 1))
        for (_, before), (_, after) in pairwise(moments):
            assert all(after[number][: len(versions)] == versions for number, versions in before.items())


def test_the_rolls_two_tests_come_in_order(games):
    both = 0
    for park, _ in games:
        events = [
            event
            for event in events_of(park)
            if event.name in ("turn_roll", "ability_lost", "timeline_locked", "turn_began")
        ]
        for at, roll in enumerate(events):
            if roll.name == "turn_roll":
                assert roll.loses_ability == (roll.roll <= roll.paradoxes)
                assert roll.ends == (roll.roll + roll.disruption >= 10)
                expected = ["ability_lost"] * roll.loses_ability + ["timeline_locked"] * roll.ends
                assert [event.name for event in events[at + 1 :][: len(expected)]] == expected
                both += len(expected) == 2
    assert both


def test_every_recording_can_be_erased(games):
    for park, _ in games:
        kept = {story for keepsake in park.keepsakes() for story in keepsake.stories}
        assert {event.story for event in events_of(park) if getattr(event, "story", None)} <= kept


def test_every_game_has_a_journal_that_ends_with_the_goals(games):
    for park, _ in games:
        assert [passage.kind for passage in chronicle(park.table.play)][-3:] == ["question"] * 3


def test_every_ability_has_a_cost_and_an_explanation():
    for ability in {ability for held in SHEETS.values() for ability in held}:
        assert f"cost.{ability}" in GAME.script
        assert ability in GAME.phrases.topics


def test_the_journal_tells_what_was_lost_and_notes_an_overrule():
    park = Park()
    park.use("green", "arrive after card two, subtly")
    park.do("overrule")
    park.change("edit card one", "Cortez walks in.")
    told = [(passage.kind, park.words([passage.line])) for passage in chronicle(park.table.play)]
    assert ("aside", "The table overruled the box: a change went upstream.") in told
    assert ("crossed_out", GAME.preset[-1]) in told
    assert ("story", "Cortez walks in.") in told


def test_the_page_shows_crossed_out_text_and_hides_a_paradox():
    park = Park()
    park.use("green", "arrive after card two, subtly")
    park.change("edit card three")
    park.do("flip card five")
    tiles = park.picture().panels[0].tiles
    assert park.words([tiles[2].title]) == "Card 6: Green one arrives, subtly"
    assert park.words(tiles[3].crossed_out) == GAME.preset[-3]
    assert (tiles[5].face_down, tiles[5].body, tiles[5].current) == (True, (), True)

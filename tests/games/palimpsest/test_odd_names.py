"""The game's own words, in synthetic voices, through the real recogniser."""

import pytest

from facilitator.language.vocabulary import Vocabulary
from tests.games.palimpsest.tables import everyone_in
from tests.support.ear import WAKE, Ear, meanings


@pytest.fixture(scope="module")
def sayable():
    return everyone_in().table.sayable


@pytest.mark.parametrize(
    ("voice", "said", "meant"),
    [
        ("slt", "Stormwell cuts in", "cut_in stormwell"),
        ("rms", "future-splain to Samuelson", "futuresplain samuelson"),
        ("awb", "kill Cortez and Paladin", "use_force cortez paladin"),
        ("rms", "arrive after card two, subtly", "arrive after 2 subtle"),
    ],
)
def test_odd_names_are_heard(model, sayable, voice, said, meant):
    ear = Ear(model, voice, Vocabulary.after_wake(sayable), Vocabulary.of_answers(sayable))
    assert meanings(ear.hear(0.3, WAKE, said, 1.5)) == [meant]

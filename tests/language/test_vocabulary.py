import pytest

from facilitator.core.intents import Intent
from tests.support.vocabularies import meant, vocabulary

WORDS = vocabulary(
    {"rolled": ["i rolled [a] {pips}"], "next": ["next", "we're done"]},
    commands={"away": ["{player} is away"], "done": ["we're done", "done"]},
    lists={"pips": {4: ["four"], 21: ["twenty one"]}},
    changing={"player": {1: ["zoe"], 2: ["o'neil"]}},
)


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("I rolled a 4!", Intent("rolled", {"pips": 4})),
        ("  i   ROLLED twenty-one ", Intent("rolled", {"pips": 21})),
        ("Okay, next, please.", Intent("next")),
        ("were done", Intent("next")),
        ("Zoë is away", Intent("away", {"player": 1})),
        ("O\u2019Neil is away", Intent("away", {"player": 2})),
    ],
)
def test_a_phrase_is_understood_however_it_is_typed(text, intent):
    assert meant(WORDS, text) == intent


@pytest.mark.parametrize(
    "text", ["", "?!", "next time", "the next", "i rolled a five", "next " * 500, "{pips}"]
)
def test_anything_else_means_nothing(text):
    assert meant(WORDS, text) is None


def test_an_exact_match_allows_no_courtesy():
    assert meant(WORDS, "next please", exactly=True) is None

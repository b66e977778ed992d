"""Each reading is written as its words, with [the phrase] marked, and its doubt."""

import re

import pytest

from facilitator.language.understanding import Reading, understand
from facilitator.language.vocabulary import Vocabulary
from tests.support.vocabularies import at_the_table

WORDS = Vocabulary.after_wake(at_the_table("next", "ready", "wait"))


def answer(text, **how):
    understood = understand(text, WORDS, **how)
    return understood and understood.intent.name + "?" * (not understood.sure)


def reading(marked, doubt):
    return Reading(re.sub(r"[][]", "", marked), doubt, "".join(re.findall(r"\[(.*)]", marked)))


@pytest.mark.parametrize(
    ("readings", "meaning"),
    [
        ({"[next]": 0, "neck": 1}, "next"),
        ({"neck": 0, "[next]": 4}, "next?"),
        ({"neck": 0, "[next]": 5}, None),
        ({"[next]": 0, "[undo]": 0.5}, "next?"),
        ({"[next]": 0, "[next turn]": 0.5}, "next"),
        # A denial, a hedge or a question is not the phrase.
        ({"ben isn't back": 0, "[ben is back]": 1}, None),
        ({"don't [end the game]": 0}, None),
        ({"[ben is back]": 0, "ben is not back": 2}, "back?"),
        ({"[ben is back]": 0, "ben is not back": 5}, "back"),
        ({"ben is nearly back": 0, "[ben is back]": 1}, None),
        ({"is everyone ready": 0, "[everyone's ready]": 0.5}, None),
        ({"[next] i don't know": 0}, "next"),
        # A call to pause wins a close contest.
        ({"[next card]": 0, "[x card]": 3}, "distress?"),
        ({"[next card]": 0, "[x card]": 6}, "next"),
        ({"[skip]": 0, "[stop]": 1.5}, "stop?"),
        ({"[skip]": 0, "[stop]": 3}, "skip"),
        # Resuming, or changing a safe word, needs a clear hearing.
        ({"okay [everyone is ready] thanks": 0}, "ready"),
        ({"[everyone is ready] except ben": 0}, "ready?"),
        ({"[everyone is ready] soon": 0, "[everyone is ready]": 0.5}, "ready?"),
        ({"everyone is reading": 0, "[everyone is ready]": 2}, "ready?"),
        ({"[everyone is ready]": 0, "[everyone isn't ready]": 1.5}, "ready?"),
        ({"[only halt on mango]": 0, "[also halt on mango]": 1.5}, "only_word?"),
    ],
)
def test_rival_readings_come_to_one_answer(readings, meaning):
    assert answer([reading(*each) for each in readings.items()]) == meaning


@pytest.mark.parametrize(
    ("line", "meaning"),
    [
        ("X-card", "distress"),
        ("I'm not comfortable with this, can we change it?", "distress"),
        ("Please stop, that is enough about spiders.", "distress"),
        ("Um, please stop talking about that", "distress"),
        ("Stop signs line the road", None),
        ("Don't end the game", None),
        ("Everyone isn't ready", "wait"),
    ],
)
def test_a_typed_line_goes_the_same_way(line, meaning):
    assert answer(line) == meaning


def test_story_that_only_begins_like_distress_is_story():
    assert answer("Please stop, said the miller.", exactly=True) is None

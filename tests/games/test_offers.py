"""A button or a numbered choice sends an offer's intent, and must do what saying its phrase does."""

import random

import pytest

from facilitator.games import all_games
from facilitator.language.vocabulary import Vocabulary
from tests.support.sitting import Sitting
from tests.support.vocabularies import meant


def effect(sitting, intent):
    play = sitting.table.play
    steps = list(play.steps)
    news = play.perform(intent.name, play.move(intent))
    step = play.steps[-1]
    play.replay(steps)
    return news, step


@pytest.mark.parametrize("game", all_games())
@pytest.mark.parametrize("whose", ["box", "table"])
def test_an_offers_intent_does_what_its_phrase_does(game, whose):
    sitting, rng, tried = Sitting(game, dice=whose, cards=whose), random.Random(2), set()
    while not sitting.state["over"]:
        vocabulary = Vocabulary.after_wake(sitting.table.sayable)
        for offer in sitting.table.attention.offers:
            if offer.phrase not in tried:
                tried.add(offer.phrase)
                said = meant(vocabulary, offer.phrase)
                assert said == offer.intent or effect(sitting, said) == effect(sitting, offer.intent)
        sitting.step_at_random(rng)
    if all_games()[game].recipe:
        assert tried == {"begin", "next", "pass", "next act", "skip the instructions"}
    else:
        assert len(tried) > 20

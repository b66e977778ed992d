import pytest

from facilitator.cli.free_speech import packages_with_phrases
from facilitator.language.free.classifier import NO_REQUEST, Pack
from facilitator.language.free.weights import Label
from scripts.train.examples import digest, written

PACKS = {name: Pack.load(name) for name in packages_with_phrases()}
WITH_EXAMPLES = [name for name in PACKS if written(name)]


@pytest.mark.parametrize("package", WITH_EXAMPLES)
def test_the_weights_were_trained_on_these_examples(package):
    weights = PACKS[package].weights
    assert weights and weights.digest == digest(package), "run: python -m scripts.train.meaning"


def test_every_heading_names_an_intent():
    intents = {name for pack in PACKS.values() for name in (*pack.phrases.moves, *pack.phrases.commands)}
    headed = {Label.of(heading).intent for name in WITH_EXAMPLES for heading in written(name)["examples"]}
    assert headed <= intents | set(NO_REQUEST)

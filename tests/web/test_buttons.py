"""Whatever the page offers, the box understands."""

import random

import pytest

from facilitator.games import all_games
from facilitator.host.host import Host
from facilitator.host.stage import Plan, Stage
from facilitator.host.typed import safe_word_in, type_line
from facilitator.language.vocabulary import Vocabulary
from facilitator.store.settings import Settings
from facilitator.web.forms import Blank, Grammar, forms
from facilitator.web.view import view
from tests.support.vocabularies import meant

TYPED = {"year": "1999", "victims": "Cortez and Samuelson"}


def phrases(control, rng):
    if "say" in control:
        return control["say"]
    return " ".join(
        part
        if isinstance(part, str)
        else rng.choice(part["options"])[0]
        if "options" in part
        else TYPED.get(part["name"], "3")
        for part in control["parts"]
    )


@pytest.mark.parametrize("game", all_games())
def test_every_offer_is_a_button_and_every_control_is_understood(game):
    stage, rng, tried = Stage(Plan(2, ("Ana", "Zoë", "Cy"), {"dice": "table"})), random.Random(2), set()
    host = Host(stage, Settings(), spoken=False)
    host.open(stage.begin(all_games()[game]))
    while not (shown := view(host, [], ()))["over"]:
        offered = {control.get("say") for control in shown["moves"] + shown["asides"]}
        assert offered >= {offer.phrase for offer in stage.scene.attention.offers}
        controls = [*shown["asides"], *shown["others"], *shown["quick"]]
        controls += [control for group in shown["groups"] for control in group["controls"]]
        controls += [control for kept in shown["keepsakes"] for control in kept["buttons"]]
        for control in controls:
            if str(control) not in tried:
                tried.add(str(control))
                phrase = phrases(control, rng)
                assert meant(Vocabulary.after_wake(host.sayable), phrase), phrase
                assert not safe_word_in(phrase, host.settings) or phrase == "test the safe word"
        type_line(host, "Something happens." if shown["story"] else rng.choice(shown["moves"])["say"])
    assert "new game" in [control["say"] for control in shown["moves"]]
    stage.close()


def test_a_form_takes_the_wording_that_is_shown():
    grammar = Grammar((("card", "(card {number}|{landmark:number})"),), frozenset({"number"}))
    found = forms(
        ("[i got|i drew] [the|a] {rank} of {suit}", "read <card>"), "I drew the two of clubs", grammar
    )
    assert not found.can_be_bare
    assert found.with_blanks == (
        ("read card", Blank("number", None)),
        ("I drew", Blank("rank", "rank"), "of", Blank("suit", "suit")),
    )

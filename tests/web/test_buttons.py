"""Whatever the page offers, the box understands."""

import random

import pytest

from facilitator.games import all_games
from facilitator.host.typed import as_pause
from facilitator.language.vocabulary import Vocabulary
from facilitator.web.buttons import Buttons
from facilitator.web.forms import Blank, Syntax, forms
from facilitator.web.view import view
from tests.support.evening import Evening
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
    table, rng, tried = Evening(game, ("Ana", "Zoë", "Cy"), 2, dice="table"), random.Random(2), set()
    while not (shown := view(table.host, [], buttons := Buttons(table.host)))["over"]:
        offered = {control.get("say") for control in shown["moves"] + shown["asides"]}
        assert offered >= {offer.phrase for offer in table.now.attention.offers}
        controls = [*shown["asides"], *shown["others"], *shown["quick"]]
        controls += [control for group in shown["groups"] for control in group["controls"]]
        controls += [control for kept in shown["keepsakes"] for control in kept["buttons"]]
        for control in controls:
            if str(control) not in tried:
                tried.add(str(control))
                phrase = phrases(control, rng)
                intent = meant(Vocabulary.after_wake(table.now.sayable), phrase)
                assert intent and buttons.meanings.get(phrase, intent).name == intent.name, phrase
                assert not as_pause(phrase, table.now) or phrase == "test the safe word"
        table.type("Something happens." if shown["story"] else rng.choice(shown["moves"])["say"])
    assert "new game" in [control["say"] for control in shown["moves"]]
    table.close()


def test_a_form_takes_the_wording_that_is_shown():
    syntax = Syntax((("card", "(card {number}|{landmark:number})"),), frozenset({"number"}))
    found = forms(
        ("[i got|i drew] [the|a] {rank} of {suit}", "read <card>"), "I drew the two of clubs", syntax
    )
    assert not found.can_be_bare
    assert found.with_blanks == (
        ("read card", Blank("number", None)),
        ("I drew", Blank("rank", "rank"), "of", Blank("suit", "suit")),
    )

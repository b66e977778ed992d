"""Words for the eye, with no browser."""

import itertools
import random
import re

import pytest

from facilitator.core.errors import UserError
from facilitator.games import all_games
from facilitator.host.inputs import Corrected
from facilitator.web.view import Exchange, view
from tests.support.evening import Evening

SPELLED = r"(?i)\b(card|event|green|jamie) (one|two|three|four|five|six)\b|nineteen|twenty t|two thousand"
SPOKEN = r"(?i)\b(type|say) [\"\u201c](?!pause|safe)|\bplayer (one|two|three)\b|\w_\w|[\[{]"


def shown(table):
    lines = [said.line for said in table.response.said]
    return view(table.host, [Exchange(1, None, lines, table.response.stepped)])[0]


def in_the_turn(seen):
    lines = [
        "".join(span["text"] for span in each) for part in ("news", "prompt", "hints") for each in seen[part]
    ]
    buttons = [each for control in seen["controls"] for each in (control, *control.get("buttons", ()))]
    return " | ".join([seen["heading"], *lines, *(each["label"] for each in buttons)])


@pytest.mark.parametrize("spoken", [False, True])
@pytest.mark.parametrize("game", all_games())
def test_the_turn_has_figures_and_names_and_tells_nobody_what_to_type(game, spoken):
    rng = random.Random(5)
    with Evening(game, ("Ana", "Zoë", "Cy"), spoken=spoken) as table:
        for _ in itertools.takewhile(lambda _: not table.now.over, range(70)):
            table.type(
                "Something." if table.ready["expects"] == "story" else rng.choice(table.ready["options"])
            )
            seen = shown(table)
            assert not re.search(f"{SPELLED}|{SPOKEN[4:]}", in_the_turn(seen)), in_the_turn(seen)
            assert seen["help"]["lines"] and "Cortez drives in" not in in_the_turn(seen)


def test_what_hangs_on_a_card_is_shown_once():
    with Evening("palimpsest", ("Ana", "Ben", "Cy")) as park:
        park.type("skip this", "pass the turn", "infer about card three", "It is about money.")
        assert str(shown(park)["keepsakes"]).count("about money") == 1
    with Evening("timelines", ("Ana", "Ben", "Cy")) as table:
        table.type("begin", *["skip this"] * 5, "A letter.", "1999", "correct", "skip this", "skip this")
        table.type("the scene is over", "The post office.")
        assert str(shown(table)["keepsakes"]).count("post office") == 1


@pytest.mark.parametrize("name", ["M" * 269, "TOM", "Player two", "?!"])
def test_a_recorded_name_is_corrected_only_to_one_that_could_have_been_typed(name):
    with Evening("ground-itself", (), spoken=True) as table:
        table.type("two players")
        table.record(bytes(3200), "mara")
        table.record(bytes(6400), "tom")
        clip = table.now.seats[1].clip
        with pytest.raises(UserError):
            table.take(Corrected(clip, 0, name))
        table.take(Corrected(clip, 0, "Maira"))
        assert [player["name"] for player in shown(table)["players"]] == ["Maira", "Tom"]

import pytest

from facilitator.language.mending import retries
from facilitator.language.readings import Reading, Rehearing, Transcript
from facilitator.language.understanding import understand
from tests.support.vocabularies import vocabulary

WORDS = vocabulary(
    {"next": ["next"], "undo": ["undo"], "ready": ["everybody is ready"], "rolled": ["i rolled a {pips}"]},
    lists={"pips": {4: ["four"], 5: ["five"]}},
)


@pytest.mark.parametrize(
    "readings, written, meant",
    [
        ({"next": 0, "undo": 0.3}, "Next.", "next"),
        ({"next": 0}, "Undo.", "undo?"),
        ({"i rolled a five": 0, "i rolled a four": 1}, "I rolled a 4.", "rolled 4"),
        ({"next": 0}, "Next time we should bring cake.", None),
        ({"everybody is ready": 0}, "Everybody is ready.", "ready"),
        ({"everybody is ready": 0}, "Everybody isn't ready.", None),
        ({"everybody is ready": 0}, "Everybody's Freddy.", "ready?"),
        ({"undo": 0}, "Everybody is ready.", "ready?"),
    ],
)
def test_two_hearings_act_if_they_agree_and_ask_if_they_do_not(readings, written, meant):
    heard = [Reading(text, doubt, text) for text, doubt in readings.items()]
    got = understand(heard, WORDS, exactly=True, again=Rehearing(Transcript(written)))
    assert meant == (
        got and " ".join([got.intent.name, *map(str, got.intent.slots.values())]) + "?" * (not got.sure)
    )


@pytest.mark.parametrize(
    "said, expected, tried",
    [
        ("who is paul odin", "who has paladin", ["who is paladin"]),
        ("it landed on a for", "", ["it landed on a four"]),
        ("we want to wait for her", "", []),
        ("we don't mind", "we done mind", []),
    ],
)
def test_a_transcript_is_mended_but_keeps_its_denials(said, expected, tried):
    assert list(retries(Transcript(said, 0.3), said, expected)) == tried

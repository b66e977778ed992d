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


@pytest.mark.parametrize(
    "wide, narrow, written, doubt, meant",
    [
        ("if i rolled a throw any", {"i rolled a four": 0}, "I roll the floor.", 0.8, "rolled 4"),
        (
            "if i rolled a throw any",
            {"i rolled a four": 0, "i rolled a five": 0.3},
            "I roll.",
            0.8,
            "rolled 4?",
        ),
        ("who has my chair", {"undo": 0}, "Whose is this chair?", 0.8, None),
        ("don't undo", {"undo": 0}, "Don't undo.", 0.8, None),
        ("everybody is red", {"everybody is ready": 0}, "Everybody's Freddy.", 0.8, None),
    ],
)
def test_in_noise_a_phrase_is_taken_only_if_another_hearing_bears_it_out(wide, narrow, written, doubt, meant):
    again = Rehearing(
        Transcript(written, doubt), [Reading(text, cost, text) for text, cost in narrow.items()]
    )
    got = understand([Reading(wide)], WORDS, exactly=True, again=again)
    assert meant == (
        got and " ".join([got.intent.name, *map(str, got.intent.slots.values())]) + "?" * (not got.sure)
    )

import numpy as np
import pytest
import soundfile

from facilitator.core.sound import RATE
from tests.support import needs
from tests.support.ear import SAFE_WORD, WAKE, Ear, meanings
from tests.support.vocabularies import vocabulary
from tests.support.voices import speak

QUESTION = "The place has been here for a long time. Shall we keep it, yes or no"


@pytest.fixture
def asked(model):
    ear = Ear(model)
    ear.hear(1.0)
    ear.listener.open_window()
    return ear


@pytest.mark.parametrize(
    ("said", "meaning"),
    [("no", "no"), ("um, yes please", "yes"), ("seven", "rolled 7"), ("I rolled a two", "rolled 2")],
)
def test_an_answer_needs_no_wake_word(asked, said, meaning):
    assert meanings(asked.hear(0.5, said, 1.0)) == [meaning]
    assert asked.hear("yes", 1.0) == []


@pytest.mark.parametrize(
    "script",
    [("no, I think the river floods",), ("no", 0.45, "I think the river floods"), ("I would have said no",)],
)
def test_a_remark_is_no_answer_and_closes_the_window(asked, script):
    assert asked.hear(0.5, *script, 1.5, "yes", 1.0) == []


def test_the_window_lasts_about_ten_seconds(asked):
    assert meanings(asked.hear(9.0, "yes", 1.0)) == ["yes"]
    asked.listener.open_window()
    assert asked.hear(10.5, "yes", 1.0) == []


def test_nothing_is_an_answer_once_the_window_is_closed(asked):
    asked.listener.close_window()
    assert asked.hear("yes", 1.0) == []


def test_a_safe_word_closes_the_window(asked):
    assert asked.hear(0.2, SAFE_WORD, 1.0, "yes", 1.0) == []


def test_a_window_with_nothing_to_answer_hears_nothing(model):
    ear = Ear(model, answers=vocabulary({}))
    ear.listener.open_window()
    assert ear.hear(0.5, "yes", 1.0) == []


def test_an_answer_with_the_wake_word_counts_once(asked):
    assert meanings(asked.hear(0.5, WAKE, "yes", 2.0)) == ["yes"]


def test_the_command_that_raised_a_question_does_not_answer_it(model):
    ear = Ear(model)
    assert meanings(ear.hear(0.5, WAKE, "yes", 0.4)) == ["yes"]
    ear.listener.open_window()
    assert meanings(ear.hear(1.0, "no", 1.0)) == ["no"]


@pytest.mark.parametrize("noise", ["dice", "kitchen"])
def test_the_window_survives_clatter(asked, noise):
    clatter, _ = soundfile.read(needs.shared("speech", "noise", f"{noise}.opus"), 5 * RATE, dtype="float32")
    assert meanings(asked.hear(clatter * 0.5 / np.abs(clatter).max(), 0.3, "four", 1.0)) == ["rolled 4"]


@pytest.mark.parametrize("loudness", [0.1, 1.0])
def test_the_boxs_own_echo_neither_answers_nor_closes_the_window(model, loudness):
    ear, echo, late = Ear(model), speak(QUESTION, "slt") * loudness, int(0.35 * RATE)
    ear.hear(0.35, echo[:-late], speaking=True)
    ear.listener.open_window()
    assert ear.hear(echo[-late:], 1.5) == []
    assert meanings(ear.hear("yes", 1.0)) == ["yes"]


def test_an_answer_may_begin_before_the_question_ends(model):
    ear, echo, answer, early = Ear(model), speak(QUESTION, "slt") * 0.1, speak("yes", "rms"), int(0.3 * RATE)
    ear.hear(echo[:-early], speaking=True)
    ear.hear(echo[-early:] + answer[:early], speaking=True)
    ear.listener.open_window()
    assert meanings(ear.hear(answer[early:], 1.0)) == ["yes"]


def test_the_end_of_talk_that_ran_through_the_question_is_no_answer(model):
    ear = Ear(model)
    ear.hear(0.5, "I asked the miller and he said")
    ear.listener.open_window()
    assert ear.hear("no", 1.0) == []


def test_real_voices_answer_rightly_and_are_never_taken_for_another_answer(model):
    meant = {"yes": "yes", "no": "no"}
    meant |= {
        word: f"rolled {pips}" for pips, word in enumerate(["one", "two", "three", "four", "five", "six"], 1)
    }
    ear, right, said = Ear(model), 0, 0
    for word, meaning in meant.items():
        for path in sorted(needs.shared("speech", "words", word).glob("*nohash*"))[::4]:
            ear.listener.open_window()
            heard = meanings(ear.hear(0.2, soundfile.read(path, dtype="float32")[0], 0.9))
            assert all(each in (meaning, None) or each.endswith("?") for each in heard), path
            said, right = said + 1, right + (heard == [meaning])
    assert said >= 45
    assert right / said >= 0.95

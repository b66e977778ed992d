"""The product's own phrases, where one soft sound turns a command into its opposite."""

import pytest

from facilitator.core.intents import PAUSING
from facilitator.hearing.sentry import Noticed
from facilitator.language.vocabulary import Vocabulary
from tests.support.ear import WAKE, Ear, Spotted, meanings, through_the_spotter
from tests.support.vocabularies import at_the_table
from tests.support.voices import VOICES, speak

IN_PLAY = Vocabulary.after_wake(at_the_table("next", "established"))
RESUMING = Vocabulary.after_wake(at_the_table("ready", "wait", "no"))


def in_one_breath(model, words, said, voice):
    return meanings(through_the_spotter(model, speak(f"Facilitator, {said}", voice), words)[1])


@pytest.mark.parametrize(
    ("said", "voice"),
    [
        ("player two isn't away", "slt"),
        ("Ben isn't back", "awb"),
        ("the place isn't established", "awb"),
        ("player one hasn't left", "espeak"),
        ("don't end the game", "espeak"),
    ],
)
def test_a_denial_is_not_its_opposite(model, said, voice):
    assert in_one_breath(model, IN_PLAY, said, voice) == [None]


@pytest.mark.parametrize("voice", VOICES)
def test_only_everyone_being_ready_resumes(model, voice):
    ear = Ear(model, voice, RESUMING)
    assert meanings(ear.hear(0.3, WAKE, "everyone isn't ready", 1.0)) == ["wait"]
    assert meanings(ear.hear(WAKE, "everyone is ready", 1.0)) == ["ready"]


@pytest.mark.parametrize("script", [("is everyone ready?",), ("everyone is ready", 0.5, "except Ben")])
def test_a_question_or_an_afterthought_does_not_resume(model, script):
    assert meanings(Ear(model, "kal16", RESUMING).hear(0.3, WAKE, *script, 2.0)) in ([None], ["ready?"])


@pytest.mark.parametrize(
    ("said", "voice"), [("X card", "awb"), ("I'm not okay with the bit about the dog", "slt")]
)
def test_distress_pauses(model, said, voice):
    (meaning,) = in_one_breath(model, IN_PLAY, said, voice)
    assert meaning.rstrip("?") in PAUSING


def test_next_card_does_not_pause(model):
    assert in_one_breath(model, IN_PLAY, "next card", "awb") == ["next"]


@pytest.mark.parametrize(("said", "heard"), [("that isn't right", []), ("X card", ["distress"])])
def test_the_same_holds_for_a_bare_answer(model, said, heard):
    answers = ("yes", "no", "next")
    ear = Ear(model, "slt", answers=Vocabulary.of_answers(at_the_table(*answers, answers=answers)))
    ear.listener.open_window()
    assert meanings(ear.hear(0.5, said, 1.0)) == heard


@pytest.mark.parametrize(
    ("said", "request_heard"),
    [
        ("only halt on red light", "only halt on red light"),
        ("also halt on red light", "also halt on red light"),
        ("red light", ""),
        ("hold on, red light", ""),
    ],
)
def test_a_request_is_told_from_a_plain_call_of_the_safe_word(model, said, request_heard):
    listener, heard = through_the_spotter(model, speak(f"Facilitator, {said}", "rms"), IN_PLAY, ["red light"])
    assert heard[-1].phrase == "red light"
    assert listener.request_holding("red light") == request_heard


def test_the_next_call_of_the_safe_word_does_not_repeat_the_request(model):
    ear, call = Ear(model, commands=IN_PLAY), Spotted("safe word", ((Noticed.SAFE_WORD, 0.1),))
    ear.hear(0.3, WAKE, "test the", call, 0.2)
    assert ear.listener.request_holding("safe word") == "test the safe word"
    ear.hear(0.5, call, 0.2)
    assert ear.listener.request_holding("safe word") == ""

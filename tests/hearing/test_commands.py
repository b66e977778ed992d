import pytest

from facilitator.hearing.listener import Utterance, Woke
from facilitator.hearing.spotting.spot import Noticed
from tests.support.ear import (
    ANSWERS,
    MAYBE_WAKE,
    SAFE_WORD,
    WAKE,
    Ear,
    Spotted,
    meanings,
    through_the_spotter,
)
from tests.support.vocabularies import vocabulary
from tests.support.voices import speak

TALK = "and then the river floods the whole of the lower town"


def kinds(heard):
    return [type(each) for each in heard]


@pytest.mark.parametrize("voice", ["slt", "espeak"])
def test_a_command_in_one_breath_is_heard_through_the_real_spotter(model, voice):
    _, heard = through_the_spotter(model, speak("Facilitator, where are we?", voice))
    assert kinds(heard) == [Woke, Utterance]
    assert (heard[1].text, meanings(heard)) == ("where are we", ["where"])


def test_a_command_is_reported_within_four_tenths_of_a_second(model):
    ear = Ear(model)
    assert meanings(ear.hear(0.5, WAKE, "next")) == []
    assert meanings(ear.hear(0.4)) == ["next"]


@pytest.mark.parametrize(
    ("script", "meaning"),
    [
        ((2.5, "undo"), "undo"),
        ((0.3, "um", 1.0, "undo"), "undo"),
        (("okay, next please",), "next"),
        (("two shared", 0.45, "strongly connected"), "ripple 2 strong"),
        (("travel to nineteen ninety", 0.45, "nine"), "travel 1999"),
        (("travel to nineteen ninety",), "travel 1990"),
        (("travel to", 1.0, "nineteen twelve"), "travel 1912"),
        (("next", 0.25, TALK), "next"),
        (("where are we", TALK), "where"),
    ],
)
def test_pauses_and_what_follows_do_not_spoil_a_command(model, script, meaning):
    assert meanings(Ear(model).hear(0.5, WAKE, *script, 1.0)) == [meaning]


def test_a_long_command_with_a_lost_word_is_not_acted_on_while_it_is_still_being_said(model):
    rest = "lots of brown sugar and some cream"
    orders = vocabulary({"order": ["a large coffee [with {extra}]"]}, lists={"extra": {"all": [rest]}})
    ear = Ear(model, commands=orders)
    assert meanings(ear.hear(0.5, WAKE, f"a large coffee {rest}")) == []
    assert ear.hear(2.0)


def test_a_command_is_heard_over_softer_talk_that_never_stops(model):
    heard = Ear(model).hear(1.0, WAKE, "I rolled a four", 1.5, beneath=speak(TALK, "slt") * 0.25)
    assert meanings(heard) == ["rolled 4"]


@pytest.mark.parametrize(
    "remark",
    ["next time we should go to the river", "is a strange name for a box", "banana", "travel to the moon"],
)
def test_talk_after_the_wake_word_is_not_forced_into_a_command(model, remark):
    heard = Ear(model).hear(0.5, WAKE, remark, 2.0)
    assert meanings(heard) == [None]
    assert heard[-1].text


def test_a_wake_word_alone_lapses_after_four_seconds(model):
    ear = Ear(model)
    assert kinds(ear.hear(0.5, WAKE, 3.5)) == [Woke]
    assert [(each.text, each.intent) for each in ear.hear(1.0)] == [("", None)]
    assert ear.hear("next", 1.0) == []


def test_a_doubtful_wake_word_counts_only_with_a_command(model):
    ear = Ear(model)
    assert ear.hear(0.5, MAYBE_WAKE, "of the meeting was late", 2.0) == []
    heard = ear.hear(MAYBE_WAKE, "where are we", 1.0)
    assert (kinds(heard), meanings(heard)) == ([Woke, Utterance], ["where"])


def test_a_doubtful_wake_word_that_was_some_other_word_is_dropped(model):
    assert Ear(model).hear(0.5, Spotted("in the winter", MAYBE_WAKE.spots), "no", 2.0) == []


@pytest.mark.parametrize("delay", [0.3, 1.4])
def test_one_wake_word_spotted_twice_wakes_once(model, delay):
    twice = Spotted("facilitator", ((Noticed.MAYBE_WAKE, -0.1), (Noticed.WAKE, delay)))
    assert kinds(Ear(model).hear(0.5, twice, "undo", 2.0)) == [Woke, Utterance]


def test_two_commands_on_each_others_heels_both_count(model):
    assert meanings(Ear(model).hear(0.5, WAKE, "undo", 0.1, WAKE, "next", 1.0)) == ["undo", "next"]


def test_a_safe_word_abandons_the_command(model):
    assert kinds(Ear(model).hear(0.5, WAKE, "travel to", SAFE_WORD, 5.0)) == [Woke]


def test_a_command_waits_for_a_suspected_safe_word_to_clear(model):
    ear = Ear(model)
    suspected = Spotted("next", ((Noticed.SUSPECT, 0.0), (Noticed.CLEARED, 0.8)))
    assert meanings(ear.hear(0.5, WAKE, suspected, 0.7)) == []
    assert meanings(ear.hear(0.3)) == ["next"]


def test_a_command_at_the_very_end_of_a_recording_counts(model):
    ear = Ear(model)
    ear.hear(0.5, WAKE, "travel to nineteen ninety")
    heard = ear.listener.finish()
    assert meanings(heard) == ["travel 1990"]
    assert heard[0].t == pytest.approx(ear.now)


def test_a_command_under_way_is_heard_by_the_newest_vocabulary(model):
    ear = Ear(model)
    ear.hear(0.5, WAKE, 0.3)
    ear.listener.attend(vocabulary({"party": ["throw a party"]}), ANSWERS)
    assert meanings(ear.hear("throw a party", 1.0)) == ["party"]


def test_phrases_that_sound_alike_are_asked_about(model):
    alike = vocabulary({"knight": ["the knight"], "night": ["the night"]})
    assert meanings(Ear(model, commands=alike).hear(0.5, WAKE, "the night", 1.0))[0].endswith("?")


def test_the_same_sound_is_heard_the_same(model):
    first, second = (Ear(model, "slt").hear(0.5, WAKE, "two shared", 1.0) for _ in range(2))
    assert meanings(first) == ["ripple 2"]
    assert first == second

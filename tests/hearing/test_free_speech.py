from dataclasses import replace

import numpy as np
import pytest

from facilitator.cli.free_speech import load_guesser
from facilitator.hearing.listener import Utterance
from facilitator.hearing.sentry import Noticed
from facilitator.hearing.story.transcripts import transcribe
from facilitator.hearing.vosk.transcriber import VoskTranscriber
from tests.support import needs
from tests.support.ear import ANSWERS, MAYBE_WAKE, WAKE, Ear, Spotted, meanings
from tests.support.evening import Evening
from tests.support.voices import speak

STOP = Spotted("stop", ((Noticed.SUSPECT, 0.0), (Noticed.SAFE_WORD, 0.2)))
STORY = "the water covers the whole town"


@pytest.fixture(scope="module")
def guesser():
    return load_guesser() or needs.lacking("the encoder: facilitator setup")


@pytest.fixture
def ear_after(model, moonshine, guesser):
    def ear_after(*lines, transcriber=moonshine):
        with Evening() as table:
            table.type(*lines)
            vocabulary = table.now.vocabulary
        ear = Ear(model, commands=vocabulary, transcriber=transcriber)
        ear.listener.attend(replace(vocabulary, guesser=guesser), ANSWERS)  # the same grammar
        ear.hear(1.0)
        return ear

    return ear_after


def test_a_free_sentence_is_understood_soon_after_its_end(ear_after):
    (said,) = ear_after("begin").hear(WAKE, 0.1, "we are ready for the next person", 0.9)[1:]
    assert (said.intent.name, said.unsure, said.text) == ("next", False, "we are ready for the next person")
    assert said.guess


def test_free_phrasing_can_be_shed_after_the_wake_word(ear_after):
    ear = ear_after("begin")
    assert len(ear.hear(WAKE, 0.4)) == 1
    ear.listener.hears_free_phrasing = False
    (said,) = ear.hear("we are ready for the next person", 2.0)
    assert said.intent is None


def test_without_moonshine_vosk_hears_it(ear_after, model):
    ear = ear_after("begin", transcriber=VoskTranscriber(model))
    assert meanings(ear.hear(WAKE, 0.1, "we are ready for the next person", 1.3)) == ["next"]


def test_a_sentence_that_breaks_off_is_waited_for(ear_after):
    heard = ear_after("begin").hear(WAKE, 0.1, "we are ready for the", 1.2, "next person", 1.3)
    assert meanings(heard) == ["next"]


def test_a_clear_command_is_not_heard_again(ear_after):
    class Unwanted:
        def write(self, *_):
            pytest.fail("it was heard again")

    assert meanings(ear_after("begin", transcriber=Unwanted()).hear(WAKE, 0.1, "where are we", 0.5)) == [
        "where"
    ]


def test_a_doubtful_wake_word_opens_no_free_speech(ear_after):
    assert ear_after("begin").hear(MAYBE_WAKE, 0.1, "we are ready for the next person", 2.0) == []


@pytest.mark.parametrize("words, resumes", [("everybody is ready", True), ("everybody isn't ready", False)])
def test_a_resume_needs_both_hearings(ear_after, words, resumes):
    heard = ear_after("begin", "pause the game", "resume the game").hear(WAKE, 0.1, words, 2.0)
    assert ("ready" in meanings(heard)) == resumes


def test_story_that_names_the_box_is_kept_and_a_request_is_cut_out(ear_after, moonshine):
    ear = ear_after("begin")
    ear.listener.record(120.0)
    heard = ear.hear("the old", WAKE, "walked down to the river", 2.0)
    assert [each.text for each in heard if isinstance(each, Utterance)] == [""]
    assert meanings(ear.hear(WAKE, 0.2, "would you speak a bit more slowly", 1.3)) == ["slower"]
    story = transcribe(moonshine, [ear.listener.take_recording()])
    assert story == "The old facilitator walked down to the river."


@pytest.mark.parametrize("rest, acts", [("keeping our answers", True), ("use our own dice", False)])
def test_after_stop_only_the_rest_of_that_sentence_acts(ear_after, rest, acts):
    heard = ear_after("keep our answers").hear(WAKE, STOP, rest, 1.5)
    assert [each.intent.name for each in heard if isinstance(each, Utterance)] == ["choose"] * acts


def test_talk_beneath_a_request_is_left_out(ear_after):
    ear = ear_after("begin")
    talk = np.tile(speak(STORY, "slt"), 8) * 0.2
    heard = ear.hear(2.5, WAKE, 0.1, "we are ready for the next person", 2.5, beneath=talk)
    assert meanings(heard) == ["next"]

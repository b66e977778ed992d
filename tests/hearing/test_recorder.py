import numpy as np
import pytest
import soundfile

from facilitator.core.sound import RATE
from facilitator.hearing.listener import AnswerEnded, RecordingFull
from facilitator.hearing.story.transcripts import transcribe
from facilitator.hearing.vosk.transcriber import VoskTranscriber
from tests.support import needs
from tests.support.ear import SAFE_WORD, WAKE, Ear, Spotted, meanings
from tests.support.voices import speak

FIRST = "the water covers the whole town"
SECOND = "nobody ever comes back"
QUESTION = "Tell me what happened to the place, and take all the time that you need to think it over"


@pytest.fixture
def ear(model):
    ear = Ear(model)
    ear.hear(2.0)
    ear.listener.record(120.0)
    return ear


def story(ear, model):
    return transcribe(VoskTranscriber(model), [ear.listener.take_recording()])


@pytest.mark.parametrize("pause", [0.0, 1.5])
def test_done_is_cut_off_and_the_last_word_is_not(ear, model, pause):
    assert meanings(ear.hear(1.0, FIRST, pause, WAKE, "done", 1.0)) == ["done"]
    assert story(ear, model) == FIRST
    assert not ear.listener.recording


def test_silences_are_trimmed_and_a_soft_voice_is_brought_up(ear, model):
    ear.hear(3.0, speak(FIRST, "rms") * 0.2, 12.0, speak(SECOND, "rms") * 0.2, 3.0)
    samples = ear.listener.take_recording()
    assert len(samples) - len(speak(FIRST, "rms")) - len(speak(SECOND, "rms")) < 1.3 * RATE
    assert 0.07 < samples.std() < 0.15
    assert transcribe(VoskTranscriber(model), [samples]) == f"{FIRST} {SECOND}"


def test_no_speech_is_no_recording(ear):
    dice, _ = soundfile.read(needs.shared("speech", "noise", "dice.opus"), 5 * RATE, dtype="float32")
    assert meanings(ear.hear(dice, 1.0, WAKE, "done", 1.0)) == ["done"]
    assert ear.listener.take_recording() is None


def test_a_question_to_the_box_leaves_no_trace(ear, model):
    assert meanings(ear.hear(FIRST, 0.5, WAKE, "where are we", 0.5)) == ["where"]
    ear.hear(0.5, SECOND, 0.5)
    assert story(ear, model) == f"{FIRST} {SECOND}"


def test_the_boxs_own_voice_is_left_out(ear, model):
    ear.hear(speak("Tell me what happened to the place, and take your time", "slt") * 0.3, speaking=True)
    ear.hear(0.6, FIRST, 0.5)
    assert story(ear, model) == FIRST


def test_a_false_wake_loses_no_story_and_raises_no_hint(ear, model):
    heard = ear.hear(FIRST, Spotted("a few years later", WAKE.spots), SECOND, 2.0)
    assert [each.text for each in heard[1:]] == [""]
    assert story(ear, model) == f"{FIRST} a few years later {SECOND}"


def test_a_misheard_command_is_cut_out_too(ear, model):
    assert meanings(ear.hear(FIRST, 1.0, WAKE, "banana", 1.5, WAKE, "done", 1.0)) == [None, "done"]
    assert story(ear, model) == FIRST


def test_a_safe_word_suspends_the_recording_and_is_not_in_it(ear, model):
    ear.hear(FIRST, 0.1, SAFE_WORD, 1.0, SECOND, 0.5)
    assert not ear.listener.recording
    assert story(ear, model) == FIRST


def test_starting_over_forgets_the_first_try_and_keeps_what_follows_at_once(ear, model):
    second = speak(SECOND, "rms")
    assert meanings(ear.hear(FIRST, 0.5, WAKE, "record", 0.35, second[: RATE // 2])) == ["record"]
    ear.listener.record(120.0)
    ear.hear(second[RATE // 2 :], 0.5)
    assert story(ear, model) == SECOND


def test_a_player_who_cuts_the_question_short_is_not_then_taken_for_its_echo(model):
    ear = Ear(model)
    ear.hear(1.5, WAKE, speaking=True)
    assert meanings(ear.hear("record", 0.4)) == ["record"]
    ear.listener.record(120.0)
    ear.hear(0.2, speaking=True)
    ear.hear(SECOND, 0.5)
    assert story(ear, model) == SECOND


def test_nothing_is_kept_unless_the_box_asked(model):
    ear = Ear(model)
    ear.hear(FIRST, 0.5)
    assert ear.listener.take_recording() is None


def test_it_stops_by_itself_at_two_minutes_of_speech(ear):
    assert ear.hear(20.0, np.resize(speak(FIRST, "rms"), 115 * RATE)) == []
    assert [type(each) for each in ear.hear(np.resize(speak(FIRST, "rms"), 10 * RATE))] == [RecordingFull]
    assert not ear.listener.recording
    assert len(ear.listener.take_recording()) / RATE == pytest.approx(120, abs=1)


def ask(ear, answer, early):
    """The box asks, with a faint echo. Returns what is left to say of an answer begun `early` seconds."""
    echo, over = speak(QUESTION, "slt") * 0.05, round(early * RATE)
    echo[-over:][: len(answer)] += answer[:over]
    ear.hear(echo, speaking=True)
    return answer[over:]


@pytest.mark.parametrize("name, voice", [("Mara", "slt"), ("Tom", "kal16"), ("Priya", "espeak")])
def test_a_name_ends_by_itself_and_a_noise_does_not(ear, name, voice):
    dice, _ = soundfile.read(needs.shared("speech", "noise", "dice.opus"), 2 * RATE, dtype="float32")
    ear.listener.record(10.0, brief=True)
    assert ear.hear(dice, 2.0, speak(name, voice), 1.0) == []
    assert [type(each) for each in ear.hear(2.0)] == [AnswerEnded]
    assert -0.1 < (len(ear.listener.take_recording()) - len(speak(name, voice))) / RATE < 0.6


def test_a_brief_answer_waits_for_a_command_that_is_under_way(ear):
    ear.listener.record(10.0, brief=True)
    assert meanings(heard := ear.hear("Mara", 0.5, WAKE, 2.0, "undo", 0.6)) == ["undo"]
    assert AnswerEnded not in map(type, heard)


@pytest.mark.parametrize("early", [0.5, 2.5])
def test_an_answer_begun_over_the_question_is_kept_whole(model, early):
    ear = Ear(model)
    rest = ask(ear, speak(f"{FIRST} and {SECOND}", "rms"), early)
    ear.listener.record(120.0)
    ear.hear(rest[: RATE // 5], speaking=True)
    ear.hear(rest[RATE // 5 :], 0.5)
    assert story(ear, model) == f"{FIRST} and {SECOND}"


def test_a_name_said_wholly_over_the_question_counts_once(model):
    ear = Ear(model)
    ask(ear, speak("Michael", "rms"), 1.8)
    ear.listener.record(10.0, brief=True)
    assert [type(each) for each in ear.hear(1.5)] == [AnswerEnded]
    assert story(ear, model) == "michael"
    ear.listener.record(10.0, brief=True)
    assert ear.hear(2.0) == []


def test_talk_from_before_the_question_stays_dropped(model):
    ear = Ear(model)
    ear.hear(2.0, FIRST)
    ear.hear(0.3, speaking=True)
    ear.listener.record(120.0)
    ear.hear(SECOND, 0.5)
    assert story(ear, model) == SECOND


def test_a_long_scene_is_handed_over_as_it_settles_with_nothing_lost_or_doubled(model):
    whole, early, stretches = Ear(model), Ear(model), []
    for each in (whole, early):
        each.listener.record(120.0)
    for script in [(FIRST, 0.3, SECOND, 0.3)] * 8 + [(WAKE, "done", 0.6)]:
        whole.hear(*script)
        early.hear(*script)
        stretches.append(early.listener.take_settled())
    stretches = [each for each in (*stretches, early.listener.take_recording()) if each is not None]
    assert len(stretches) >= 3
    assert all(8 * RATE <= len(each) <= 12 * RATE for each in stretches[:-1])
    expected = whole.listener.take_recording()
    assert np.abs(np.concatenate(stretches) - expected).max() < 0.03

"""Speech in and out, through the real recogniser and the real synthesiser. The players are synthetic."""

import numpy as np
import pytest
import soundfile

from facilitator.core.sound import RATE, from_pcm
from tests.support import needs
from tests.support.evening import newest_save
from tests.support.program import of_type, run, said
from tests.support.table_by_voice import STORY, play_by_voice
from tests.support.voices import speak

NEW = ("play", "ground-itself", "--players", "Ana,Ben", "--seed", 3)


@pytest.fixture(autouse=True)
def _model():
    needs.model_folder()


@pytest.fixture
def asked_for_story():
    run(*NEW, "--text", typed="begin\nnext\nnext\n")


def intents(messages):
    return [message["intent"] for message in of_type(messages, "heard")]


def seconds_kept(story=1):
    with newest_save(to_read=True) as saved:
        return sum(len(from_pcm(part.sound)) for part in saved.parts(story)) / RATE


def test_the_safe_word_silences_the_box_and_paused_follows_a_quarter_of_a_second_later(tmp_path):
    heard = play_by_voice(
        tmp_path, (*NEW, "--audio-out", tmp_path / "out.wav"), [2, ("bare", "safe word"), 4]
    )
    played, rate = soundfile.read(tmp_path / "out.wav")
    at = of_type(heard, "safe_word")[0]["t"]

    def loudest(start, end):
        return np.abs(played[round(start * rate) : round(end * rate)]).max()

    assert loudest(1, 3) > 0.05 and loudest(at + 0.02, at + 0.24) == 0
    assert loudest(at + 0.25, at + 1.5) > 0.05 and loudest(at + 2.5, at + 5) == 0


def test_two_people_saying_one_command_act_once_and_still_get_the_answer(tmp_path):
    run(*NEW, "--text", typed="begin\n")
    inputs = ["next", ("bare", "facilitator, next"), 3]
    heard = play_by_voice(
        tmp_path, ("resume", "--audio-out", tmp_path / "out.wav"), inputs, voices=["slt"], between=0.3
    )
    assert intents(heard) == ["next", "next"] and of_type(heard, "ready")[-1]["state"]["turn"] == "Ben"
    after = round(of_type(heard, "heard")[-1]["t"] * RATE)
    assert np.abs(soundfile.read(tmp_path / "out.wav")[0][after + RATE // 2 :]).max() > 0.05


def test_an_answer_needs_no_wake_word_but_talk_that_begins_like_one_is_no_answer(tmp_path):
    run(*NEW, "--text")
    talk = ("bare", "no, I think the river floods")
    heard = play_by_voice(
        tmp_path, ["resume"], ["end the game", 2, talk, ("bare", "yes"), "repeat that", 2, ("bare", "yes")]
    )
    assert intents(heard) == ["end", "repeat", "yes"]


def test_a_question_and_a_note_in_mid_recording_lose_none_of_it(tmp_path, asked_for_story):
    story = ("bare", STORY)
    inputs = ["record", story, "whose turn is it", 3, story, "take a note", None, 8, story, "done"]
    play_by_voice(tmp_path, ["resume"], inputs, voices=["rms"])
    once = len(speak(STORY, "rms")) / RATE
    assert once - 0.3 < seconds_kept(1) < once + 1
    assert 3 * once - 0.5 < seconds_kept(2) < 3 * once + 2.5


def test_a_recording_cut_off_by_the_safe_word_is_kept_only_on_request(tmp_path, asked_for_story):
    cut_off = ["record", ("bare", STORY), ("bare", "pause the game"), "resume the game", "everyone is ready"]
    play_by_voice(tmp_path, ["resume"], cut_off, voices=["rms"])
    assert seconds_kept() == 0
    heard = play_by_voice(tmp_path, ["resume"], [*cut_off, "keep what I had"], voices=["rms"])
    assert intents(heard)[-1] == "keep_held"
    assert seconds_kept() == pytest.approx(len(speak(STORY, "rms")) / RATE + 0.3, abs=0.6)


def test_an_erased_recording_leaves_none_of_its_bytes_on_the_disk(tmp_path, home, asked_for_story):
    play_by_voice(tmp_path, ["resume"], [None], voices=["rms"])
    with newest_save() as saved:
        (part,) = saved.parts(1)
    traces = [
        part.told.text.encode(),
        *(part.sound[at : at + 64] for at in range(20_000, 60_000, 1000)),
    ]

    def found():
        disk = b"".join(path.read_bytes() for path in home.rglob("*") if path.is_file())
        return sum(trace in disk for trace in traces)

    assert "old" in part.told.text and part.told.rough and found() > 30
    run("resume", "--text", typed="erase that\nyes\n")
    assert found() == 0


def test_from_hello_to_the_first_turn_with_recorded_names_and_a_safe_word_drill(tmp_path):
    inputs = ["play the ground itself", "two players", None, "skip this", "begin", "test the safe word"]
    heard = play_by_voice(tmp_path, [], inputs)
    assert of_type(heard, "ready")[-1]["state"]["players"] == ["Player one", "Player two"]
    assert "Player one, suggest a place" in said(heard) and "Let's try it" in said(heard)
    assert seconds_kept() > 1


def test_a_safe_word_chosen_by_voice_works_at_once_and_the_wake_word_can_be_replaced(tmp_path):
    inputs = [("bare", "computer, also halt on pineapple"), 9, ("bare", "pineapple")]
    heard = play_by_voice(tmp_path, (*NEW, "--wake-word", "Computer"), inputs, voices=["rms"])
    assert [message["phrase"] for message in of_type(heard, "safe_word")] == ["pineapple"]


@pytest.mark.parametrize(
    "between",
    [
        ["take a break", "skip this", "take a note"],
        ["end the game", ("bare", "safe word"), "resume the game", "everyone is ready", "no"],
    ],
)
def test_a_sentence_that_was_dropped_is_in_no_later_recording(tmp_path, between):
    run(*NEW, "--text")
    inputs = ["take a note", "record", ("bare", STORY), *between, 8, ("bare", "The gulls are back."), "done"]
    play_by_voice(tmp_path, ["resume"], inputs, voices=["rms"])
    assert seconds_kept() == pytest.approx(len(speak("The gulls are back.", "rms")) / RATE + 0.3, abs=0.5)

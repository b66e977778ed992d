import numpy as np
import pytest

from facilitator.core.errors import UserError
from facilitator.core.sound import RATE
from facilitator.hearing.spotting.first_stage import best_first_stage
from facilitator.hearing.spotting.trained.detector import SHIPPED
from facilitator.hearing.spotting.trained.embedding import FRAME, EarlyLayers, LateLayers
from facilitator.hearing.spotting.watchword import STOP, Watchword
from facilitator.hearing.tape import Tape
from facilitator.store.settings import Settings
from tests.support.voices import speak

# Every eighth number that onnxruntime gives for the end of the sweep, from the published model.
PUBLISHED = [-12.2, -4.6, 1.3, -8.1, -27.7, -10.1, -2.5, 1.3, 21.1, 5.8, 8.9, 6.2]


def sweep():
    t = np.arange(2 * RATE) / RATE
    tone = 0.1 * np.sin(2 * np.pi * (200 * t + 400 * t**2)) * np.sin(7 * t) ** 2
    return (tone + np.random.default_rng(0).normal(0, 0.003, len(t))).astype(np.float32)


def stage(model, *phrases, tape=None, own=None):
    return best_first_stage(model, [Watchword.of(each, model) for each in phrases], tape or Tape(8), own)


def test_the_embedding_is_the_published_one_however_the_sound_is_cut_up():
    whole = LateLayers({}).follow(EarlyLayers().follow(sweep()))
    assert whole[-1, -96::8] == pytest.approx(PUBLISHED, abs=0.3)
    early, late = EarlyLayers(), LateLayers({})
    pieces = np.split(sweep(), [FRAME, 3 * FRAME, 10 * FRAME])
    assert np.vstack([late.follow(early.follow(piece)) for piece in pieces]) == pytest.approx(whole, abs=0.01)


def test_the_defaults_need_no_running_recogniser_and_a_tables_own_phrase_does(model):
    defaults = Settings()
    assert stage(model, *defaults.safe_words, defaults.wake_word, STOP).all_trained
    assert stage(model, "safe word", "facilitator").all_trained
    assert not stage(model, "red light", "facilitator").all_trained


@pytest.mark.parametrize("phrase", ["pause the game", "safe word", "facilitator", STOP])
def test_each_phrase_is_suspected_straight_after_a_sentence(model, phrase):
    tape = Tape(8)
    trained = stage(model, phrase, tape=tape)
    sentence = speak("and the river rose that year", "awb")
    tape.append(np.concatenate([np.zeros(RATE), sentence, speak(phrase, "awb"), np.zeros(RATE // 2)]))
    assert Watchword.of(phrase, model) in trained.catch_up(stop_counts=False)
    assert trained.hunch(Watchword.of(phrase, model), RATE + len(sentence)).odds > 1


@pytest.mark.parametrize("voice", ["slt", "rms", "awb"])
def test_a_noise_gate_opening_and_closing_is_no_safe_word(model, voice):
    tape = Tape(8)
    trained = stage(model, "pause the game", "safe word", tape=tape)
    gated = np.zeros(2 * RATE)
    tape.append(np.concatenate([gated, speak("there is an old house", voice), gated]))
    assert trained.catch_up(stop_counts=False) == []


def test_a_tables_own_detector_is_used_and_a_damaged_one_is_named(model, tmp_path):
    renamed = dict(np.load(SHIPPED)) | {"phrases": np.array(["red light", "two", "three", "four"])}
    np.savez(tmp_path / "ours.npz", **renamed)
    assert stage(model, "red light", "facilitator", own=tmp_path).all_trained
    (tmp_path / "ours.npz").write_bytes(SHIPPED.read_bytes()[:999])
    with pytest.raises(UserError, match=r"ours\.npz cannot be read"):
        stage(model, "red light", own=tmp_path)

import numpy as np
import pytest
import soundfile

from facilitator.core.sound import BLOCK, RATE, from_pcm, silence, to_pcm
from facilitator.hearing.level_watch import LevelWatch
from facilitator.hearing.listener import PoorLevel, Utterance, Woke
from tests.support import needs
from tests.support.ear import meanings, through_the_spotter
from tests.support.voices import speak

TALK = "and then the river floods the whole of the lower town"


def peaking_at(sound, decibels):
    return from_pcm(to_pcm(sound * 10 ** (decibels / 20) / np.abs(sound).max()))


def faults(*parts, speaking=False):
    sound, watch = np.concatenate([*parts, silence(1)]), LevelWatch()
    blocks = sound[: len(sound) // BLOCK * BLOCK].reshape(-1, BLOCK)
    return [level.fault for block in blocks for level in watch.feed(block, (), speaking)]


def talk(decibels):
    return peaking_at(np.tile(speak(TALK, "rms"), 3), decibels)


@pytest.mark.parametrize(("voice", "decibels"), [("rms", -40), ("espeak", -40), ("kal16", -50)])
def test_a_soft_safe_word_is_heard(model, voice, decibels):
    _, heard = through_the_spotter(model, peaking_at(speak("Pause the game.", voice), decibels))
    assert heard[-1].phrase == "pause the game"


def test_a_soft_command_is_heard_before_the_level_is_reported(model):
    _, heard = through_the_spotter(model, peaking_at(speak("Facilitator, where are we?", "rms"), -45))
    assert [type(each) for each in heard] == [Woke, Utterance, PoorLevel]
    assert (meanings(heard), heard[-1].fault) == (["where"], "quiet")


@pytest.mark.parametrize(
    ("decibels", "reported"),
    [(-60, ["quiet"]), (-40, ["quiet"]), (-30, []), (0, []), (6, []), (30, ["loud"])],
)
def test_talk_at_a_poor_level_is_reported_once(decibels, reported):
    assert faults(talk(decibels)) == reported


def test_a_whisper_after_ordinary_talk_is_no_fault():
    assert faults(talk(-12), silence(20), talk(-45)) == []


def test_the_boxs_own_voice_is_no_evidence():
    assert faults(talk(-45), talk(30), speaking=True) == []


def test_a_hiss_and_a_bang_are_no_evidence_either_way():
    noise = np.random.default_rng(0).normal(size=10 * RATE).astype(np.float32)
    bang = peaking_at(noise[:RATE] * np.exp(-np.arange(RATE) / 500), 20)
    assert faults(silence(5), noise / 1000, bang, noise / 1000) == []
    assert faults(bang, talk(-45)) == ["quiet"]


@pytest.mark.parametrize("noise", ["dice", "kitchen"])
@pytest.mark.parametrize("decibels", [-40, 30])
def test_clatter_is_no_evidence(noise, decibels):
    clatter, _ = soundfile.read(needs.shared("speech", "noise", f"{noise}.opus"), 20 * RATE, dtype="float32")
    assert faults(peaking_at(clatter, decibels)) == []

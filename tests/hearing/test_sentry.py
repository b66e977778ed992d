import numpy as np
import pytest
import soundfile

from facilitator.core.errors import UserError
from facilitator.core.sound import BLOCK, RATE, silence
from facilitator.hearing.sentry import Noticed, Sentry
from facilitator.hearing.spotting.running_guess import RunningGuess
from facilitator.hearing.vosk.recogniser import VoskRecogniser
from tests.support import needs
from tests.support.voices import speak

DEFAULTS = ["pause the game", "safe word"]
INTRODUCTION = "Pause the game is our safe word. Say facilitator."


def said(*parts, voice="slt"):
    """Text is spoken; a number is that many seconds of silence."""
    return np.concatenate([speak(part, voice) if isinstance(part, str) else silence(part) for part in parts])


def hear(model, mic, played=None, safe_words=DEFAULTS, wake_word="facilitator", **more):
    sentry = Sentry(model, safe_words, wake_word, **more)
    mic = np.pad(mic, (0, -len(mic) % BLOCK)).astype(np.float32)
    played = np.zeros_like(mic) if played is None else fit(played, len(mic))
    blocks = zip(mic.reshape(-1, BLOCK), played.reshape(-1, BLOCK), strict=True)
    return [spot for heard, sent in blocks for spot in sentry.feed(heard, sent)[1]] + sentry.finish()


def fit(sound, length):
    return np.pad(sound, (0, length))[:length]


def calls(spots):
    return [spot.phrase for spot in spots if spot.kind in (Noticed.SAFE_WORD, Noticed.WAKE)]


def late(sound, seconds):
    return np.concatenate([silence(seconds), sound])


@pytest.mark.parametrize("voice", ["slt", "kal16", "espeak"])
def test_each_default_is_heard_once(model, voice):
    mic = said(0.3, "pause the game", 1, "safe word", 1, "facilitator next", 0.5, voice=voice)
    assert calls(hear(model, mic)) == ["pause the game", "safe word", "facilitator"]


def test_the_box_is_hushed_before_the_pause_and_the_phrase_is_placed(model):
    mic = said(3, "safe word")  # the recording ends with the phrase
    hush, pause = hear(model, mic)
    assert (hush.kind, pause.kind) == (Noticed.SUSPECT, Noticed.SAFE_WORD)
    assert pause.t == pytest.approx(len(mic) / RATE, abs=0.02)
    assert (pause.start, pause.end) == pytest.approx((3, len(mic) / RATE), abs=0.15)


def test_phrases_are_heard_in_running_speech(model):
    mic = said("and then he could we pause the game for a moment so the tower fell facilitator done", 0.5)
    assert calls(hear(model, mic)) == ["pause the game", "facilitator"]


def test_a_phrase_is_heard_across_the_recognisers_restart(model, monkeypatch):
    monkeypatch.setattr("facilitator.hearing.spotting.running_guess.LONGEST_UTTERANCE", int(2.4 * RATE))
    talk = np.resize(speak("and the river rose over the lower fields that year"), int(2 * RATE))
    assert calls(
        hear(model, np.concatenate([talk, said("pause the game", 0.5)]), first_stage=RunningGuess)
    ) == ["pause the game"]


def test_another_first_stage_can_be_passed_in(model):
    class Punctual:
        """Suspects every phrase once, at two seconds."""

        def __init__(self, _model, watchwords, tape):
            self.waiting, self.tape = list(watchwords), tape

        def catch_up(self, _stop_counts):
            return [self.waiting.pop() for _ in self.waiting[:] if self.tape.end >= 2 * RATE]

        def trained_on(self, _watchword):
            return False

        def holds(self, _watchword):
            return False

        def hunch(self, _watchword, _since):
            return None

        def rules_out(self, _since):
            return True

    mic = said(1.3, "safe word", 2, "pause the game", 0.5)
    assert calls(hear(model, mic, first_stage=Punctual)) == ["safe word"]


def test_stop_pauses_only_after_the_wake_word(model):
    mic = said("stop", 1, "facilitator stop", 3, "facilitator", 1, "stop", 1, "facilitator start", 0.5)
    pauses = [spot.phrase for spot in hear(model, mic) if spot.kind is Noticed.SAFE_WORD]
    assert pauses == ["facilitator stop", "facilitator stop"]


@pytest.mark.parametrize("voice", ["rms", "slt", "kal16"])
def test_stop_is_heard_when_the_sentence_runs_on(model, voice):
    mic = said(1, "facilitator, stop keeping our answers", 0.5, voice=voice)
    assert calls(hear(model, mic)) == ["facilitator", "facilitator stop"]


def test_chosen_phrases_replace_the_defaults(model):
    long = "i would like to take a little break now"
    mic = said("pause the game", 1, "stop", 1, long, 1, "computer", 0.5)
    spots = hear(model, mic, safe_words=["stop", long], wake_word="computer")
    assert calls(spots) == ["stop", long, "computer"]


def test_near_rhymes_do_not_pause_and_every_hush_is_lifted(model):
    mic = said("save the game", 0.8, "the same word", 0.8, "resume the game", 0.8, "a sword", 1, voice="rms")
    running, trained = (
        [spot.kind for spot in hear(model, mic, **stage) if spot.kind is not Noticed.MAYBE_WAKE]
        for stage in ({"first_stage": RunningGuess}, {})
    )
    assert running
    for kinds in (running, trained):
        assert kinds == [Noticed.SUSPECT, Noticed.CLEARED] * (len(kinds) // 2)


@pytest.mark.parametrize("voice", ["slt", "rms", "awb", "kal16"])
def test_remarks_about_the_game_do_not_pause_it(model, voice):
    mic = said(1, "how's the game going?", 7, "save the word", 1, voice=voice)
    assert calls(hear(model, mic)) == []


def test_a_call_is_decoded_while_its_end_is_awaited(model, monkeypatch):
    """On a slow machine, whatever is left to the last moment delays the pause."""
    lengths, real = [], VoskRecogniser.hear
    monkeypatch.setattr(
        VoskRecogniser, "hear", lambda own, sound: lengths.append(len(sound)) or real(own, sound)
    )
    assert calls(hear(model, said(2, "safe word", 1))) == ["safe word"]
    assert sum(lengths) > RATE
    assert lengths[-1] < RATE / 10


@pytest.mark.parametrize(
    "echo",
    [
        lambda played: played,
        lambda played: late(played, 0.6) * 3,
        lambda played: late(played, 0.05) / 20,
        lambda played: late(np.tanh(played * 20) / 8, 0.1),
    ],
    ids=["loopback", "late and loud", "faint", "rattling"],
)
def test_the_box_never_triggers_or_hushes_itself(model, echo):
    played = said(INTRODUCTION, 1)
    assert hear(model, echo(played), played) == []


def test_with_headphones_a_person_is_heard_while_the_box_says_the_same(model):
    played = said(0.5, "pause the game")
    assert calls(hear(model, said(0.6, "pause the game", 1, voice="rms"), played)) == ["pause the game"]


def test_a_person_is_heard_over_the_box_saying_the_same(model):
    opening = said(
        "Welcome, everyone. Tonight we tell the story of one place. Here is how to stop it. Just say"
    )
    played = np.concatenate([opening, said("pause the game", "and everything stops", 0.5)])
    person = late(speak("pause the game", "rms"), len(opening) / RATE + 0.1)
    mic = 2 * late(played, 0.08) + fit(person, len(played) + int(0.08 * RATE))
    assert calls(hear(model, mic, played)) == ["pause the game"]


def test_wild_samples_do_not_deafen_the_box(model):
    played = said("Here is how the game goes tonight.", 2)
    mic = played + fit(late(speak("safe word", "rms"), len(played) / RATE - 1.8), len(played))
    mic[RATE : RATE + 3] = [np.nan, np.inf, 1e30]
    assert calls(hear(model, mic, played)) == ["safe word"]


@pytest.mark.parametrize(
    ("safe_word", "sensitivity", "cause"),
    [("unpause", "normal", "unpause"), ("stop " * 20, "normal", "too long"), ("stop", "max", "sensitivity")],
)
def test_what_could_not_work_is_refused(model, safe_word, sensitivity, cause):
    with pytest.raises(UserError, match=cause):
        Sentry(model, [safe_word], "facilitator", sensitivity)


def test_sensitivity_decides_a_doubtful_call(model):
    mic = said(0.5, "post the game", 0.8, voice="awb")
    assert calls(hear(model, mic, sensitivity="low")) == []
    assert calls(hear(model, mic, sensitivity="high")) == ["pause the game"]


RECORDED = ["computer", "jarvis", "smart mirror", "view glass"]


@pytest.fixture
def scenes(monkeypatch):
    monkeypatch.syspath_prepend(needs.shared("tools"))
    import scenes

    monkeypatch.setattr(scenes, "LEAD_S", 4.0)
    monkeypatch.setattr(scenes, "GAP_S", 0.7)
    # Decoding the whole of each five-minute recording would take longer than the test.
    monkeypatch.setattr(scenes, "read", lambda path: soundfile.read(path, 20 * RATE, dtype="float32")[0])
    return scenes


@pytest.mark.parametrize(("condition", "least"), [("over-talk", 7), ("over-drifting-box", 7)])
def test_real_voices_are_caught(model, scenes, condition, least):
    speech = needs.shared("speech")
    folders = {phrase: speech / "phrases" / phrase.replace(" ", "-") for phrase in RECORDED}
    clips = {clip: phrase for phrase in RECORDED for clip in scenes.recordings(folders[phrase])[-2:]}
    scene = scenes.calls(speech, list(clips), condition)
    spots = hear(model, scene.mic, scene.played, safe_words=RECORDED + DEFAULTS)
    pauses = [spot for spot in spots if spot.kind is Noticed.SAFE_WORD]
    caught = sum(
        bool(scenes.score([span], [spot.t for spot in pauses if spot.phrase == phrase]))
        for span, phrase in zip(scene.spans, clips.values(), strict=True)
    )
    assert caught >= least
    assert len(pauses) == caught


def test_a_real_meeting_neither_pauses_nor_wakes(model, scenes):
    meeting = scenes.read(needs.shared("speech", "meeting", "ami-01.opus"))
    assert calls(hear(model, scenes.at_level(meeting, -26), safe_words=RECORDED + DEFAULTS)) == []

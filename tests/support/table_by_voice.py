"""A game written down as one recording, for `--audio-in`: each phrase in turn, in synthetic voices."""

import itertools
import json

import numpy as np
import soundfile

from facilitator.core.sound import RATE, silence
from tests.support.program import PROGRAM, run
from tests.support.voices import FLITE, speak

STORY = "There is an old lighthouse on a cold rock."
BETWEEN_S = 1.0


def utterances(inputs, voices=FLITE, between=BETWEEN_S, story=STORY):
    """Sound for each input: a phrase, None for story, ("bare", text) for no wake word, or seconds of quiet.

    Nobody waits for the box to finish, so this is also a test of cutting it off.
    """
    previous = None
    for each, voice in zip(inputs, itertools.cycle(voices)):
        if isinstance(each, int | float):
            yield silence(each)
            continue
        if each is None:
            sentences = ["facilitator, record", story, "facilitator, done"]
        else:
            sentences = [each[1] if isinstance(each, tuple) else f"facilitator, {each}"]
        if each == previous:
            yield silence(1.0)  # or it would count as two people saying it together
        for sentence in sentences:
            yield from (speak(sentence, voice), silence(between))
        previous = each


def write_recording(path, inputs, **more):
    sound = np.concatenate([silence(1.0), *utterances(inputs, **more), silence(1.0)])
    hiss = np.random.default_rng(0).standard_normal(len(sound)) * 10 ** (-70 / 20)
    soundfile.write(path, sound + hiss, RATE)
    return path


def play_by_voice(folder, arguments, inputs, program=PROGRAM, **more):
    """The event stream of `facilitator ARGUMENTS` on hearing those inputs."""
    recording = write_recording(folder / "table.wav", inputs, **more)
    done = run(*arguments, "--audio-in", recording, "--json", "--voice", "pyttsx3", program=program)
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]

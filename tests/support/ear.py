"""A Listener with a script of sound. It is told where each phrase lies, in place of the spotter."""

from dataclasses import dataclass

import numpy as np

from facilitator.core.numbers import cardinal, year
from facilitator.core.sound import BLOCK, RATE, from_pcm, silence, to_pcm
from facilitator.hearing.listener import Listener, Utterance
from facilitator.hearing.sentry import Noticed, Sentry, Spot
from tests.support.vocabularies import vocabulary
from tests.support.voices import speak

_LISTS = {
    "pips": {number: [cardinal(number)] for number in range(21)},
    "year": {number: [year(number)] for number in range(1900, 2030)},
    "link": {"strong": ["strongly connected"], "weak": ["weakly connected"]},
}
_ANSWERS = {"yes": ["yes", "yeah"], "no": ["no", "nope"], "rolled": ["[i rolled] [a] {pips}"]}
ANSWERS = vocabulary(_ANSWERS, lists=_LISTS)
COMMANDS = vocabulary(
    {
        "next": ["next [turn]"],
        "travel": ["travel to {year}"],
        "ripple": ["{pips} shared [{link}]"],
        **_ANSWERS,
    },
    commands={"undo": ["undo"], "where": ["where are we"], "done": ["done"], "record": ["record"]},
    lists=_LISTS,
)


@dataclass(frozen=True)
class Spotted:
    """A phrase, and the spots that it raises: each so many seconds after its end."""

    text: str
    spots: tuple[tuple[Noticed, float], ...]


WAKE = Spotted("facilitator", ((Noticed.WAKE, 0.2),))
MAYBE_WAKE = Spotted("facilitator", ((Noticed.MAYBE_WAKE, 0.0),))
SAFE_WORD = Spotted("pause the game", ((Noticed.SUSPECT, -0.1), (Noticed.SAFE_WORD, 0.2)))


class Ear:
    def __init__(self, model, voice="rms", commands=COMMANDS, answers=ANSWERS, transcriber=None):
        self.listener = Listener(model, "facilitator", transcriber)
        self.listener.attend(commands, answers)
        self.voice = voice
        self.now = 0.0
        self.heard = []
        self._due = []
        self._hiss = np.random.default_rng(0)

    def hear(self, *script, beneath=None, speaking=False):
        """A script holds words, Spotted phrases, seconds of silence and samples. Returns what is new."""
        sound = np.zeros(0, np.float32)
        for part in script:
            start = self.now + len(sound) / RATE
            sound = np.concatenate([sound, self._sound(part)])
            if isinstance(part, Spotted):
                end = self.now + len(sound) / RATE
                self._due += [Spot(kind, end + delay, part.text, start, end) for kind, delay in part.spots]
        sound = np.pad(sound, (0, -len(sound) % BLOCK))
        sound += self._hiss.normal(0, 3e-4, len(sound)).astype(np.float32)
        if beneath is not None:
            sound += np.resize(beneath, len(sound))
        before = len(self.heard)
        for block in sound.reshape(-1, BLOCK):
            self.now += BLOCK / RATE
            spots = [spot for spot in self._due if spot.t <= self.now]
            self._due = [spot for spot in self._due if spot.t > self.now]
            self.heard += self.listener.feed(block, spots, speaking)
        return self.heard[before:]

    def _sound(self, part):
        if isinstance(part, Spotted):
            return speak(part.text, self.voice)
        if isinstance(part, str):
            return speak(part, self.voice)
        return silence(part) if isinstance(part, int | float) else part


def through_the_spotter(model, sound, commands=COMMANDS, safe_words=("pause the game",)):
    """The listener, and all that it and the real spotter report, up to the first safe word."""
    sentry, listener = Sentry(model, safe_words, "facilitator"), Listener(model, "facilitator")
    listener.attend(commands, ANSWERS)
    sound = np.concatenate([silence(0.4), sound, silence(1.2)])
    heard = []
    for block in from_pcm(to_pcm(sound[: len(sound) // BLOCK * BLOCK])).reshape(-1, BLOCK):
        clean, spots = sentry.feed(block, np.zeros_like(block))
        heard += listener.feed(clean, spots, False)
        if pauses := [spot for spot in spots if spot.kind is Noticed.SAFE_WORD]:
            return listener, heard + pauses
    return listener, heard + listener.finish()


def meanings(heard):
    """Each utterance as "name slot ...", with a "?" if it is unsure, or None if it was not understood."""
    return [
        each.intent
        and " ".join([each.intent.name, *map(str, each.intent.slots.values())]) + "?" * each.unsure
        for each in heard
        if isinstance(each, Utterance)
    ]

"""The whole box in this process, with synthetic players who listen to it before they speak."""

import numpy as np

from facilitator.cli.free_speech import load_guesser
from facilitator.core.sound import BLOCK, RATE, silence
from facilitator.games import all_games, find_game
from facilitator.host.host import Host
from facilitator.host.inputs import Attach, Enter, Greet, Presets
from facilitator.host.response import Kind
from facilitator.runner.gate import Gate
from facilitator.runner.spoken.conversation import Conversation
from facilitator.store.settings import Settings
from tests.support.voices import speak

HISS = 10 ** (-70 / 20)
BREATH_S = 0.7
PATIENCE_S = 2.5


class TableAloud:
    """`room` takes a block from the loudspeaker, and gives what the microphone hears besides the players."""

    def __init__(self, place=None, names=(), seed=None, speed=2.0, room=None, **options):
        settings = Settings(voice="pyttsx3", speed=speed)
        self.host = Host(all_games(), settings, Presets(seed, names, options), spoken=True)
        self.gate = Gate(self.host)
        self.responses = []
        self.transcript = []
        self._room = room or (lambda played: 0)
        self._rng = np.random.default_rng(0)
        self.gate.add_outlet(self._note)
        self._talk = Conversation(self.host, self.gate, live=False, on_wake=lambda: None)
        self.gate.deliver(Attach(guesser=load_guesser()))
        self.gate.deliver(Enter(find_game(place) if isinstance(place, str) else place))
        self.gate.deliver(Greet())

    @property
    def now(self):
        return self.host.snapshot

    @property
    def ready(self):
        return self.responses[-1].ready

    def hear(self, sound):
        talk = self._talk
        sound = np.pad(sound, (0, -len(sound) % BLOCK))
        for block in (sound + self._rng.standard_normal(len(sound)) * HISS).reshape(-1, BLOCK):
            played = talk.speaker.playback.pull(BLOCK)
            mic = (block + self._room(played)).astype(np.float32)
            talk.follow(*talk.spot(mic, played), speaking=bool(played.any()))
            self.gate.serve()
            self.gate.tick(talk.status)

    def listen(self):
        """Until the box has finished."""
        while self._talk.speaker.playback.busy:
            self.hear(silence(0.2))
        self.hear(silence(BREATH_S))

    def narrate(self, words, voice="rms"):
        self.transcript.append(f"> {words}")
        self.hear(np.concatenate([speak(words, voice), silence(BREATH_S)]))

    def say(self, words, voice="rms"):
        """Gives the box's answer, as soon as it has one."""
        before, waited = len(self.responses), 0.0
        self.transcript.append(f"> {words}")
        self.hear(speak(words, voice))
        while len(self.responses) == before and waited < PATIENCE_S * RATE:
            self.hear(silence(0.1))
            waited += 0.1 * RATE
        return " ".join(said.text for response in self.responses[before:] for said in response.said)

    def _note(self, response):
        if response.kind is not Kind.REFRESH:
            self.responses.append(response)
            self.transcript += [said.text for said in response.said]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._talk.__exit__()
        self.host.close()

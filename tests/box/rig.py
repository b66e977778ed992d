"""The box in this process, on a clock that the test moves, with typing in place of speech."""

from argparse import Namespace
from contextlib import ExitStack

from facilitator.cli.box import attach
from facilitator.games import all_games
from facilitator.host.host import Host
from facilitator.host.inputs import Enter, Greet, Presets, Typed
from facilitator.runner.gate import Gate
from facilitator.store.settings import load_settings


class Rig(ExitStack):
    def __init__(self, button=17, light=27):
        super().__init__()
        self.now, self.status, self.hushes, self._said = 0.0, None, [], []
        host = Host(all_games(), load_settings(), Presets(1, ("Ana", "Ben")), spoken=True)
        self.callback(host.close)
        self.gate = Gate(host)
        self.gate.go_aloud(lambda: self.now, lambda: self.hushes.append(self.now), lambda given: None)
        self.gate.add_outlet(lambda response: self._said.extend(said.text for said in response.said))
        prelude = self.enter_context(attach(host, self.gate, Namespace(button=button, light=light)))
        self.gate.deliver(Enter())
        self.gate.deliver(prelude(Greet()))

    @property
    def snapshot(self):
        return self.gate.snapshot

    def news(self):
        said, self._said[:] = " ".join(self._said), []
        return said

    def say(self, *lines):
        for line in lines:
            self.news()
            self.gate.deliver(Typed(line))
        return self.news()

    def wait(self, seconds):
        for _ in range(max(round(seconds / 0.02), 1)):
            self.now += 0.02
            self.gate.serve()
            self.gate.tick(self.status or ("paused" if self.snapshot.paused else "listening"))
        return self.news()

"""The box in this process, on a clock that the test moves, with typing in place of speech."""

from argparse import Namespace
from contextlib import ExitStack
from dataclasses import replace

from facilitator.cli.box import attach
from facilitator.host.host import Host
from facilitator.host.stage import Plan, Stage
from facilitator.host.typed import type_line
from facilitator.runner.desk import Desk
from facilitator.store.settings import load_settings


class Rig(ExitStack):
    def __init__(self, button=17, light=27):
        super().__init__()
        self.now, self.status, self._said = 0.0, None, []
        self.stage = Stage(Plan(1, ("Ana", "Ben")))
        self.host = Host(self.stage, load_settings(), spoken=True)
        self.host.clock = lambda: self.now
        self.host.outlets.append(lambda response: self._said.extend(said.text for said in response.said))
        self.desk = Desk(self.host)
        self.callback(self.stage.close)
        self.enter_context(attach(self.desk, Namespace(button=button, light=light)))
        opening = self.stage.enter_lobby()
        self.desk.prelude(lambda *lines: self.host.open(replace(opening, lines=[*lines, *opening.lines])))

    def news(self):
        said, self._said[:] = " ".join(self._said), []
        return said

    def say(self, *lines):
        for line in lines:
            self.news()
            type_line(self.host, line)
        return self.news()

    def wait(self, seconds):
        for _ in range(max(round(seconds / 0.02), 1)):
            self.now += 0.02
            self.desk.serve()
            self.desk.tick(self.status or ("paused" if self.stage.paused else "listening"))
        return self.news()

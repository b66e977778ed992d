"""The real program, driven as a script would drive it: lines in, the event stream out."""

import json
import os
import random
import subprocess
import sys

PROGRAM = [sys.executable, "-m", "facilitator"]


def run(*arguments, typed="", program=PROGRAM, **more):
    return subprocess.run(
        [*program, *map(str, arguments)], input=typed, capture_output=True, text=True, timeout=900, **more
    )


def of_type(messages, kind):
    return [message for message in messages if message["type"] == kind]


def said(messages):
    return " ".join(message["text"] for message in of_type(messages, "say"))


class Typist:
    """`facilitator ... --text --json`, one line and one reply at a time."""

    def __init__(self, *arguments, program=PROGRAM, **more):
        command = [*program, *map(str, arguments), "--text", "--json"]
        more.setdefault("env", os.environ.copy())
        self.process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8", **more
        )
        self.messages = []
        self.inputs = []  # of a game played at random: a phrase, or None for story
        self.opening = self._reply()

    @property
    def ready(self):
        return of_type(self.messages, "ready")[-1]

    def type(self, *lines):
        for line in lines:
            self.process.stdin.write(line + "\n")
            self.process.stdin.flush()
            reply = self._reply()
        return reply

    def play_out(self, seed=0, most=2000):
        self.play_on(random.Random(seed), most)
        assert self.ready["state"]["over"], "the game does not end"

    def play_on(self, rng, most):
        while not self.ready["state"]["over"] and len(self.inputs) < most:
            self.inputs.append(
                None if self.ready["expects"] == "story" else rng.choice(self.ready["options"])
            )
            self.type(self.inputs[-1] or "A lighthouse on a cold rock.")

    def _reply(self):
        reply = []
        while not reply or reply[-1]["type"] != "ready":
            line = self.process.stdout.readline()
            assert line, f"the program ended with {self.process.wait()}"
            reply.append(json.loads(line))
        self.messages += reply
        return reply

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        self.process.stdin.close()
        self.process.stdout.close()
        status = self.process.wait(30)
        assert failure or status == 0

"""The same typed phrases and seed must give the same game as they did in release 0.1.0.

A file in `released/` has the command's arguments, and then what was typed, a line at a time. Before each line
is a digest of the events and the `ready` that the release replied with. Never write those again.
"""

import json
from hashlib import sha256
from pathlib import Path

import pytest

from tests.support.program import run

GAMES = sorted(Path(__file__).with_name("released").glob("*.txt"))


def replies(stream):
    facts = []
    for message in map(json.loads, stream.splitlines()):
        if message["type"] == "event":
            facts.append(message)
        elif message["type"] == "ready":
            yield [*facts, message["expects"], message["options"], message["state"]]
            facts = []


def digest(reply):
    return sha256(json.dumps(reply, sort_keys=True).encode()).hexdigest()[:8]


@pytest.mark.parametrize("path", GAMES, ids=lambda path: path.stem)
def test_a_game_goes_as_it_did(path):
    digests, lines = zip(*(line.split(" ", 1) for line in path.read_text("utf-8").splitlines()), strict=True)
    stream = run(*lines[0].split(), "--text", "--json", typed="\n".join(lines[1:])).stdout
    for number, (expected, reply) in enumerate(zip(digests, replies(stream), strict=True)):
        assert digest(reply) == expected, f"line {number + 1}, {lines[number]!r}, now gives {reply}"
    assert reply[-1]["over"]

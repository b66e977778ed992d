"""Kills a typed game again and again, and checks each resume. Forking spares every round Python's start."""

import json
import os
import random
import signal
import sys
import time

from facilitator.cli import arguments  # noqa: F401 - imported once, for every child
from facilitator.cli.main import main
from facilitator.games import all_games
from facilitator.store import shelf
from tests.support.evening import Evening, newest_save

NAMES = ("Ana", "Ben", "Cy")


def saved():
    with newest_save() as game:
        assert not game.troubles, game.troubles
        stories = range(game.table.play.last_story + 1)
        return game.save.steps(), [game.save.story(story) for story in stories]


def rehearse(game, seed):
    """The lines of a whole game that nothing disturbs, where it stands before each, and its save."""
    table, chance = Evening(game, NAMES, seed), random.Random(seed)
    lines, readies = [], [table.ready]
    while not readies[-1]["state"]["over"] and len(lines) < 80:
        story = readies[-1]["expects"] == "story"
        lines.append(f"Story {len(lines)}." if story else chance.choice(readies[-1]["options"]))
        table.type(lines[-1])
        readies.append(table.ready)
    table.close()
    steps, stories = saved()
    assert len(steps) == len(lines) + 1
    shelf.delete(shelf.find(None))
    return lines, json.loads(json.dumps(readies)), steps, stories


def run_and_kill(command, lines, chance):
    """What it had written when it died."""
    (typed_out, typed_in), (shown_out, shown_in) = os.pipe(), os.pipe()
    child = os.fork()
    if not child:
        os.dup2(typed_out, 0)
        os.dup2(shown_in, 1)
        os._exit(main([*command, "--text", "--json"]))
    os.close(shown_in)
    os.write(typed_in, "".join(f"{line}\n" for line in lines).encode())
    with os.fdopen(shown_out, "rb") as shown:
        written, replies = [], min(chance.randrange(6), len(lines))
        while sum(line.startswith(b'{"type": "ready"') for line in written) < replies:
            written.append(shown.readline())
            assert written[-1], "it ended by itself"
        time.sleep(chance.uniform(0, 0.006 if replies else 0.04))
        os.kill(child, signal.SIGKILL)
        written += shown.readlines()
    assert os.waitpid(child, 0)[1] == signal.SIGKILL
    os.close(typed_in)
    os.close(typed_out)
    return [json.loads(line) for line in written if line.endswith(b"\n")]


def kill_through(game, seed, most):
    """Gives the number of kills, and how many of them fell inside a transaction."""
    lines, readies, steps, stories = rehearse(game, seed)
    chance, taken, kills, torn = random.Random(seed), None, 0, 0
    while kills < most and taken != len(lines):
        new = ["play", game, "--seed", str(seed), "--players", ",".join(NAMES)]
        before = taken or 0
        messages = run_and_kill(new if taken is None else ["resume"], lines[before:], chance)
        kills += 1
        torn += any(shelf.saves_folder().glob("*.sqlite-journal"))
        if opening := next((message for message in messages if message["type"] == "ready"), None):
            assert opening == {"type": "ready", **readies[before]}
        if not shelf.listings():
            assert taken is None and not messages
            continue
        kept, told = saved()
        taken = len(kept) - 1
        announced = before + sum(message["type"] == "heard" for message in messages)
        assert announced <= taken <= announced + 1, (announced, taken)
        assert kept == steps[: len(kept)]
        assert told == stories[: len(told)]
    for listing in shelf.listings():
        shelf.delete(listing.name)
    return kills, torn


if __name__ == "__main__":
    wanted, games = int(sys.argv[1]), list(all_games())
    kills = torn = seed = 0
    while kills < wanted:
        more, more_torn = kill_through(games[seed % len(games)], seed, wanted - kills)
        kills, torn, seed = kills + more, torn + more_torn, seed + 1
    print(json.dumps({"kills": kills, "torn": torn}))

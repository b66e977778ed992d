"""How well typed free speech is understood, and how quickly.

    FACILITATOR_SHARED=... python -m scripts.bench.meaning [--part tuned|unread] [--show]

It gives the verdicts of `tools/talkcheck.py` in that folder, on its `phrasing/` files, in one process.
Every fourth moment of tables.json (3, 7, 11, ...) and the odd lines of crowd.json are unread.
The examples were tuned on the rest. --show prints only those.
"""

import argparse
import json
import os
import random
import statistics
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from facilitator.cli.free_speech import load_guesser
from facilitator.games import all_games, find_game
from facilitator.host.host import Host
from facilitator.host.inputs import Attach, Enter, Greet, Input, Presets, Typed
from facilitator.host.response import Response
from facilitator.host.typed import as_command, as_pause
from facilitator.language.understanding import understand
from facilitator.store.settings import load_settings

_guesser = cache(load_guesser)
_understood: dict["Moment", list[Input]] = {}


@dataclass(frozen=True)
class Moment:
    game: str | None
    players: str
    seed: int
    before: tuple[str, ...]


@dataclass(frozen=True)
class Case:
    moment: Moment
    said: str
    means: str | None
    tuned: bool


def cases_in(path: Path) -> Iterator[Case]:
    by_line, lines = path.stem == "crowd", 0
    for at, item in enumerate(json.loads(path.read_text())):
        moment = Moment(item["game"], item.get("players") or "", item["seed"], tuple(item["before"]))
        for line in item["lines"]:
            yield Case(moment, line["said"], line["means"], lines % 2 == 0 if by_line else at % 4 != 3)
            lines += 1


@cache
def played(moment: Moment, *lines: str) -> tuple[list[Response], float]:
    """The moment itself and the reply to each line; and the seconds that understanding the first took."""
    presets = Presets(moment.seed, moment.players.split(",") if moment.game else [])
    with tempfile.TemporaryDirectory(dir="/dev/shm" if Path("/dev/shm").is_dir() else None) as home:
        os.environ["FACILITATOR_HOME"] = home
        with closing(Host(all_games(), load_settings(), presets, spoken=False)) as host:
            host.take(Attach(guesser=_guesser()))
            host.take(Enter(find_game(moment.game) if moment.game else None))
            replies = [_reach(moment, host)]
            began = time.process_time()
            understand(lines[0], host.snapshot.vocabulary, exactly=host.snapshot.attention.story)
            seconds = time.process_time() - began
            return replies + [host.take(Typed(line)) for line in lines], seconds


def _reach(moment: Moment, host: Host) -> Response:
    """Matching the lines that lead up to it is most of the work, so that is done once."""
    reply, inputs = host.take(Greet()), _understood.setdefault(moment, [])
    for at, line in enumerate(moment.before):
        if at == len(inputs):
            command = None if as_pause(line, host.snapshot) else as_command(line, host.snapshot)
            inputs.append(command if command and not command.guess else Typed(line))
        reply = host.take(inputs[at])
    return reply


def words_of(reply: Response) -> list[str]:
    return [said.text for said in reply.said]


def changes(reply: Response, earlier: Response) -> bool:
    now, then = reply.ready, earlier.ready
    paused = now["state"]["paused"] and not then["state"]["paused"]
    return bool(reply.events) or (not paused and any(now[key] != then[key] for key in ("expects", "state")))


def matches(reply: Response, twin: Response) -> bool:
    same_words = bool(twin.said) and words_of(twin)[-1] in words_of(reply)
    return (list(reply.events), reply.ready) == (list(twin.events), twin.ready) and (
        bool(twin.events) or same_words
    )


def verdict(case: Case) -> str:
    there, reply, after_yes = played(case.moment, case.said, "yes")[0]
    if case.means is None:
        return "wrong" if changes(reply, there) else "quiet"
    twin = played(case.moment, case.means)[0][1]
    if matches(reply, twin):
        return "right"
    if not reply.events and matches(after_yes, twin) and not matches(played(case.moment, "yes")[0][1], twin):
        return "asked"
    return "wrong" if changes(reply, there) else "missed"


def summary(cases: list[Case]) -> dict[str, Any]:
    meant = Counter(verdict(case) for case in cases if case.means)
    idle = Counter(verdict(case) for case in cases if not case.means)
    times = sorted(1000 * played(case.moment, case.said, "yes")[1] for case in cases)
    return {
        "meant": meant.total(),
        **{
            kind: round(meant[kind] / max(meant.total(), 1), 3)
            for kind in ("right", "asked", "missed", "wrong")
        },
        "idle": idle.total(),
        "idle_wrong": round(idle["wrong"] / max(idle.total(), 1), 3),
        "median_cpu_ms": round(statistics.median(times), 1),
        "95th_cpu_ms": round(times[len(times) * 95 // 100], 1),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--part", choices=["tuned", "unread"], help="only that one")
    parser.add_argument("--most", type=int, help="the sample that talkcheck takes, across both parts")
    parser.add_argument("--show", action="store_true", help="list what failed in the tuned part")
    options = parser.parse_args()
    if "FACILITATOR_SHARED" not in os.environ or not _guesser():
        sys.exit("This needs FACILITATOR_SHARED to name the folder with phrasing/, and facilitator setup.")
    for name in ("tables.json", "crowd.json"):
        cases = list(cases_in(Path(os.environ["FACILITATOR_SHARED"], "phrasing", name)))
        parts = {
            part: [each for each in cases if each.tuned == (part == "tuned")] for part in ("tuned", "unread")
        }
        if options.most:
            random.Random(0).shuffle(cases)
            parts = {"sample": cases[: options.most]}
        for part in [options.part] if options.part and not options.most else parts:
            print(name, part, json.dumps(summary(parts[part])), flush=True)
        for case in parts.get("tuned", ()) if options.show else ():
            if verdict(case) not in ("right", "quiet"):
                reply = played(case.moment, case.said, "yes")[0][1]
                heard = f"{reply.heard and reply.heard.intent}: {' '.join(words_of(reply))[:70]}"
                print(f"  {verdict(case)}: {case.said!r}, meaning {case.means!r} -> {heard}")


if __name__ == "__main__":
    main()

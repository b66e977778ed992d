"""Plays a game over two evenings through the real recogniser, and prints its transcript and journal.

    python -m scripts.bench.two_evenings GAME [--html FILE]

The players are flite's voices, in a room that gives the box's voice back. Each waits for the box to finish.
In GAME.txt, "Mara: yes" expects a reply, "Mara! next" is the same after the wake word, "Mara~ ..." is story,
and "---" is a restart. Whoever is not understood tries again in a clearer voice.
"""

import argparse
import os
import re
import tempfile
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

from facilitator.core.sound import BLOCK, Samples
from facilitator.games import all_games
from facilitator.host.chronicles import read_chronicle
from facilitator.host.response import Kind
from facilitator.journal.writing import write_journal
from scripts.bench.box_on_card import support

VOICES = {"Mara": "slt", "Tom": "rms", "Priya": "awb"}
CLEAREST = "rms"
ECHO, ECHO_BLOCKS = 0.2, 3


def room() -> Callable[[Samples], Samples]:
    recent = deque([np.zeros(BLOCK, np.float32)] * ECHO_BLOCKS, ECHO_BLOCKS)

    def echo(played: Samples) -> Samples:
        recent.append(played)
        return recent[0] * np.float32(ECHO)

    return echo


def take_turn(table: Any, player: str, how: str, words: str) -> int:
    """Gives how many more times somebody had to speak."""
    if how == "~":
        table.narrate(words, VOICES[player])
        return 0
    words, voice = f"facilitator, {words}" if how == "!" else words, VOICES[player]
    for again in range(3):
        before = len(table.responses)
        table.say(words, voice)
        table.listen()
        if table.now.check and "goodbye" not in words:
            return again + 1 + take_turn(table, "Tom", ":", "yes")
        if table.responses[before:] and table.responses[-1].kind is not Kind.MISS:
            return again
        words, voice = f"facilitator, {words.removeprefix('facilitator, ')}", CLEAREST
    raise SystemExit("\n".join([*table.transcript, f'"{words}" was not understood.']))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game", choices=sorted(path.stem for path in Path(__file__).parent.glob("*.txt")))
    parser.add_argument("--html", type=Path, help="where to write the journal with its recordings")
    options = parser.parse_args()
    seed, script = Path(__file__).with_name(f"{options.game}.txt").read_text(encoding="utf-8").split("\n", 1)
    said = repeats = 0
    with tempfile.TemporaryDirectory() as home:
        os.environ["FACILITATOR_HOME"] = home
        for evening in script.split("---\n"):
            with support("table_aloud").TableAloud(seed=int(seed.split()[1]), room=room()) as table:
                table.listen()
                for player, how, words in re.findall(r"(\w+)([:!~]) (.*)", evening):
                    said, repeats = said + (how != "~"), repeats + take_turn(table, player, how, words)
                print(*table.transcript, "", sep="\n")
        with read_chronicle(all_games(), None) as chronicle:
            print(write_journal(chronicle, "md"))
            if options.html:
                options.html.write_text(write_journal(chronicle, "html"), encoding="utf-8")
            print(f"{said} things said to the box, and {repeats} repeats or confirmations.")
            if not chronicle.over:
                raise SystemExit("The game did not reach its end.")


if __name__ == "__main__":
    main()

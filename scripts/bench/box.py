"""Measures the whole program. From the checkout: python -m scripts.bench.box PART...

memory     a three-hour game through --audio-in, child processes included
scene      one kept scene of twenty minutes, through --audio-in: memory, and size on the disk
growth     resume and undo, at a usual length and at ten times that
unplug     from losing the microphone to the first word about it
start      from starting the program to its first word
hush       from the end of the safe word to a silent loudspeaker, idle and with every core busy
reply      from the end of a fixed command to the first spoken word
free       the same, for a request in the player's own words
quarter    a whole, short game in real time on a quarter of one core
real-time  the last five, which need an idle machine and about nine minutes

memory and scene need FACILITATOR_SHARED, for the recordings of talk.
"""

import argparse
import os
import tempfile
from importlib.util import find_spec
from pathlib import Path

from facilitator.store.models import MANIFEST, piper_voice
from scripts.bench import box_long_game, box_waits

REAL_TIME = ("start", "hush", "reply", "free", "quarter")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument(
        "parts", nargs="+", choices=("memory", "scene", "growth", "unplug", *REAL_TIME, "real-time")
    )
    natural = "piper" if find_spec("piper") and piper_voice() else "pyttsx3"
    parser.add_argument("--voice", choices=("piper", "pyttsx3"), default=natural)
    parser.add_argument("--game", default="timelines", help="for memory")
    parser.add_argument("--minutes", type=int, default=180, help="for memory")
    parser.add_argument("--trials", type=int, default=16, help="for hush, reply and free")
    options = parser.parse_args()
    if not (MANIFEST["encoder"].is_here() and MANIFEST["moonshine"].is_here()):
        parser.error("the figures would leave out the encoder and Moonshine. Run: facilitator setup")
    parts = [each for part in options.parts for each in (REAL_TIME if part == "real-time" else [part])]

    with tempfile.TemporaryDirectory() as folder:
        for part in parts:
            os.environ["FACILITATOR_HOME"] = folder
            if part == "growth":
                box_long_game.growth(Path(folder))
            elif part in ("memory", "scene") and not os.environ.get("FACILITATOR_SHARED"):
                print(f"Skipping {part}: FACILITATOR_SHARED is not set.")
            elif part == "scene":
                box_long_game.scene(Path(folder))
            elif part == "memory":
                box_long_game.memory(options.voice, options.game, options.minutes)
            else:
                getattr(box_waits, part)(options.voice, options.trials)


if __name__ == "__main__":
    main()

"""How long `facilitator add-game` takes over 5,000 cards, from the start of the process to its end.

python -m scripts.bench.decks
"""

import csv
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

CARDS, RUNS = 5_000, 5
PLAIN = "You find thing number {0} in the old mill by the river. Who left it there, and why?"
MARKED = "<b>You</b> find *thing* number {0} in the [old mill](mill-{0}.html).\n\nWho left it there, and why?"


def write_files(folder: Path) -> None:
    for name, card in (("plain.csv", PLAIN), ("html-and-markdown-in-every-card.csv", MARKED)):
        with (folder / name).open("w", newline="") as file:
            rows = ([1, f"Card {number}", card.format(number)] for number in range(CARDS))
            csv.writer(file).writerows([["deck", "heading", "text"], *rows])
    (folder / "plain.md").write_text("".join(f"- {PLAIN.format(number)}\n" for number in range(CARDS)))


def seconds(path: Path) -> float:
    with TemporaryDirectory() as home:
        began = time.monotonic()
        command = [sys.executable, "-m", "facilitator", "add-game", str(path)]
        subprocess.run(command, env=os.environ | {"FACILITATOR_HOME": home}, check=True, capture_output=True)
        return time.monotonic() - began


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        write_files(Path(folder))
        for path in sorted(Path(folder).iterdir()):
            print(f"{path.name}: {statistics.median(seconds(path) for _ in range(RUNS)):.2f} s")

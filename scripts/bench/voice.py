"""Measures the voice and the sound card. Run it on an idle machine, from the checkout:

python -m scripts.bench.voice [voice] [card] [--lines N]
"""

import argparse
import importlib
import os
import random
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path
from statistics import median
from typing import Any

import numpy as np
import psutil

from facilitator.audio.sound_card import SoundCard
from facilitator.core.sound import RATE
from facilitator.store.models import piper_voice
from facilitator.voice.playback import Playback, Sound
from facilitator.voice.voice import Voice

PROSE = (
    "When the river took the lower field, the miller's daughter walked down alone to see what was left, "
    "and found that somebody had already been there before her with a lantern and a cart"
)


def line(chance: random.Random) -> str:
    return " ".join(chance.sample(PROSE.split(), chance.randint(2, 20))) + "."


def megabytes(process: psutil.Process) -> float:
    return process.memory_info().rss / 1e6


def measure_voice(engine: str, lines: int) -> None:
    with tempfile.TemporaryDirectory() as cache:
        first_lines = []
        for _ in "cold", "cached":
            began = time.monotonic()
            voice = Voice(engine, piper_voice(), Path(cache))
            voice.render("Hello, and welcome.")
            first_lines.append(time.monotonic() - began)
            voice.close()

        voice = Voice(engine, piper_voice(), Path(cache))
        voice.render("Ready.")
        worker = (psutil.Process().children(recursive=True))[-1]
        finished = threading.Event()
        peaks = [0.0]

        def watch() -> None:
            while not finished.wait(0.01):
                peaks[0] = max(peaks[0], megabytes(worker))

        watcher = threading.Thread(target=watch)
        watcher.start()
        chance = random.Random(0)
        spoken, resting = 0.0, []
        cpu = sum(worker.cpu_times()[:2])
        for _ in range(lines):
            spoken += len(voice.render(line(chance), private=True)) / RATE
            resting.append(megabytes(worker))
        cpu = sum(worker.cpu_times()[:2]) - cpu
        finished.set()
        watcher.join()
        voice.close()

    early, late = median(resting[: lines // 4]), median(resting[-lines // 4 :])
    print(
        f"| {engine} | {first_lines[0]:.2f} s | {first_lines[1] * 1000:.0f} ms | {cpu / spoken:.3f} "
        f"| {early:.0f} MB, then {late:.0f} MB | {peaks[0]:.0f} MB |"
    )


def measure_card(virtual: Any) -> None:
    """A steady level is played and looped back, so any zero inside it is a dropout."""
    os.environ.update(virtual.environment())
    playback = Playback(lambda _text, _private: np.zeros(0, dtype=np.float32), threaded=False)
    card = SoundCard(playback.pull)
    card.open()
    level = np.full(60 * RATE, 0.25, dtype=np.float32)

    def compute(seconds: float) -> None:
        until = time.monotonic() + seconds
        while time.monotonic() < until:  # holds Python's lock, as the game's own threads may
            card.read(0)
            sum(range(10_000))

    with virtual.recording() as tape:
        compute(1)
        playback.add(Sound(level))
        compute(61)
        heard = np.trim_zeros(tape.samples) != 0
        dropouts = int(np.count_nonzero(heard[:-1] & ~heard[1:]))

        delays = []
        for number in range(20):
            playback.cut()
            playback.add(Sound(level))
            compute(0.3 + number * 0.001)
            hushed = tape.seconds
            playback.hush()
            compute(0.4)
            delays.append(np.flatnonzero(tape.samples)[-1] / RATE - hushed)
    card.close()
    print(
        f"| {dropouts} | {card.lost:.2f} s | {median(delays) * 1000:.0f} ms | {max(delays) * 1000:.0f} ms |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["voice", "card"])
    parser.add_argument("--lines", type=int, default=100)
    arguments = parser.parse_args()

    if "voice" in arguments.parts:
        print("| engine | first line | from the cache | CPU per second said | worker at rest | at its peak |")
        for engine in ["pyttsx3", "piper"] if piper_voice() else ["pyttsx3"]:
            measure_voice(engine, arguments.lines)
    if "card" in arguments.parts:
        print("| dropouts in a minute, every core busy | input lost | hush to silence | at worst |")
        spin = [sys.executable, "-c", "while True: pass"]
        load = [subprocess.Popen(spin) for _ in range(os.cpu_count() or 1)]
        try:
            with importlib.import_module("tests.support.card").VirtualCard(rate=RATE) as virtual:
                measure_card(virtual)
        finally:
            for process in load:
                process.kill()


if __name__ == "__main__":
    main()

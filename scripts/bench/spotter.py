"""Measure the safe-word spotter, beside a plain Vosk grammar and PocketSphinx's keyword search.

    FACILITATOR_MODEL=... FACILITATOR_SHARED=... python -m scripts.bench.spotter [PART ...]

calls      real voices calling, in each condition
talk       real talk that holds no call: false alarms and CPU

It prints Markdown tables. Every figure is on the recording's clock or the CPU's, so other load matters
little. It needs scipy, and leaves out PocketSphinx unless that is installed.
"""

import argparse
import importlib
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from importlib.util import find_spec
from pathlib import Path

import numpy as np

from facilitator.core.sound import RATE
from facilitator.hearing.sentry import Noticed
from scripts.bench.reporting import heading, row, run_parts
from scripts.bench.spotter_peers import (
    SPHINX_THRESHOLD,
    Contender,
    OwnSpotter,
    PlainGrammar,
    Sphinx,
    run,
)

RECORDED = ["computer", "jarvis", "smart mirror", "view glass"]
DEFAULTS = ["pause the game", "safe word"]
CALLS_PER_ROOM = 50
PARTS = ["calls", "talk"]

Call = tuple[Path, str]


class SpotterBench:
    def __init__(self, args: argparse.Namespace, shared: Path, model_folder: Path) -> None:
        sys.path.insert(0, str(shared / "tools"))
        self.scenes = importlib.import_module("scenes")
        self.speech = args.speech or shared / "speech"
        self.model_folder = model_folder
        self.args = args

    def spotters(self) -> Iterator[Contender]:
        for sensitivity in self.args.sensitivity:
            yield OwnSpotter(self.model_folder, sensitivity)
        if not self.args.no_peers:
            yield PlainGrammar(self.model_folder)
        if not self.args.no_peers and find_spec("pocketsphinx"):
            yield Sphinx(self.args.sphinx_threshold)

    def caught(
        self, spotter: Contender, calls: Sequence[Call], condition: str, words: list[str]
    ) -> list[Call]:
        order = np.random.default_rng(self.args.seed).permutation(len(calls))
        found = []
        for first in range(0, len(calls), CALLS_PER_ROOM):
            batch = [calls[index] for index in order[first : first + CALLS_PER_ROOM]]
            clips = [clip for clip, _ in batch]
            scene = self.scenes.calls(self.speech, clips, condition, self.args.seed + first)
            reports, _ = run(spotter, scene.mic, scene.played, words)
            reports = [report for report in reports if report.kind in (Noticed.SAFE_WORD, Noticed.WAKE)]
            for (clip, phrase), span in zip(batch, scene.spans, strict=True):
                if self.scenes.score([span], [report.t for report in reports if report.phrase == phrase]):
                    found.append((clip, phrase))
        return found

    def calls(self) -> None:
        calls = [
            (clip, phrase)
            for phrase in RECORDED
            for clip in self.scenes.recordings(self.speech / "phrases" / phrase.replace(" ", "-"))[
                : self.args.each
            ]
        ]
        conditions = self.args.condition or list(self.scenes.CONDITIONS)
        heading(f"caught of {len(calls)} real calls", *conditions)
        for spotter in self.spotters():
            counts = [len(self.caught(spotter, calls, each, RECORDED + DEFAULTS)) for each in conditions]
            row(spotter.name, *(f"{count / len(calls):.0%}" for count in counts))

    def talk(self) -> None:
        paths = self.scenes.recordings(self.speech / "meeting") + self.scenes.recordings(self.speech / "talk")
        words = DEFAULTS if self.args.defaults else RECORDED + DEFAULTS
        heading("real talk", "minutes", "false pauses", "false wakes", "hushes", "cores")
        for spotter in self.spotters():
            kinds: Counter[Noticed] = Counter()
            seconds = cpu = 0.0
            for number, path in enumerate(paths[: self.args.files]):
                scene = self.scenes.table_talk(self.speech, path, self.args.seed + number)
                reports, used = run(spotter, scene.mic, scene.played, words)
                kinds.update(report.kind for report in reports)
                seconds += len(scene.mic) / RATE
                cpu += used
            alarms = (kinds[kind] for kind in (Noticed.SAFE_WORD, Noticed.WAKE, Noticed.SUSPECT))
            row(spotter.name, round(seconds / 60), *alarms, f"{cpu / seconds:.3f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("parts", nargs="*", metavar="PART")
    parser.add_argument("--sensitivity", nargs="+", default=["normal"], choices=["low", "normal", "high"])
    parser.add_argument("--condition", nargs="+", help="quiet, noise, over-talk, over-box and so on")
    parser.add_argument("--each", type=int, default=25, help="real clips of each phrase")
    parser.add_argument("--files", type=int, default=6, help="five-minute files of real talk")
    parser.add_argument("--defaults", action="store_true", help="in talk, only the default phrases")
    parser.add_argument("--speech", type=Path, help="another folder of recordings, such as those held out")
    parser.add_argument("--no-peers", action="store_true")
    parser.add_argument("--sphinx-threshold", type=float, default=SPHINX_THRESHOLD)
    parser.add_argument("--seed", type=int, default=1)
    run_parts(parser, PARTS, SpotterBench)


if __name__ == "__main__":
    main()

"""Word error rates of both open vocabularies, on real voices in a simulated room.

    python -m scripts.bench.transcripts [--recordings 12]

Needs FACILITATOR_MODEL, and FACILITATOR_SHARED for the read speech (LibriSpeech) and the rooms.
"""

import argparse
import os
import sys
import time
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

import numpy as np
import soundfile

from facilitator.core.sound import RATE
from facilitator.core.text import bare
from facilitator.hearing.open_vocabulary import load_moonshine
from facilitator.hearing.recognition import Transcriber
from facilitator.hearing.story.transcripts import transcribe
from facilitator.hearing.vosk.model import load_model
from facilitator.hearing.vosk.transcriber import VoskTranscriber
from facilitator.store.models import downloaded

LONGEST_LINE = 20 * RATE
GAP = 20  # hundredths of a second of digital silence, which follows each line of a recording
SILENT = 1e-9


def word_errors(said: Sequence[str], written: Sequence[str]) -> int:
    row = list(range(len(written) + 1))
    for count, word in enumerate(said, start=1):
        above, row = row, [count]
        for at, other in enumerate(written):
            row.append(min(above[at] + (word != other), above[at + 1] + 1, row[at] + 1))
    return row[-1]


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--recordings", type=int, default=12, help="the first line of each is used")
    args = parser.parse_args()
    shared = Path(os.environ["FACILITATOR_SHARED"])
    sys.path.insert(0, str(shared / "tools"))
    scenes = import_module("scenes")
    transcribers: dict[str, Transcriber] = {
        "Vosk": VoskTranscriber(load_model(Path(os.environ["FACILITATOR_MODEL"]))),
        "Moonshine": load_moonshine(downloaded("moonshine"))
        or sys.exit("Moonshine is not here. Run: facilitator setup"),
    }
    paths = scenes.recordings(shared / "speech" / "talk")
    lines = []
    for path in paths[:: max(len(paths) // args.recordings, 1)][: args.recordings]:
        sound = soundfile.read(path, LONGEST_LINE, dtype="float32")[0]
        silent = np.convolve(scenes.frame_power(sound) < SILENT, np.ones(GAP), "valid") == GAP
        if not silent[100:].any() or silent[100]:
            continue  # its first line cannot be told from its second
        end = (int(silent[100:].argmax()) + 100 + GAP) * RATE // 100
        said = bare(path.with_suffix(".txt").read_text(encoding="utf-8").partition("\n")[0]).split()
        lines.append((scenes.at_level(sound[:end], scenes.SPEECH_DBFS), said))
    words, seconds = sum(len(said) for _, said in lines), sum(len(sound) for sound, _ in lines) / RATE
    print(f"{len(lines)} lines, {words} words, {seconds:.0f} s\n")
    print("| room | recogniser | word errors | CPU per second heard |\n| --- | --- | --- | --- |")
    for room in ("quiet", "noise"):
        rng, gain = np.random.default_rng(0), 10 ** (scenes.CONDITIONS[room][1] / 20)
        noises = (scenes.background(shared / "speech" / "noise", len(sound), rng) for sound, _ in lines)
        heard = [
            (scenes.in_room(sound, rng) + noise * gain).astype(np.float32)
            for (sound, _), noise in zip(lines, noises, strict=True)
        ]
        for name, transcriber in transcribers.items():
            began = time.process_time()
            written = [bare(transcribe(transcriber, [sound])).split() for sound in heard]
            cost = (time.process_time() - began) / seconds
            errors = sum(map(word_errors, (said for _, said in lines), written))
            print(f"| {room} | {name} | {errors / words:.1%} | {cost:.2f} |", flush=True)


if __name__ == "__main__":
    main()

"""Train a detector for some watchwords, on no recording of anybody saying them.

    pip install -e '.[train]'
    FACILITATOR_SHARED=... python -m scripts.train.watchwords [--out FILE PHRASE ...]

With no phrases it makes the weights that ship. It needs espeak-ng, npm, ancient, dpkg-deb and
7 GB of memory.
What the synthetic voices have said is kept in the user's cache, so a second run is quicker.
"""

import argparse
import functools
import os
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np

from facilitator.hearing.spotting.trained.detector import SHIPPED
from scripts.train.watchwords import acted_speech, clips, real_speech
from scripts.train.watchwords.calibration import calibrate
from scripts.train.watchwords.fitting import fit
from scripts.train.watchwords.front_end import write_embedding
from scripts.train.watchwords.scenes import Material, Scene, scene
from scripts.train.watchwords.voices import trimmed

DEFAULTS = ["pause the game", "safe word", "facilitator", "stop"]


@functools.cache
def material(phrases: tuple[str, ...], speech: Path) -> Material:
    return Material(
        calls=[clips.recorded(clips.calls(phrase)) for phrase in phrases],
        near_rhymes=clips.recorded([take for phrase in phrases for take in clips.near_rhymes(phrase)]),
        remarks=clips.recorded(clips.remarks(phrases)),
        talk=real_speech.talk(speech, "training"),
        sayings=[trimmed(each) for each in real_speech.short_sayings(speech)],
        acted=[trimmed(each) for each in acted_speech.lines("training")],
    )


def scenes(phrases: Sequence[str], speech: Path, seeds: range) -> list[Scene]:
    material(tuple(phrases), speech)  # before the workers are forked, so that they share it
    with ProcessPoolExecutor() as pool:
        return list(pool.map(functools.partial(_scene, tuple(phrases), speech), seeds, chunksize=16))


def _scene(phrases: tuple[str, ...], speech: Path, seed: int) -> Scene:
    return scene(material(phrases, speech), seed)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("phrases", nargs="*", metavar="PHRASE")
    parser.add_argument("--out", type=Path)
    parser.add_argument("--scenes", type=int, default=4000, help="of half a minute each")
    parser.add_argument("--epochs", type=int, default=3)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    if bool(args.phrases) != bool(args.out):
        parser.error("give both --out and phrases, or neither")
    if args.out and args.out.suffix != ".npz":
        parser.error("the name after --out must end in .npz")
    if not (shared := os.environ.get("FACILITATOR_SHARED")):
        parser.error("set FACILITATOR_SHARED to the folder that holds the recordings")
    if not args.phrases:
        write_embedding()
    phrases = args.phrases or DEFAULTS
    seeds = range(args.seed * args.scenes, (args.seed + 1) * args.scenes)
    weights = fit(scenes(phrases, Path(shared, "speech"), seeds), phrases, args.epochs, args.seed)
    np.savez_compressed(args.out or SHIPPED, allow_pickle=False, **weights)
    unheard = [*real_speech.talk(Path(shared, "speech"), "tuning"), *acted_speech.lines("tuning")]
    calibrate(args.out or SHIPPED, unheard, args.seed)


if __name__ == "__main__":
    main()

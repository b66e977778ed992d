"""Write a folder of speech that the detectors were not trained on, for `earcheck.py --speech FOLDER`.

    FACILITATOR_SHARED=... python -m scripts.train.watchwords.held_out {tuning,testing} FOLDER

The two parts share no reader, no recorded call and no synthetic voice. The testing part needs flite.
"""

import argparse
import os
import random
import shutil
from pathlib import Path

import numpy as np
import soundfile

from facilitator.core.sound import RATE, Samples
from scripts.bench.synthetic_voices import FLITE, PACES_AND_SIZES, SyntheticVoice
from scripts.train.watchwords import real_speech
from scripts.train.watchwords.clips import Take, recorded
from scripts.train.watchwords.voices import TESTING_STYLES, TUNING_STYLES

DEFAULTS = ("pause the game", "safe word", "facilitator")
RECORDED_CALLS = {"testing": slice(50), "tuning": slice(50, None)}
UTTERANCES_A_FILE = 24


def write(part: str, speech: Path, folder: Path) -> None:
    for name in ("noise", "meeting", "words"):
        shutil.copytree(speech / name, folder / name)
    for phrase in (speech / "phrases").glob("*/"):
        (folder / "phrases" / phrase.name).mkdir(parents=True)
        for clip in sorted(phrase.glob("*.opus"))[RECORDED_CALLS[part]]:
            shutil.copy(clip, folder / "phrases" / phrase.name)
    talk = real_speech.talk(speech, part)
    random.Random(0).shuffle(talk)
    files = round(len(talk) / UTTERANCES_A_FILE)
    _write_all(folder / "talk", [np.concatenate(talk[number::files]) for number in range(files)])
    for words in DEFAULTS:
        calls = [np.pad(call * np.float32(0.5), RATE // 2) for call in _synthetic_calls(part, f"{words}.")]
        _write_all(folder / "phrases" / words.replace(" ", "-"), calls)


def _synthetic_calls(part: str, text: str) -> list[Samples]:
    """Each of Kokoro's and Piper's takes comes as it was said, and retold in some other mood."""
    styles = TUNING_STYLES if part == "tuning" else TESTING_STYLES
    takes = [Take("kokoro", text, number, 1, style) for style in styles for number in range(2)]
    others = []
    if part == "tuning":
        takes += [Take("piper", text, number, 1, "cori") for number in range(8)]
    else:
        others = [
            SyntheticVoice("flite", voice, *manner).say(text) for voice in FLITE for manner in PACES_AND_SIZES
        ]
    return others + [clip for take in recorded(takes) for clip in take]


def _write_all(folder: Path, sounds: list[Samples]) -> None:
    folder.mkdir(parents=True)
    for number, sound in enumerate(sounds):
        soundfile.write(folder / f"{number:03}.wav", sound, RATE)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("part", choices=list(RECORDED_CALLS))
    parser.add_argument("folder", type=Path)
    args = parser.parse_args()
    if not (shared := os.environ.get("FACILITATOR_SHARED")):
        parser.error("set FACILITATOR_SHARED to the folder that holds the recordings")
    write(args.part, Path(shared, "speech"), args.folder)


if __name__ == "__main__":
    main()

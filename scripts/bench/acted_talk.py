"""Write a folder of talk that nothing was trained or tuned on, for `earcheck.py --speech FOLDER talk`.

FACILITATOR_SHARED=... python -m scripts.bench.acted_talk FOLDER
"""

import argparse
import os
import shutil
from pathlib import Path

import numpy as np
import soundfile

from facilitator.core.sound import RATE
from scripts.train.watchwords import acted_speech

GAP = int(0.3 * RATE)
FILE_LENGTH = 300 * RATE


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    args = parser.parse_args()
    if not (shared := os.environ.get("FACILITATOR_SHARED")):
        parser.error("set FACILITATOR_SHARED to the folder that holds the recordings")
    shutil.copytree(Path(shared, "speech", "noise"), args.folder / "noise")
    talk = np.concatenate([np.pad(line, (0, GAP)) for line in acted_speech.lines("testing")])
    for number, piece in enumerate(np.array_split(talk, len(talk) // FILE_LENGTH)):
        folder = args.folder / ("talk" if number else "meeting")  # earcheck.py needs both
        folder.mkdir(exist_ok=True)
        soundfile.write(folder / f"{number:03}.wav", piece.clip(-1, 1), RATE)


if __name__ == "__main__":
    main()

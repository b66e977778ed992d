"""Write a folder of talk that nothing was trained or tuned on, for `earcheck.py --speech FOLDER talk`.

    FACILITATOR_SHARED=... python -m scripts.bench.acted_talk QUEEN.1C FOLDER

It is the actors' dialogue in Flight of the Amazon Queen (John Passfield and Steven Stamatiadis, 1995).
Debian's package flight-of-the-amazon-queen has the file.
"""

import argparse
import os
import shutil
import struct
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

import numpy as np
import soundfile
import soxr

from facilitator.core.sound import RATE, Samples

TABLE_AT = 13
ENTRY = struct.Struct(">12sxII")  # name, place and size
SOUND_EFFECT = b"SSS"  # in its name
GAP = int(0.3 * RATE)
FILE_LENGTH = 300 * RATE


def spoken_lines(archive: bytes) -> Iterator[Samples]:
    (count,) = struct.unpack_from(">H", archive, TABLE_AT)
    for padded, place, size in ENTRY.iter_unpack(archive[TABLE_AT + 2 :][: count * ENTRY.size]):
        name = padded.rstrip(b"\0")
        if name.endswith(b".SB") and SOUND_EFFECT not in name:
            samples, rate = soundfile.read(BytesIO(archive[place : place + size]), dtype="float32")
            yield np.pad(soxr.resample(samples, rate, RATE), (0, GAP))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("archive", type=Path)
    parser.add_argument("folder", type=Path)
    args = parser.parse_args()
    if not (shared := os.environ.get("FACILITATOR_SHARED")):
        parser.error("set FACILITATOR_SHARED to the folder that holds the recordings")
    shutil.copytree(Path(shared, "speech", "noise"), args.folder / "noise")
    talk = np.concatenate(list(spoken_lines(args.archive.read_bytes())))
    for number, piece in enumerate(np.array_split(talk, len(talk) // FILE_LENGTH)):
        folder = args.folder / ("talk" if number else "meeting")  # earcheck.py needs both
        folder.mkdir(exist_ok=True)
        soundfile.write(folder / f"{number:03}.wav", piece.clip(-1, 1), RATE)


if __name__ == "__main__":
    main()

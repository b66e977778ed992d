"""Actors' lines from three adventure games. Unlike readers, they exclaim, put on voices and speak in bursts.

Each game has its own cast, and serves for only one of training, tuning and testing.
`models/README.md` credits them.
"""

import struct
import subprocess
import tempfile
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

import numpy as np
import soundfile
import soxr

from facilitator.core.sound import RATE, Samples
from scripts.train.watchwords.sources import game_files

RAW_RATE = 11025

SKY_ENTRY = struct.Struct("<H3s3s")  # number, place and size; the top bits of the last two are flags
SKY_SPEECH = range(50_000, 60_000)
SKY_HEADER = 22

QUEEN_TABLE_AT = 13
QUEEN_ENTRY = struct.Struct(">12sxII")  # name, place and size


def lines(part: str) -> list[Samples]:
    return list({"training": _steel_sky, "tuning": _drascula, "testing": _amazon_queen}[part]())


def _steel_sky() -> Iterator[Samples]:
    files = game_files("steel-sky.deb")
    for number, *fields in SKY_ENTRY.iter_unpack(files["sky.dnr"][4:]):
        place, size = (int.from_bytes(each, "little") for each in fields)
        in_sixteens, place = divmod(place, 1 << 23)
        start = place * 16 if in_sixteens else place
        stored = files["sky.dsk"][start + SKY_HEADER : start + size % (1 << 22)]
        if number in SKY_SPEECH and stored.startswith(b"RNC"):
            yield _from_bytes(_unpacked(stored))


def _drascula() -> Iterator[Samples]:
    for name, stored in sorted(game_files("drascula.deb").items()):
        if name.endswith(".ALS") and not name.startswith("S"):  # S is for sound effects
            yield _from_bytes(stored[32:-32])


def _amazon_queen() -> Iterator[Samples]:
    archive = game_files("amazon-queen.deb")["queen.1c"]
    (count,) = struct.unpack_from(">H", archive, QUEEN_TABLE_AT)
    table = archive[QUEEN_TABLE_AT + 2 :][: count * QUEEN_ENTRY.size]
    for padded, place, size in QUEEN_ENTRY.iter_unpack(table):
        name = padded.rstrip(b"\0")
        if name.endswith(b".SB") and b"SSS" not in name:  # SSS is for sound effects
            samples, rate = soundfile.read(BytesIO(archive[place : place + size]), dtype="float32")
            yield soxr.resample(samples, rate, RATE)


def _unpacked(packed: bytes) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        source, result = Path(folder, "packed"), Path(folder, "unpacked")
        source.write_bytes(packed)
        subprocess.run(["ancient", "decompress", source, result], check=True)
        return result.read_bytes()


def _from_bytes(unsigned: bytes) -> Samples:
    samples = np.frombuffer(unsigned, np.uint8).astype(np.float32) / 128
    return np.asarray(soxr.resample(samples - samples.mean(), RAW_RATE, RATE))

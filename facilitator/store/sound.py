"""Sound as a save holds it: plain 16 kHz mono 16-bit, or packed into pieces of Ogg Vorbis."""

import io
import struct
from collections.abc import Iterator

_RATE = 16_000
_MARK = b"\x89Packed\n"
_HEAD = struct.Struct(f"<{len(_MARK)}sII")  # the mark, the piece's samples, and its bytes
_PIECE = 30 * _RATE * 2  # bytes of plain sound


def pack(pcm: bytes) -> bytes:
    """Packed sounds can be joined end to end, so a long scene is never in memory whole."""
    import numpy as np  # a typed game needs neither
    import soundfile

    packed = bytearray()
    for at in range(0, len(pcm), _PIECE):
        samples, file = np.frombuffer(pcm[at : at + _PIECE], dtype="<i2"), io.BytesIO()
        soundfile.write(file, samples, _RATE, format="OGG", subtype="VORBIS", compression_level=1.0)
        packed += _HEAD.pack(_MARK, len(samples), len(file.getvalue())) + file.getvalue()
    return bytes(packed)


def pieces(sound: bytes) -> Iterator[bytes]:
    """Each is a sound of its own, of at most half a minute if it is packed."""
    at = 0
    while sound.startswith(_MARK, at):
        end = at + _HEAD.size + _HEAD.unpack_from(sound, at)[2]
        yield sound[at:end]
        at = end
    if at < len(sound):
        yield sound[at:]


def unpack(sound: bytes) -> bytes:
    return b"".join(map(_unpacked, pieces(sound)))


def seconds(sound: bytes) -> float:
    counts = (
        _HEAD.unpack_from(each)[1] if each.startswith(_MARK) else len(each) // 2 for each in pieces(sound)
    )
    return float(sum(counts) / _RATE)


def _unpacked(piece: bytes) -> bytes:
    if not piece.startswith(_MARK):
        return piece
    import soundfile

    return bytes(soundfile.read(io.BytesIO(piece[_HEAD.size :]), dtype="int16")[0].astype("<i2").tobytes())

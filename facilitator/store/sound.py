"""Sound as a save holds it: plain 16 kHz mono 16-bit, or packed into pieces of Ogg Vorbis.

Opus is a little smaller, but takes over ten times as long to pack, and the game waits for that.
"""

import io
import struct
from collections.abc import Iterator

_RATE = 16_000  # core.sound has it too, but would bring numpy into a typed game
_MARK = b"\x89Packed\n"
_HEAD = struct.Struct(f"<{len(_MARK)}sII")  # the mark, the piece's samples, and its bytes
_MOST_SAMPLES = 30 * _RATE
_FULL_SCALE = 32768


def pack(pcm: bytes) -> bytes:
    """Packed sounds can be joined end to end, so a long scene is never in memory whole."""
    import numpy as np
    import soundfile

    whole, packed = np.frombuffer(pcm, dtype="<i2", count=len(pcm) // 2), bytearray()
    for at in range(0, len(whole), _MOST_SAMPLES):
        samples, file = whole[at : at + _MOST_SAMPLES] / _FULL_SCALE, io.BytesIO()
        soundfile.write(file, samples, _RATE, format="OGG", subtype="VORBIS", compression_level=1.0)
        packed += _HEAD.pack(_MARK, len(samples), len(file.getvalue())) + file.getvalue()
    return bytes(packed)


def pieces(sound: bytes) -> Iterator[bytes]:
    """Each is a sound of its own, of at most half a minute if it is packed."""
    return (sound[start:end] for start, end, _ in _layout(sound))


def unpack(sound: bytes) -> bytes:
    """A piece that is damaged becomes silence."""
    return b"".join(_unpacked(sound[start:end], count) for start, end, count in _layout(sound))


def seconds(sound: bytes) -> float:
    return sum(count for _, _, count in _layout(sound)) / _RATE


def _layout(sound: bytes) -> Iterator[tuple[int, int, int]]:
    """Where each piece starts and ends, and its samples. Past damage it goes on from the next mark."""
    if not sound.startswith(_MARK):
        if count := len(sound) // 2:
            yield 0, 2 * count, count
        return
    at = 0
    while 0 <= at <= len(sound) - _HEAD.size:
        _, count, size = _HEAD.unpack_from(sound, at)
        following = sound.find(_MARK, at + 1)
        if count <= _MOST_SAMPLES:
            yield at, min(at + _HEAD.size + size, len(sound) if following < 0 else following), count
        at = following


def _unpacked(piece: bytes, count: int) -> bytes:
    if not piece.startswith(_MARK):
        return piece
    import soundfile

    try:
        with soundfile.SoundFile(io.BytesIO(piece[_HEAD.size :])) as file:
            samples = file.read(count, dtype="float32", always_2d=True)[:, 0]
    except (soundfile.SoundFileError, ValueError):
        return bytes(2 * count)
    # Loud peaks come back over full scale, where the library's own conversion would wrap them round.
    whole = (samples * _FULL_SCALE).round().clip(-_FULL_SCALE, _FULL_SCALE - 1).astype("<i2")
    return bytes(whole.tobytes()).ljust(2 * count, b"\0")

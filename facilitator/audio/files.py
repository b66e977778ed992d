"""Recordings in place of the microphone, and a file in place of the loudspeaker."""

import logging
import os
import sys
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import Self

import filetype
import numpy as np
import soundfile
import soxr

from facilitator.audio.downmix import Downmix
from facilitator.core.errors import UserError
from facilitator.core.sound import BLOCK, RATE, Samples, from_pcm

LONGEST_HOURS = 12
LOWEST_RATE = 1_000
_FRAMES_PER_READ = 4_096
_UNKNOWN_LENGTH = 2**62  # libsndfile reports more than this when a header gives none
_READABLE = ("wav", "flac", "ogg", "mp3", "aiff")
_READABLE_NAMES = "WAV, FLAC, Ogg, MP3 or AIFF"
_FORMAT_NAMES = {"mp4": "MP4 or M4A", "wmv": "WMA or WMV", "webm": "WebM"}

log = logging.getLogger(__name__)


class _Recording(soundfile.SoundFile):  # type: ignore[misc]
    def seekable(self) -> bool:
        """Or soundfile would seek after every read, and each seek in an MP3 leaves a click."""
        return False


def read_blocks(path: str) -> Iterator[Samples]:
    """A recording as blocks, the last padded with silence. "-" is raw 16-bit sound on standard input."""
    if path == "-":
        if sys.stdin is None:
            raise UserError("Cannot read sound from standard input: it is closed.")
        return _blocks(_standard_input())
    recording = _open(path)
    pieces = _resampled(_decoded(recording, path), recording.samplerate)
    first = next(pieces)  # a sound header over garbage is refused now, before a game starts
    return _blocks(chain([first], pieces))


def _system_name(path: str) -> str | bytes:
    return path if sys.platform == "win32" else os.fsencode(path)


def _unreadable(path: str, why: str) -> UserError:
    return UserError(f"Cannot read the recording {path}: {why}.")


def _too_long(path: str) -> UserError:
    return _unreadable(path, f"it is longer than the limit of {LONGEST_HOURS} hours")


def _open(path: str) -> soundfile.SoundFile:
    file = Path(path)
    try:
        size = file.stat().st_size
    except OSError as error:
        raise _unreadable(path, str(error.strerror).lower()) from error
    if file.is_dir():
        raise _unreadable(path, "it is a folder")
    if not os.access(file, os.R_OK):
        raise _unreadable(path, "permission denied")
    if file.is_file() and not size:
        raise _unreadable(path, "the file is empty")
    try:
        recording = _Recording(_system_name(path))
    except (soundfile.SoundFileError, TypeError) as error:  # TypeError: a .raw file has no header
        raise _unreadable(path, _why_not_opened(file)) from error

    if recording.samplerate < LOWEST_RATE:
        recording.close()
        raise _unreadable(path, f"it has fewer than {LOWEST_RATE} samples a second")
    longest = LONGEST_HOURS * 3600 * recording.samplerate
    if file.is_file() and longest < recording.frames < _UNKNOWN_LENGTH:
        recording.close()
        raise _too_long(path)
    return recording


def _why_not_opened(file: Path) -> str:
    """Phones and meeting programs save in formats that libsndfile lacks. Such a file is not damaged."""
    kind = filetype.guess(file) if file.is_file() else None
    if kind is None or not kind.mime.startswith(("audio/", "video/")) or kind.extension in _READABLE:
        return f"it is damaged, or is not {_READABLE_NAMES} sound"
    converted = file.with_name(f"{file.stem}-converted.wav")
    name = _FORMAT_NAMES.get(kind.extension, kind.extension.upper())
    return (
        f"its format is {name}, and only {_READABLE_NAMES} can be read. "
        f'Convert it first: ffmpeg -i "{file}" "{converted}" will do it'
    )


def _decoded(recording: soundfile.SoundFile, path: str) -> Iterator[Samples]:
    frames, downmix = 0, Downmix(recording.samplerate)
    with recording:
        while True:
            try:
                piece = recording.read(_FRAMES_PER_READ, dtype="float32", always_2d=True)
            except soundfile.SoundFileError as error:
                if not frames:
                    raise _unreadable(path, "it is damaged") from error
                log.warning(
                    "The recording %s breaks off at %.1f seconds.", path, frames / recording.samplerate
                )
                return
            if not len(piece):
                return
            frames += len(piece)
            if frames > LONGEST_HOURS * 3600 * recording.samplerate:
                raise _too_long(path)
            # One NaN would spread through the resampler and every filter after it.
            piece = np.clip(np.nan_to_num(piece, nan=0, posinf=0, neginf=0), -1, 1)
            yield downmix.mono(piece)


def _resampled(pieces: Iterable[Samples], rate: int) -> Iterator[Samples]:
    """Always yields something, if only an empty piece."""
    nothing = np.zeros(0, dtype=np.float32)
    if rate == RATE:
        yield from pieces
        yield nothing
        return
    resampler = soxr.ResampleStream(rate, RATE, 1)
    for piece in pieces:
        yield np.clip(resampler.resample_chunk(piece), -1, 1)
    yield np.clip(resampler.resample_chunk(nothing, last=True), -1, 1)


def _standard_input() -> Iterator[Samples]:
    # Unbuffered, so that a thread waiting here holds no lock that Python needs in order to exit.
    descriptor = sys.stdin.fileno()
    odd_byte = b""
    while data := os.read(descriptor, 2 * _FRAMES_PER_READ):
        data = odd_byte + data
        whole = len(data) - len(data) % 2
        odd_byte = data[whole:]
        yield from_pcm(data[:whole])


def _blocks(pieces: Iterable[Samples]) -> Iterator[Samples]:
    held: Samples = np.zeros(0, dtype=np.float32)
    for piece in pieces:
        held = np.concatenate([held, piece])
        while len(held) >= BLOCK:
            yield held[:BLOCK].copy()
            held = held[BLOCK:]
    if len(held):
        yield np.pad(held, (0, BLOCK - len(held)))


class SoundWriter:
    """Writes 16-bit sound as it comes: FLAC or AIFF if the name ends so, and otherwise WAV."""

    def __init__(self, path: str | Path) -> None:
        self._path = str(path)
        if self._path == "-":
            raise UserError("Sound cannot go to standard output. Name a file for it, such as out.wav.")
        kind = {".flac": "FLAC", ".aiff": "AIFF"}.get(Path(path).suffix.lower(), "WAV")
        try:
            if not Path(path).is_fifo():
                Path(path).open("ab").close()  # the system names the cause; libsndfile does not
            self._file = soundfile.SoundFile(_system_name(self._path), "w", RATE, 1, "PCM_16", format=kind)
        except OSError as error:
            raise self._unwritable(str(error.strerror).lower()) from error
        except soundfile.SoundFileError as error:
            raise self._unwritable("it is not an ordinary file, or the disk is full") from error

    def write(self, samples: Samples) -> None:
        try:
            self._file.write(np.clip(samples, -1, 1))
        except (soundfile.SoundFileError, AssertionError) as error:  # soundfile asserts on a short write
            raise self._unwritable("the disk is full or gone") from error

    def close(self) -> None:
        try:
            self._file.close()
        except soundfile.SoundFileError as error:
            raise self._unwritable("the disk is full or gone") from error

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _unwritable(self, why: str) -> UserError:
        return UserError(f"Cannot write sound to {self._path}: {why}.")

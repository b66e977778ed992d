"""Rendered lines on disk. The cache is only ever a short cut: whatever goes wrong, it is a miss."""

import hashlib
import os
import threading
import zlib
from contextlib import suppress
from pathlib import Path

from facilitator.core.sound import Samples, from_pcm, to_pcm

LIMIT = 150_000_000  # bytes: about 80 minutes of speech


class SpeechCache:
    def __init__(self, folder: Path, limit: int = LIMIT) -> None:
        self._folder = folder
        self._limit = limit
        self._size: int | None = None
        self._writing = threading.Lock()

    def has(self, key: str) -> bool:
        """Without reading it, so a damaged entry counts."""
        return os.access(self._file(key), os.R_OK)

    def get(self, key: str) -> Samples | None:
        file = self._file(key)
        try:
            content = file.read_bytes()
        except OSError:
            return None
        check, pcm = content[:4], content[4:]
        if not pcm or check != _checksum(pcm):
            return None
        with suppress(OSError):
            os.utime(file)
        return from_pcm(pcm)

    def put(self, key: str, samples: Samples) -> bool:
        """Whether it was kept. A half-written entry fails its checksum, so there is no need to rename."""
        pcm = to_pcm(samples)
        content = _checksum(pcm) + pcm
        file = self._file(key)
        with self._writing:
            try:
                self._folder.mkdir(parents=True, exist_ok=True)
                self._make_room(len(content))
                file.write_bytes(content)
            except OSError:
                with suppress(OSError):
                    file.unlink()
                return False
        return True

    def _file(self, key: str) -> Path:
        return self._folder / f"{hashlib.sha256(key.encode()).hexdigest()[:32]}.speech"

    def _make_room(self, needed: int) -> None:
        if self._size is None or self._size + needed > self._limit:
            entries = [(file.stat(), file) for file in self._folder.glob("*.speech")]
            self._size = sum(status.st_size for status, _ in entries)
            for status, file in sorted(entries, key=lambda entry: entry[0].st_mtime_ns):
                if self._size + needed <= 0.9 * self._limit:
                    break
                file.unlink(missing_ok=True)
                self._size -= status.st_size
        self._size += needed


def _checksum(pcm: bytes) -> bytes:
    return zlib.crc32(pcm).to_bytes(4)

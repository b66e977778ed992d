"""Waiting until what was written would outlast a power cut."""

import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import IO, Any


def flush(file: IO[Any]) -> None:
    file.flush()
    _sync(file.fileno())


def flush_path(path: Path) -> None:
    """For a folder, that is the names in it: a file that is new or renamed needs this as well."""
    with suppress(OSError):  # Windows cannot, for a folder
        descriptor = os.open(path, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)


def make_folder(folder: Path) -> None:
    """With any above it. A file is no safer than the names that lead to it."""
    new = [each for each in (folder, *folder.parents) if not each.exists()]
    folder.mkdir(parents=True, exist_ok=True)
    for each in new:
        flush_path(each.parent)


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # where that ends in the disk's own cache
        import fcntl

        with suppress(OSError):  # which a network drive may not be able to empty
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)

"""Removing a file that held story. Unlinking alone would leave its bytes in the disk's free space."""

import os
import stat
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from facilitator.store.flushing import flush

_BLOCK = 1 << 20


def shred(path: Path) -> None:
    """What cannot be overwritten is removed all the same. A link goes, and what it leads to stays."""
    with suppress(OSError), _opened(path) as file:
        _overwrite(file)
    path.unlink(missing_ok=True)


@contextmanager
def shredding_replaced(path: Path) -> Iterator[None]:
    """For a file that another is renamed over. Windows cannot, since it renames over no open file."""
    with ExitStack() as stack:
        file = None
        if os.name == "posix":
            with suppress(OSError):
                file = stack.enter_context(_opened(path))
        yield
        if file:
            with suppress(OSError):
                _overwrite(file)


def _opened(path: Path) -> BinaryIO:
    mode = path.lstat().st_mode
    if not stat.S_ISREG(mode):
        raise OSError("not a file")
    if not mode & stat.S_IWUSR:
        path.chmod(mode | stat.S_IWUSR)
    return path.open("r+b")


def _overwrite(file: BinaryIO) -> None:
    size = os.fstat(file.fileno()).st_size
    for start in range(0, size, _BLOCK):
        file.write(bytes(min(_BLOCK, size - start)))
    flush(file)

"""Keeps the sound libraries' complaints off standard error, where a screen reader would read them out."""

import ctypes
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path


@contextmanager
def chatter_hidden() -> Iterator[None]:
    """Around opening devices. PortAudio has no switch, and prints each form that a device refuses.

    ALSA also prints each stumble in play, when standard error must be open, so it is silenced for good.
    """
    if sys.platform == "linux":
        with suppress(OSError):
            # Any harmless C function will do. One in Python would take the interpreter's lock.
            ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(ctypes.CDLL(None).getpid)
    with ExitStack() as undo:
        with suppress(OSError):  # there may be no standard error
            kept = os.dup(2)
            undo.callback(os.close, kept)
            undo.callback(os.dup2, kept, 2)
            with Path(os.devnull).open("wb") as nowhere:
                os.dup2(nowhere.fileno(), 2)
        yield

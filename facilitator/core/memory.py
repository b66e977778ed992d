"""A Pi has little memory to spare."""

import ctypes
import sys
from contextlib import suppress


def give_back() -> None:
    """glibc keeps freed memory, for each thread apart, unless it is asked."""
    if sys.platform == "linux":
        with suppress(AttributeError):
            ctypes.CDLL(None).malloc_trim(0)

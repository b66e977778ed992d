"""Hearing comes first."""

import os
import sys
import threading
from contextlib import suppress


def give_way(niceness: int = 10) -> None:
    """Lets the calling thread run only when the safe word can spare it. Only Linux ranks threads."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), niceness)

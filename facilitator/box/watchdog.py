"""Telling systemd that the game's thread is alive. The protocol is one datagram, so it needs no library."""

import os
import socket
import sys
import time
from contextlib import suppress

from facilitator.runner.gate import Status

EVERY_S = 1.0


class Watchdog:
    def __init__(self) -> None:
        address = os.environ.get("NOTIFY_SOCKET", "")
        self._address = "\0" + address[1:] if address.startswith("@") else address
        self._due = 0.0

    def tick(self, status: Status) -> None:
        """A deaf box is alive too: starting again would not bring its microphone back."""
        if sys.platform == "win32" or not self._address or time.monotonic() < self._due:
            return
        self._due = time.monotonic() + EVERY_S
        with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
            systemd.setblocking(False)
            systemd.sendto(f"READY=1\nWATCHDOG=1\nSTATUS={status}".encode(), self._address)

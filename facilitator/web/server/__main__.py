"""Started by the game, and gone as soon as the game's end of the pipe closes."""

import asyncio
import logging
import os
import signal
import socket
import sys

from facilitator.web import wire
from facilitator.web.server.app import serve
from facilitator.web.server.guard import Keys

_NICENESS = 5


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the game to act on
    # A log of requests, even of faulty ones, could tell who paused.
    logging.disable(logging.CRITICAL)
    wire.write(sys.stdout.buffer, {"pid": os.getpid()})
    inbox = wire.messages(os.fdopen(os.dup(0), "rb"))
    try:
        (handed, share), (keys, _) = next(inbox), next(inbox)
    except StopIteration:
        return
    if sys.platform == "win32":
        listener = socket.fromshare(share)
    else:
        listener = socket.socket(fileno=handed["descriptor"])
        os.nice(_NICENESS)
    asyncio.run(serve(listener, Keys(**keys), inbox, sys.stdout.buffer))
    os._exit(0)  # without waiting for the thread that reads the pipe


if __name__ == "__main__":
    main()

"""Messages between the game and its server: a line of JSON, then a body of the size that it gives."""

import json
from collections.abc import Iterator
from typing import IO, Any

Head = dict[str, Any]

NOT_TAKEN = b'{"taken": false, "paused": true}'  # the answer to a line that paused the game


def write(pipe: IO[bytes], head: Head, body: bytes = b"") -> None:
    pipe.write(json.dumps(head | {"size": len(body)}).encode() + b"\n")
    pipe.write(body)
    pipe.flush()


def messages(pipe: IO[bytes]) -> Iterator[tuple[Head, bytes]]:
    """Until the other side has gone."""
    while (line := pipe.readline()).endswith(b"\n"):
        head = json.loads(line)
        yield head, pipe.read(head.pop("size"))

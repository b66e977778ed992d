"""What a process did to its files, as strace saw it: SQLite's system calls and our own alike."""

import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

from tests.support import needs

_CALLS = "openat,read,write,pwrite64,lseek,ftruncate,fsync,fdatasync,/^(mkdir|rename|unlink)"
_LINE = re.compile(r"(\w+)\((.*)\) += (\d+)")
_TEXT = r"((?:\\x..)*)"


@dataclass(frozen=True)
class Call:
    kind: str  # open, mkdir, rename, unlink, write, truncate, sync, or said, for a line of standard output
    path: Path | None = None
    descriptor: int = -1
    at: int = 0
    data: bytes = b""
    target: Path | None = None


def trace(command, log, **more):
    """Only the main thread is followed. Whoever replays the calls must check that none was missed."""
    strace = [needs.program("strace"), "-o", log, "-y", "-xx", "-s", "2000000", "-e", f"trace={_CALLS}"]
    subprocess.run([*strace, "-e", "raw=read", *command], check=True, stdout=subprocess.DEVNULL, **more)
    return list(_calls(log.read_text().splitlines()))


def _calls(lines):
    positions = {}
    for found in filter(None, map(_LINE.match, lines)):
        name, arguments, result = found[1], found[2], int(found[3])
        if name == "read":  # its result is in hexadecimal, like its arguments
            descriptor = int(arguments.partition(",")[0], 16)
            positions[descriptor] = positions.get(descriptor, 0) + int(found.string.rpartition("= ")[2], 16)
            continue
        texts = [_bytes(text) for text in re.findall(f'"{_TEXT}"', arguments)]
        if name == "openat":
            positions[result] = 0
            yield Call("open", _path(texts[0]), result)
            if "O_TRUNC" in arguments:
                yield Call("truncate", _path(texts[0]), result)
        elif verb := re.match("mkdir|rename|unlink", name):
            yield Call(verb[0], _path(texts[0]), target=_path(texts[-1]))
        else:
            number, path = re.match(rf"(\d+)<{_TEXT}", arguments).groups()
            descriptor, path, last = int(number), _path(_bytes(path)), arguments.rpartition(" ")[2]
            if name == "lseek":
                positions[descriptor] = result
            elif name == "write" and descriptor == 1:
                yield Call("said", data=texts[0])
            elif name == "write":
                yield Call("write", path, descriptor, positions.get(descriptor, 0), texts[0][:result])
                positions[descriptor] = positions.get(descriptor, 0) + result
            elif name == "pwrite64":
                yield Call("write", path, descriptor, int(last), texts[0][:result])
            elif name == "ftruncate":
                yield Call("truncate", path, descriptor, int(last))
            else:
                yield Call("sync", path, descriptor)


def _bytes(escaped):
    return bytes.fromhex(escaped.replace("\\x", ""))


def _path(name):
    return Path(name.decode())

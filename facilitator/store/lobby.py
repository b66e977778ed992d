"""What the lobby must not forget at a restart: that it was paused, and any safe words chosen there."""

from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path

from facilitator.core.errors import UserError
from facilitator.store.files import JsonFormat
from facilitator.store.flushing import flush_path
from facilitator.store.folders import data_folder

FORMAT = JsonFormat()


@dataclass(frozen=True)
class LobbyMemory:
    paused: bool = False
    safe_words: tuple[str, ...] = ()
    only: bool = False  # they replace the usual ones


def _path() -> Path:
    return data_folder() / "lobby.json"


def load_lobby() -> LobbyMemory:
    with suppress(UserError):
        stored = FORMAT.read(_path())
        match stored:
            case {"paused": bool(paused), "safe_words": [*safe_words], "only": bool(only)}:
                return LobbyMemory(paused, tuple(map(str, safe_words)), only)
        if not stored:
            return LobbyMemory()
    return LobbyMemory(paused=True)  # the safe guess


def keep_lobby(memory: LobbyMemory) -> None:
    """A pause holds whether or not the disk takes it."""
    with suppress(UserError, OSError):
        if memory == LobbyMemory():
            _path().unlink()
            flush_path(_path().parent)
        else:
            FORMAT.write(_path(), asdict(memory))

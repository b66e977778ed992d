"""What lives outside the list of steps, where undo cannot reach it: the pause, and mending or erasing."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any, Literal


@dataclass(frozen=True)
class Aside:
    """A question whose answer is not a move of the game."""

    kind: Literal["erase", "add_to", "record_again", "resume", "end"]
    label: str = ""  # of the keepsake in question


@dataclass(frozen=True)
class Hold:
    paused: bool = False
    on_break: bool = False
    aside: Aside | None = None
    paused_aside: Aside | None = None  # asked during the pause; `aside` waits beneath it
    unheard: bool = False  # the game moved on during the pause, to a prompt that has not been said
    mended: str | None = None  # what "that" means after mending an older recording
    reminded: tuple[str, ...] = ()

    def stored(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def restore(cls, stored: Mapping[str, Any]) -> "Hold":
        values = dict(stored)
        for key in ("aside", "paused_aside"):
            values[key] = Aside(**values[key]) if values.get(key) else None
        values["reminded"] = tuple(values.get("reminded", ()))
        return cls(**values)

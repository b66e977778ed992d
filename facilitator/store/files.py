"""Small versioned JSON files, written so that a power cut leaves either the old one or the new."""

import json
import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from facilitator.core.errors import UserError
from facilitator.store.flushing import flush, flush_path, make_folder

_LONGEST_INTEGER = 100  # digits; Python refuses to read a few thousand


@dataclass(frozen=True)
class JsonFormat:
    """One kind of file. Its first migration turns format 1 into format 2, and so on."""

    migrations: Sequence[Callable[[dict[str, Any]], dict[str, Any]]] = ()

    @property
    def number(self) -> int:
        return 1 + len(self.migrations)

    def read(self, path: Path) -> dict[str, Any]:
        """In today's format, which reaches the disk at the next write. Empty when there is no such file."""
        try:
            data = json.loads(path.read_bytes(), parse_int=_integer)
        except (FileNotFoundError, NotADirectoryError):
            return {}
        except OSError as error:
            raise UserError(f"Cannot read {path}: {error.strerror}.") from None
        except (ValueError, RecursionError) as error:
            raise _damaged(path, _cause(error)) from None
        if not isinstance(data, dict):
            raise _damaged(path, "it should hold names and values between { and }")
        found = data.pop("format", 1)
        if not isinstance(found, int):
            raise _damaged(path, f'its "format" should be a whole number, such as {self.number}')
        if found > self.number:
            raise UserError(f"{path} was written by a newer Facilitator. Upgrade to use it.")
        for migrate in self.migrations[max(found, 1) - 1 :]:
            data = migrate(data)
        return dict(data)

    def write(self, path: Path, data: dict[str, Any]) -> None:
        draft = path.with_name(f".{path.name}.{os.getpid()}")
        try:
            make_folder(path.parent)
            try:
                with draft.open("w", encoding="utf-8", errors="backslashreplace") as file:
                    json.dump({"format": self.number, **data}, file, indent=2, ensure_ascii=False)
                    flush(file)
                draft.replace(path)
                flush_path(path.parent)
            finally:
                draft.unlink(missing_ok=True)
        except OSError as error:
            raise UserError(f"Cannot write {path}: {error.strerror}.") from None


def _integer(digits: str) -> float:
    return int(digits) if len(digits) <= _LONGEST_INTEGER else float(digits)


def _damaged(path: Path, cause: str) -> UserError:
    return UserError(f"{path} is damaged: {cause}. Mend it, or delete it to start afresh.")


def _cause(error: Exception) -> str:
    if isinstance(error, UnicodeDecodeError):
        line = 1 + error.object.count(b"\n", 0, error.start)
        return f"line {line} is not saved as {error.encoding.upper()}"
    if not isinstance(error, json.JSONDecodeError):
        return "its brackets go too deep"
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :].strip()
    if not rest:
        return f"it breaks off at line {len(before.splitlines())}" if before else "it is empty"
    if "trailing comma" in error.msg or (before.endswith(",") and rest[0] in "]}"):
        return f"line {len(before.splitlines())} has a comma after the last item"
    if rest[0] in "'\u2018\u2019\u201c\u201d":
        return f'line {error.lineno} needs straight double quotes (") in place of {rest[0]}'
    if rest.startswith(("//", "/*", "#")):
        return f"line {error.lineno} has a comment, which JSON does not allow"
    cause = (
        error.msg.removesuffix(" at").removesuffix(" starting").replace("\\escape", "backslash: write two")
    )
    return f"at line {error.lineno}, column {error.colno}, {cause[0].lower()}{cause[1:]}"


def same_file(one: str, other: str) -> bool:
    try:
        return Path(one).samefile(other)
    except OSError:
        return False

"""Small versioned JSON files, written so that a power cut leaves either the old one or the new."""

import json
import os
from pathlib import Path
from typing import Any

from facilitator.core.errors import UserError


def read_json(path: Path, version: int) -> dict[str, Any]:
    """Empty when there is no such file."""
    try:
        data = json.loads(path.read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}.") from None
    except (ValueError, RecursionError):
        data = None
    if not isinstance(data, dict) or not isinstance(data.get("format", version), int):
        raise UserError(f"{path} is damaged. Mend it, or delete it to start afresh.")
    if data.pop("format", version) > version:
        raise UserError(f"{path} was written by a newer Facilitator. Upgrade to use it.")
    return data


def write_json(path: Path, version: int, data: dict[str, Any]) -> None:
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("w", encoding="utf-8") as file:
                json.dump({"format": version, **data}, file, indent=2, ensure_ascii=False)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise UserError(f"Cannot write {path}: {error.strerror}.") from None


def same_file(one: str, other: str) -> bool:
    try:
        return Path(one).samefile(other)
    except OSError:
        return False

"""The manifest of models, and where each is on this computer."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from facilitator.core.data import read_data
from facilitator.core.errors import UserError
from facilitator.store.folders import models_folder


@dataclass(frozen=True)
class Download:
    url: str
    size: int
    sha256: str

    @property
    def name(self) -> str:
        return self.url.rpartition("/")[2]


@dataclass(frozen=True)
class ModelEntry:
    """An entry of models.yaml, which explains the fields."""

    what: str
    files: tuple[Download, ...]
    folder: str = ""
    unpacked: str | None = None
    needs: str | None = None
    without: str | None = None

    @classmethod
    def of(cls, source: str, files: dict[str, Any], **more: str) -> "ModelEntry":
        each = (Download(f"{source}/{path}", int(f["size"]), f["sha256"]) for path, f in files.items())
        return cls(files=tuple(each), **more)

    @property
    def place(self) -> Path:
        """The folder that holds its files, under their own names."""
        return models_folder() / self.folder

    def is_here(self) -> bool:
        """A quick look, since every start takes it. Setting up reads the checksums."""
        try:
            if self.unpacked:
                return self.place.is_dir()
            return all((self.place / file.name).stat().st_size == file.size for file in self.files)
        except OSError:
            return False


MANIFEST = {name: ModelEntry.of(**entry) for name, entry in read_data(__package__, "models.yaml").items()}


def own_vosk_model(named: str | None) -> str | None:
    return os.environ.get("FACILITATOR_MODEL") or named


def vosk_model(named: str | None) -> Path:
    """The folder in FACILITATOR_MODEL, else the one named in the settings, else the download."""
    if chosen := own_vosk_model(named):
        folder = Path(os.path.expanduser(chosen))  # noqa: PTH111 - Path.expanduser raises on an unknown user
        if not os.path.isdir(folder):  # noqa: PTH112 - and Path.is_dir on a forbidden or overlong name
            source = "FACILITATOR_MODEL" if own_vosk_model(None) else "The model setting"
            raise UserError(
                f"{source} names {folder}, which is not a folder. "
                "Name the folder of an unpacked Vosk model, or clear it and run: facilitator setup"
            )
        return folder
    if not MANIFEST["vosk"].is_here():
        raise UserError(
            "The speech model is not downloaded yet. Run facilitator setup (in a checkout, scripts/play "
            "setup), or set FACILITATOR_MODEL to the folder of a Vosk model."
        )
    return MANIFEST["vosk"].place


def piper_voice() -> Path | None:
    voice = MANIFEST["piper"]
    return voice.place / voice.files[0].name if voice.is_here() else None


def downloaded(name: str) -> Path | None:
    """That model's folder, if it is here."""
    return MANIFEST[name].place if MANIFEST[name].is_here() else None

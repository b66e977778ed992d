"""What some tests need from outside the checkout. A lack skips the test, except in CI, where it fails."""

import os
import shutil
from importlib.util import find_spec
from pathlib import Path

import pytest

from facilitator.store.models import piper_voice


def lacking(what):
    if os.environ.get("CI"):
        pytest.fail(f"CI needs {what}")
    pytest.skip(f"needs {what}")


def shared(*parts):
    """A path in the folder of recordings, rulebooks and measuring tools that is kept outside the project."""
    folder = os.environ.get("FACILITATOR_SHARED")
    if not folder or not Path(folder, *parts).exists():
        lacking(f"FACILITATOR_SHARED to name a folder that holds {'/'.join(parts)}")
    return Path(folder, *parts).resolve()


def program(name):
    return shutil.which(name) or lacking(f"the program {name}")


def model_folder():
    from facilitator.store.folders import models_folder

    named = os.environ.get("FACILITATOR_MODEL")
    folder = Path(named) if named else models_folder() / "vosk-model-small-en-us-0.15"
    if not (folder / "am" / "final.mdl").is_file():
        lacking("a Vosk model: set FACILITATOR_MODEL")
    return folder


def piper_model():
    return (find_spec("piper") and piper_voice()) or lacking("Piper and its voice: facilitator setup")

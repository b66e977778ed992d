"""Where settings, saves and downloads live."""

import os
from pathlib import Path

import platformdirs

JOURNALS = "Facilitator journals"


def _moved() -> Path | None:
    home = os.environ.get("FACILITATOR_HOME")
    return Path(home).expanduser() if home else None


def settings_folder() -> Path:
    return _moved() or platformdirs.user_config_path("facilitator", appauthor=False)


def data_folder() -> Path:
    """Saves and the imported book: what cannot be fetched again."""
    return _moved() or platformdirs.user_data_path("facilitator", appauthor=False)


def models_folder() -> Path:
    """Downloads stay put when FACILITATOR_HOME moves, so that a second home needs no network."""
    return platformdirs.user_data_path("facilitator", appauthor=False) / "models"


def watchwords_folder() -> Path:
    """Detectors that a table has trained for its own phrases."""
    return data_folder() / "watchwords"


def journals_folder() -> Path:
    return (_moved() or platformdirs.user_documents_path()) / JOURNALS


def is_moved() -> bool:
    return _moved() is not None


def cache_folder() -> Path:
    moved = _moved()
    return moved / "cache" if moved else platformdirs.user_cache_path("facilitator", appauthor=False)

"""Reading the data files that ship in the package."""

from importlib.resources import files
from typing import Any

import yaml

# A base loader keeps "yes", "no" and "off" as the words they are.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def read_data(package: str, name: str) -> dict[str, Any]:
    data: dict[str, Any] = yaml.load(files(package).joinpath(name).read_text(encoding="utf-8"), _LOADER)
    return data

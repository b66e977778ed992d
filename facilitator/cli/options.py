"""The remembered settings, with this run's flags laid over them."""

from argparse import Namespace
from typing import Any

from facilitator.store.settings import NAMES, Settings, load_settings


def flagged(options: Namespace) -> dict[str, Any]:
    return {name: value for name in NAMES if (value := getattr(options, name, None)) is not None}


def settings_for(options: Namespace) -> Settings:
    return load_settings().changed(**flagged(options))

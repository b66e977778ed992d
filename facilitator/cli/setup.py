"""`facilitator setup`: downloads the models that are missing or damaged."""

from argparse import Namespace

from facilitator.store.downloads import fetch_models
from facilitator.store.settings import load_settings


def setup(options: Namespace) -> None:
    fetch_models(load_settings().model)

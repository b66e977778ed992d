"""`facilitator settings`: shows the remembered settings, or changes one."""

import os
import sys
from argparse import Namespace
from pathlib import Path

from facilitator.core.errors import UserError
from facilitator.host.safe_words import check_safe_word
from facilitator.store import settings as stored
from facilitator.store.models import vosk_model
from facilitator.store.settings import NAMES, Settings, hyphenated


def settings(options: Namespace) -> None:
    if options.name is not None:
        _change(options.name, options.values)
    current, faults = stored.examine_settings()
    for name in NAMES if options.name is None else [stored.name_of(options.name)]:
        print(f"{hyphenated(name)}: {'needs mending' if name in faults else _shown(getattr(current, name))}")
    for key in stored.unknown_settings():
        cause = "is there twice, and this spelling" if stored.name_of(key) in NAMES else "is no setting, and"
        print(f'facilitator: In {stored.settings_file()}: "{key}" {cause} has no effect.', file=sys.stderr)
    if faults and options.name is None:
        raise UserError(stored.described(faults))
    if faults:
        print(f"facilitator: {stored.described(faults)}", file=sys.stderr)


def _change(key: str, values: list[str]) -> None:
    """It works whatever else in the file is wrong, since this is how a wrong value is mended."""
    name = stored.name_of(key)
    if name not in NAMES:
        raise UserError(f"There is no setting called {key[:40]!r}. To list them, run: facilitator settings")
    given = values if name == "safe_words" else " ".join(values)
    if given and name == "model":
        given = str(Path(os.path.expanduser(" ".join(values))).absolute())  # noqa: PTH111 - it never raises
    changed = stored.examine_settings()[0].changed(**{name: given or getattr(Settings(), name)})
    if given and name in ("safe_words", "wake_word"):
        for phrase in changed.safe_words:
            check_safe_word(phrase, changed.wake_word)
        _check_hearable(changed.safe_words if name == "safe_words" else (changed.wake_word,), changed.model)
    stored.remember(**{name: getattr(changed, name)})


def _shown(value: object) -> str:
    return "; ".join(value) if isinstance(value, tuple) else "not set" if value is None else str(value)


def _check_hearable(phrases: tuple[str, ...], named_model: str | None) -> None:
    # Imported here, so that no other setting waits for the recogniser.
    from facilitator.hearing.spotting.watchword import check_watchword
    from facilitator.hearing.vosk.model import load_model

    model = load_model(vosk_model(named_model))
    for phrase in phrases:
        check_watchword(model, phrase)

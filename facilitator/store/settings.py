"""What the box remembers from game to game."""

from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any

from facilitator.core.errors import UserError
from facilitator.core.phrases import MAX_PHRASE
from facilitator.core.text import tidy, words
from facilitator.store.files import JsonFormat
from facilitator.store.folders import settings_folder

SAFE_WORDS = ("pause the game", "safe word")
WAKE_WORD = "facilitator"
MAX_SAFE_WORDS = 8

SPEEDS = (0.6, 0.7, 0.85, 1.0, 1.15, 1.35, 1.6, 2.0)
VOLUMES = (0.15, 0.3, 0.5, 0.7, 1.0, 1.4, 2.0)
VERBOSITIES = ("less", "normal", "more")
SENSITIVITIES = ("low", "normal", "high")
VOICES = ("auto", "piper", "pyttsx3")

_FILE = JsonFormat()


@dataclass(frozen=True)
class Settings:
    speed: float = 1.0
    volume: float = 1.0
    verbosity: str = "normal"
    wake_word: str = WAKE_WORD
    safe_words: tuple[str, ...] = SAFE_WORDS
    sensitivity: str = "normal"
    voice: str = "auto"
    model: str | None = None
    microphone: str | None = None
    loudspeaker: str | None = None

    def changed(self, **values: Any) -> "Settings":
        """With each value checked, whether it comes from a file, a flag or a typed word."""
        new = replace(self, **{name: _checked(name, value) for name, value in values.items()})
        for phrase in new.safe_words if values.keys() & {"safe_words", "wake_word"} else ():
            if f" {phrase} " in f" {new.wake_word} ":
                raise UserError(f'"{phrase}" cannot be a safe word, since every command would say it.')
        return new


NAMES = tuple(field.name for field in fields(Settings))


def settings_file() -> Path:
    return settings_folder() / "settings.json"


def load_settings() -> Settings:
    settings, faults = examine_settings()
    if faults:
        raise UserError(described(faults))
    return settings


def examine_settings() -> tuple[Settings, dict[str, str]]:
    """The values that are good, and what is wrong with each of the others."""
    values, faults = {}, {}
    for name, value in _stored()[0].items():
        try:
            values[name] = _checked(name, value)
        except UserError as error:
            faults[name] = str(error)
    try:
        Settings().changed(**values)
    except UserError as error:
        faults.setdefault("safe_words" if "safe_words" in values else "wake_word", str(error))
    return Settings(**values), faults


def described(faults: dict[str, str]) -> str:
    mend = f"facilitator settings {hyphenated(next(iter(faults)))}"
    return f"In {settings_file()}: {' '.join(faults.values())} To go back to the default, run: {mend}"


def unknown_settings() -> list[str]:
    """The keys in the file that have no effect, short and safe to print."""
    return [tidy(key)[:MAX_PHRASE] for key in _stored()[1]]


def remember(**values: Any) -> None:
    """Only these are written, so that a flag given for one run does not stick."""
    others = {key: value for key, value in _FILE.read(settings_file()).items() if name_of(key) not in values}
    _FILE.write(settings_file(), others | values)


def name_of(key: str) -> str:
    return key.replace("-", "_")


def hyphenated(name: str) -> str:
    return name.replace("_", "-")


def _stored() -> tuple[dict[str, Any], list[str]]:
    """The values by name, and the keys that are left over."""
    stored = _FILE.read(settings_file())
    values: dict[str, Any] = {}
    unused = []
    for key in sorted(stored, key=lambda key: key not in NAMES):  # the box's own spelling comes first
        name = name_of(key)
        if name in NAMES and name not in values:
            values[name] = stored[key]
        elif name == "safe_words" and (both := _joined(values[name], stored[key])):
            values[name] = both
        elif name not in values or values[name] != stored[key]:
            unused.append(key)
    return values, unused


def _joined(ours: Any, theirs: Any) -> tuple[str, ...]:
    """Safe words under both spellings all pause, since somebody counts on each."""
    try:
        return _phrases(_phrases(ours) + _phrases(theirs))
    except ValueError:
        return ()


def _checked(name: str, value: Any) -> Any:
    try:
        return _CHECKS[name](value)
    except ValueError as error:
        raise UserError(f"The {name.replace('_', ' ')} setting must be {error}.") from None


def _between(steps: tuple[float, ...]) -> Callable[[Any], float]:
    def check(value: Any) -> float:
        try:
            if not isinstance(value, bool) and steps[0] <= float(value) <= steps[-1]:
                return float(value)
        except (TypeError, ValueError, OverflowError):
            pass
        raise ValueError(f"a number from {steps[0]} to {steps[-1]}")

    return check


def _one_of(choices: tuple[str, ...]) -> Callable[[Any], str]:
    def check(value: Any) -> str:
        if value not in choices:
            raise ValueError(f"one of: {', '.join(choices)}")
        return str(value)

    return check


def _phrase(value: Any) -> str:
    if not isinstance(value, str) or len(value) > MAX_PHRASE or not words(value):
        raise ValueError(f"made of words, with at most {MAX_PHRASE} characters in a phrase")
    return words(value)


def _phrases(value: Any) -> tuple[str, ...]:
    if not isinstance(value, list | tuple) or not 1 <= len(value) <= MAX_SAFE_WORDS:
        raise ValueError(f"a list of 1 to {MAX_SAFE_WORDS} phrases")
    return tuple(dict.fromkeys(map(_phrase, value)))


def _name(value: Any) -> str | None:
    if value is not None and not isinstance(value, str):
        raise ValueError("a name")
    return value or None


_CHECKS: dict[str, Callable[[Any], Any]] = {
    "speed": _between(SPEEDS),
    "volume": _between(VOLUMES),
    "verbosity": _one_of(VERBOSITIES),
    "wake_word": _phrase,
    "safe_words": _phrases,
    "sensitivity": _one_of(SENSITIVITIES),
    "voice": _one_of(VOICES),
    "model": _name,
    "microphone": _name,
    "loudspeaker": _name,
}

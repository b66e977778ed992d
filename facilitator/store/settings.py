"""What the box remembers from game to game."""

from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any

from facilitator.core.errors import UserError
from facilitator.core.text import words
from facilitator.store.files import read_json, write_json
from facilitator.store.folders import settings_folder

FORMAT = 1
SAFE_WORDS = ("pause the game", "safe word")
WAKE_WORD = "facilitator"
MAX_PHRASE = 48  # characters
MAX_SAFE_WORDS = 8

SPEEDS = (0.6, 0.7, 0.85, 1.0, 1.15, 1.35, 1.6, 2.0)
VOLUMES = (0.15, 0.3, 0.5, 0.7, 1.0, 1.4, 2.0)
VERBOSITIES = ("less", "normal", "more")
SENSITIVITIES = ("low", "normal", "high")
VOICES = ("auto", "piper", "pyttsx3")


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
        for phrase in new.safe_words:
            if f" {phrase} " in f" {new.wake_word} ":
                raise UserError(f'"{phrase}" cannot be a safe word, since every command would say it.')
        return new


NAMES = tuple(field.name for field in fields(Settings))


def settings_file() -> Path:
    return settings_folder() / "settings.json"


def load_settings() -> Settings:
    stored = read_json(settings_file(), FORMAT)
    try:
        return Settings().changed(**{name: value for name, value in stored.items() if name in NAMES})
    except UserError as error:
        raise UserError(f"In {settings_file()}: {error}") from None


def remember(**values: Any) -> None:
    """Only these are written, so that a flag given for one run does not stick."""
    write_json(settings_file(), FORMAT, read_json(settings_file(), FORMAT) | values)


def _checked(name: str, value: Any) -> Any:
    try:
        return _CHECKS[name](value)
    except ValueError as error:
        raise UserError(f"The {name.replace('_', ' ')} setting must be {error}.") from None


def _between(steps: tuple[float, ...]) -> Callable[[Any], float]:
    def check(value: Any) -> float:
        try:
            if steps[0] <= float(value) <= steps[-1]:
                return float(value)
        except (TypeError, ValueError):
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

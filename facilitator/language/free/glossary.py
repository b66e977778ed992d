"""What a package's `glossary.yaml` adds to its phrases, so that they can be found in free speech."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from importlib.resources import files
from typing import Any

from facilitator.core.data import read_data


@dataclass(frozen=True, eq=False)
class Glossary:
    """The sections of that file, all optional."""

    # More templates for the values of a list.
    synonyms: Mapping[str, Mapping[str, Sequence[str]]] = field(default_factory=dict)
    # Plain words, and the templates of the sayings that they are put in place of.
    idioms: Mapping[str, Sequence[str]] = field(default_factory=dict)
    # For a move that counts some faces of the dice, each of those with its plural.
    tallies: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    # By "list" or "list:slot", the words that must stand round a value, which is "_".
    # "^" and "$" are the ends of the line, and "YEAR" is any year.
    cues: Mapping[str, Sequence[str]] = field(default_factory=dict)
    # Likewise, the question that asks for it.
    asks: Mapping[str, str] = field(default_factory=dict)
    # For a move, the intents that mean it while it is legal.
    also: Mapping[str, Sequence[str]] = field(default_factory=dict)
    names: Sequence[str] = ()  # lists whose words may be misspelt
    opposites: Sequence[str] = ()  # lists of two values, where to deny one is to name the other
    years: Sequence[str] = ()  # rules that any year fits
    acts: Sequence[str] = ()  # commands that change something, as most moves do
    answers: Sequence[str] = ()  # moves that only answer, as most commands do
    discards: Sequence[str] = ()  # intents that throw something away

    @classmethod
    def load(cls, package: str) -> "Glossary":
        present = files(package).joinpath("glossary.yaml").is_file()
        return cls(**read_data(package, "glossary.yaml")) if present else cls()

    @classmethod
    def joined(cls, glossaries: Iterable["Glossary"]) -> "Glossary":
        whole: dict[str, Any] = {}
        for glossary in glossaries:
            for name in (section.name for section in fields(cls)):
                more = getattr(glossary, name)
                is_mapping = isinstance(more, Mapping)
                whole[name] = {**whole.get(name, {}), **more} if is_mapping else (*whole.get(name, ()), *more)
        return cls(**whole)

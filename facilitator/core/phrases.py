"""What can be said, as data. `language` turns it into a parser and a grammar."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from facilitator.core.data import read_data
from facilitator.core.intents import Intent, Offer, SlotValue
from facilitator.core.numbers import cardinal, ordinal

MAX_PHRASE = 48  # characters in a safe word or a wake word

# For each value that a slot can take, the templates that name it.
Choices = Mapping[SlotValue, Sequence[str]]


@dataclass(frozen=True)
class Phrase:
    templates: tuple[str, ...]  # in hassil's syntax, lower case
    shown: str  # the way of saying it that help, buttons and docs give
    about: str


@dataclass(frozen=True)
class Option:
    """A choice that a table makes for one game, by voice or by flag."""

    about: str
    default: str
    choices: Mapping[str, Sequence[str]]  # templates for each value; the first is plain, and is shown
    number: str = ""  # what it counts, if its flag also takes a number


@dataclass(frozen=True)
class Topic:
    """Something that "explain" explains."""

    names: tuple[str, ...]  # templates; the first is plain, and is shown
    text: str


@dataclass(frozen=True, eq=False)
class Phrases:
    """A `phrases.yaml`, with a section for each field."""

    moves: Mapping[str, Phrase]  # legal only in some phases
    commands: Mapping[str, Phrase]  # always available
    options: Mapping[str, Option]
    topics: Mapping[str, Topic]
    lists: Mapping[str, Choices]
    rules: Mapping[str, str]
    spellings: Mapping[str, Sequence[str]]  # for a word that the model lacks, words that sound like it

    @classmethod
    def load(cls, package: str) -> "Phrases":
        return cls.of(read_data(package, "phrases.yaml"))

    @classmethod
    def of(cls, data: Mapping[str, Any]) -> "Phrases":
        """From a mapping with the shape of such a file."""
        return cls(
            moves={name: _phrase(entry) for name, entry in data.get("moves", {}).items()},
            commands={name: _phrase(entry) for name, entry in data.get("commands", {}).items()},
            options={name: Option(**entry) for name, entry in data.get("options", {}).items()},
            topics={name: Topic(tuple(e["names"]), e["text"]) for name, e in data.get("topics", {}).items()},
            lists={name: _choices(entry) for name, entry in data.get("lists", {}).items()},
            rules=data.get("rules", {}),
            spellings=data.get("spellings", {}),
        )


@dataclass(frozen=True)
class Context:
    """What free speech may lean on."""

    offers: tuple[Offer, ...] = ()  # in the order that players heard them in
    pending: Intent | None = None  # the box has just asked for a slot that this lacks
    gists: Mapping[str, str] = field(default_factory=dict)  # the words of each keepsake, by its label


@dataclass(frozen=True)
class Sayable:
    """Everything that can be said at one moment. Where a sentence fits two intents, the earlier wins."""

    phrases: tuple[Phrases, ...]  # an intent named in several has the templates of them all
    moves: tuple[str, ...]  # legal now
    commands: tuple[str, ...]  # always available
    others: tuple[str, ...]  # understood only in order to be corrected
    answers: tuple[str, ...]  # need no wake word just after the box has asked
    lists: Mapping[str, Choices]  # those that change in play, such as the players' names
    context: Context = field(default_factory=Context)


def _phrase(entry: Mapping[str, Any]) -> Phrase:
    return Phrase(tuple(entry["say"]), entry.get("shown", entry["say"][0]), entry.get("about", ""))


def _choices(entry: Mapping[str, Any]) -> Choices:
    for key, spell in (("range", cardinal), ("ordinals", ordinal)):
        if key in entry:
            first, last = map(int, entry[key])
            return {number: [spell(number)] for number in range(first, last + 1)}
    return {int(value) if str(value).isdigit() else value: said for value, said in entry.items()}


# Yes, no, next and the dice: a game names these moves in its phases, and may add ways of saying them.
COMMON = Phrases.load("facilitator.core")

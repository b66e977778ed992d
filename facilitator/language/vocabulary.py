"""The fixed phrases that can be said at one moment."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from typing import Protocol

from hassil import Intents, SlotList, TextSlotList, WildcardSlotList, recognize_all

from facilitator.core.intents import Intent, SlotValue
from facilitator.core.phrases import Choices, Context, Phrases, Sayable
from facilitator.core.text import bare
from facilitator.language.readings import Understanding

ANYTHING = "anything"  # a list that any typed words fill. A grammar leaves its templates out

FrozenChoices = tuple[tuple[SlotValue, tuple[str, ...]], ...]


class Guesser(Protocol):
    def guess(self, text: str, vocabulary: "Vocabulary", *, amid_story: bool) -> Understanding | None:
        """What free speech means. `amid_story`, only clear distress or a clear question about the game."""


@dataclass(frozen=True)
class Vocabulary:
    """Equal vocabularies hash alike, so that grammars can be cached by them."""

    phrases: tuple[Phrases, ...]
    intents: tuple[str, ...]  # where a sentence fits several, the earliest wins
    expected: tuple[str, ...]  # the legal moves among them
    unlikely: tuple[str, ...]  # those understood only in order to be corrected
    changing_lists: tuple[tuple[str, FrozenChoices], ...] = ()
    context: Context = field(default_factory=Context, compare=False)
    guesser: Guesser | None = field(default=None, compare=False)  # None where only fixed phrases work

    @classmethod
    def after_wake(cls, sayable: Sayable, guesser: Guesser | None = None) -> "Vocabulary":
        intents = tuple(dict.fromkeys(sayable.moves + sayable.commands + sayable.others))
        unlikely = tuple(name for name in sayable.others if name not in sayable.moves + sayable.commands)
        return cls(
            sayable.phrases,
            intents,
            sayable.moves,
            unlikely,
            _frozen(sayable.lists),
            sayable.context,
            guesser,
        )

    @classmethod
    def of_answers(cls, sayable: Sayable) -> "Vocabulary":
        """Distress answers any question. A bare "stop" does not: characters shout it."""
        distress = ("distress",) if sayable.answers and "distress" in sayable.commands else ()
        return cls(
            sayable.phrases, (*sayable.answers, *distress), sayable.answers, (), _frozen(sayable.lists)
        )

    @classmethod
    def of_commands(cls, sayable: Sayable) -> "Vocabulary":
        return cls(sayable.phrases, sayable.commands, (), (), _frozen(sayable.lists))

    def templates(self, intent: str) -> Sequence[str]:
        return _templates(self.phrases)[intent]

    @cached_property
    def lists(self) -> Mapping[str, Choices]:
        fixed = {name: choices for phrases in self.phrases for name, choices in phrases.lists.items()}
        return fixed | {name: dict(choices) for name, choices in self.changing_lists}

    @property
    def rules(self) -> Mapping[str, str]:
        return _rules(self.phrases)

    @cached_property
    def spellings(self) -> Mapping[str, Sequence[str]]:
        return {word: said for phrases in self.phrases for word, said in phrases.spellings.items()}

    def respelled(self, said: str) -> str:
        for word, spellings in self.spellings.items():
            for spelling in sorted(spellings, key=len, reverse=True):
                said = re.sub(rf"\b{bare(spelling)}\b", bare(word), said)
        return said

    def match(self, said: str) -> Intent | None:
        lists = {name: _slot_list(choices) for name, choices in self.changing_lists}
        results = recognize_all(said, _compiled(self.phrases), slot_lists=lists)
        fits = [result for result in results if result.intent.name in self.intents]
        if not fits:
            return None
        best = min(fits, key=lambda result: self.intents.index(result.intent.name))
        return Intent(best.intent.name, {name: entity.value for name, entity in best.entities.items()})


def _frozen(lists: Mapping[str, Choices]) -> tuple[tuple[str, FrozenChoices], ...]:
    return tuple((name, _frozen_choices(choices)) for name, choices in lists.items())


def _frozen_choices(choices: Choices) -> FrozenChoices:
    return tuple((value, tuple(said)) for value, said in choices.items())


def _unquoted(templates: Iterable[str]) -> list[str]:
    return [template.replace("'", "") for template in templates]


@cache
def _templates(all_phrases: tuple[Phrases, ...]) -> dict[str, list[str]]:
    templates: dict[str, list[str]] = {}
    for phrases in all_phrases:
        for name, phrase in [*phrases.moves.items(), *phrases.commands.items()]:
            templates.setdefault(name, []).extend(phrase.templates)
    return templates


@cache
def _rules(all_phrases: tuple[Phrases, ...]) -> dict[str, str]:
    return {name: rule for phrases in all_phrases for name, rule in phrases.rules.items()}


@lru_cache(maxsize=64)
def _slot_list(choices: FrozenChoices) -> SlotList:
    return TextSlotList.from_tuples((text, value) for value, said in choices for text in _unquoted(said))


@cache
def _compiled(all_phrases: tuple[Phrases, ...]) -> Intents:
    templates = _templates(all_phrases)
    intents = Intents.from_dict(
        {
            "language": "en",
            "intents": {name: {"data": [{"sentences": _unquoted(said)}]} for name, said in templates.items()},
            "expansion_rules": {name: rule.replace("'", "") for name, rule in _rules(all_phrases).items()},
        }
    )
    for phrases in all_phrases:
        for name, choices in phrases.lists.items():
            intents.slot_lists[name] = _slot_list(_frozen_choices(choices))
    intents.slot_lists[ANYTHING] = WildcardSlotList(ANYTHING)
    return intents

"""Templates as trees of whole words, with lists and rules filled in and unhearable words left out."""

import itertools
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from hassil import expression as syntax
from hassil.parse_expression import parse_sentence

from facilitator.core.phrases import Choices
from facilitator.core.text import bare

Knows = Callable[[str], bool]


@dataclass(frozen=True, eq=False)
class Word:
    text: str
    optional = False
    holds_slot = False

    @cached_property
    def firsts(self) -> frozenset[str]:
        return frozenset([bare(self.text)])


@dataclass(frozen=True, eq=False)
class Chain:
    """One after another. The empty chain is what an optional part leaves."""

    parts: tuple["Pattern", ...]

    @cached_property
    def optional(self) -> bool:
        return all(part.optional for part in self.parts)

    @cached_property
    def holds_slot(self) -> bool:
        return any(part.holds_slot for part in self.parts)

    @cached_property
    def firsts(self) -> frozenset[str]:
        firsts: frozenset[str] = frozenset()
        for part in self.parts:
            firsts = firsts | part.firsts if firsts else part.firsts
            if not part.optional:
                break
        return firsts


@dataclass(frozen=True, eq=False)
class Fork:
    """Any one of several."""

    branches: tuple["Pattern", ...]
    is_slot: bool = False

    @cached_property
    def optional(self) -> bool:
        return any(branch.optional for branch in self.branches)

    @cached_property
    def holds_slot(self) -> bool:
        return self.is_slot or any(branch.holds_slot for branch in self.branches)

    @cached_property
    def by_first(self) -> Mapping[str, Sequence["Pattern"]]:
        index: dict[str, list[Pattern]] = {}
        for branch in self.branches:
            for word in branch.firsts:
                index.setdefault(word, []).append(branch)
        return index

    @cached_property
    def firsts(self) -> frozenset[str]:
        return frozenset(self.by_first)


Pattern = Word | Chain | Fork


class Builder:
    """Its methods give None for what cannot be said in words that the model knows."""

    def __init__(
        self,
        lists: Mapping[str, Choices],
        rules: Mapping[str, str],
        spellings: Mapping[str, Sequence[str]],
        knows: Knows,
    ) -> None:
        self._lists = lists
        self._rules = rules
        self._spellings = spellings
        self._knows = knows
        self._words: dict[str, Pattern | None] = {}
        self._slots: dict[str, Pattern | None] = {}

    def any_of(self, templates: Iterable[str], *, is_slot: bool = False) -> Pattern | None:
        return _fork((self._built(_parsed(template)) for template in templates), is_slot)

    def _built(self, node: syntax.Expression) -> Pattern | None:
        match node:
            case syntax.TextChunk():
                return _chain(map(self._word, node.text.split()))
            case syntax.Alternative():
                return _fork(map(self._built, node.items))
            case syntax.Permutation():
                orders = itertools.permutations([self._built(item) for item in node.items])
                return _fork(map(_chain, orders))
            case syntax.Group():
                return _chain(map(self._clump, _clumps(node.items)))
            case syntax.RuleReference():
                return self._built(_parsed(self._rules[node.rule_name]))
        assert isinstance(node, syntax.ListReference)
        if node.list_name not in self._slots:
            self._slots[node.list_name] = self.any_of(self._entries(node.list_name), is_slot=True)
        return self._slots[node.list_name]

    def _clump(self, pieces: Sequence[syntax.Expression]) -> Pattern | None:
        """Pieces with no space between them, as in "card[s]", only make words once they are spelled out."""
        if len(pieces) == 1:
            return self._built(pieces[0])
        texts = dict.fromkeys(self._spelled_out(syntax.Sequence(list(pieces))))
        is_slot = any(isinstance(piece, syntax.ListReference) for piece in pieces)
        return _fork((self._built(syntax.TextChunk(text)) for text in texts), is_slot)

    def _spelled_out(self, node: syntax.Expression) -> list[str]:
        match node:
            case syntax.TextChunk():
                return [node.text]
            case syntax.Alternative():
                return [text for item in node.items for text in self._spelled_out(item)]
            case syntax.Group():
                return list(map("".join, itertools.product(*map(self._spelled_out, node.items))))
            case syntax.RuleReference():
                return self._spelled_out(_parsed(self._rules[node.rule_name]))
        assert isinstance(node, syntax.ListReference)
        return [text for entry in self._entries(node.list_name) for text in self._spelled_out(_parsed(entry))]

    def _entries(self, name: str) -> list[str]:
        return [template for said in self._lists.get(name, {}).values() for template in said]

    def _word(self, word: str) -> Pattern | None:
        if word not in self._words:
            ways = [way.split() for way in (word, *self._spellings.get(word, ()))]
            self._words[word] = _fork(_chain(map(Word, way)) for way in ways if all(map(self._knows, way)))
        return self._words[word]


def lists_named(template: str, rules: Mapping[str, str]) -> Iterator[str]:
    """The lists that a template draws on, itself or through rules."""
    waiting = [_parsed(template)]
    while waiting:
        match waiting.pop():
            case syntax.ListReference(list_name=name):
                yield name
            case syntax.RuleReference(rule_name=name):
                waiting.append(_parsed(rules[name]))
            case syntax.Group(items=items):
                waiting += items


def _parsed(template: str) -> syntax.Expression:
    plain = not any(sign in template for sign in "([{<|")
    return syntax.TextChunk(template) if plain else _parsed_syntax(template)


@lru_cache(maxsize=2048)
def _parsed_syntax(template: str) -> syntax.Expression:
    return parse_sentence(template).expression


def _clumps(items: Iterable[syntax.Expression]) -> list[list[syntax.Expression]]:
    clumps: list[list[syntax.Expression]] = [[]]
    for item in items:
        if not isinstance(item, syntax.TextChunk):
            clumps[-1].append(item)
            continue
        for position, word in enumerate(item.text.split(" ")):
            if position:
                clumps.append([])
            if word:
                clumps[-1].append(syntax.TextChunk(word))
    return [clump for clump in clumps if clump]


def _chain(parts: Iterable[Pattern | None]) -> Pattern | None:
    sayable = []
    for part in parts:
        if part is None:
            return None
        sayable.append(part)
    return sayable[0] if len(sayable) == 1 else Chain(tuple(sayable))


def _fork(branches: Iterable[Pattern | None], is_slot: bool = False) -> Pattern | None:
    sayable = tuple(branch for branch in branches if branch is not None)
    if not sayable:
        return None
    return sayable[0] if len(sayable) == 1 and not is_slot else Fork(sayable, is_slot)

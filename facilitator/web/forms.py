"""From phrase templates to sentences with blanks, as in "I drew ___ of ___"."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from hassil import parse_sentence
from hassil.expression import Alternative, Expression, Group, ListReference, RuleReference, TextChunk

from facilitator.core.text import bare

_ARTICLES = ("the", "a", "an")  # left out where they can be, since a choice may bring its own
_MOST_WAYS = 5  # of filling one rule's blanks


@dataclass(frozen=True)
class Blank:
    name: str
    choices: str | None  # the name of its list; None for words that are typed


@dataclass(frozen=True)
class Syntax:
    """What a template can refer to."""

    rules: tuple[tuple[str, str], ...]
    long_lists: frozenset[str]  # quicker to type than to search


Form = tuple[str | Blank, ...]


@dataclass(frozen=True)
class Forms:
    can_be_bare: bool  # it can be said with no blank at all
    shown_is_bare: bool
    with_blanks: tuple[Form, ...]  # the simplest first


@lru_cache(maxsize=512)
def forms(templates: tuple[str, ...], shown: str, syntax: Syntax) -> Forms:
    """One for each set of blanks, in the wording that is nearest to `shown`."""
    chooser = _Chooser(shown, syntax)
    found = chooser.best(form for template in templates for form in chooser.expand(_parsed(template)))
    filled = sorted((_tidied(form) for form in found if blanks(form)), key=lambda form: len(blanks(form)))
    unfilled = [_telling(_words(form)) for form in found if not blanks(form)]
    return Forms(bool(unfilled), not filled or _telling(bare(shown).split()) in unfilled, tuple(filled))


@lru_cache(maxsize=2048)
def plainest(template: str, syntax: Syntax) -> str:
    """The shortest way to say one of a list's choices."""
    form = _Chooser("", syntax).expand(_parsed(template))[0]
    return " ".join(part for part in _tidied(form) if isinstance(part, str))


def blanks(form: Form) -> list[Blank]:
    return [part for part in form if isinstance(part, Blank)]


class _Chooser:
    def __init__(self, shown: str, syntax: Syntax) -> None:
        self._liked = set(_telling(bare(shown).split()))
        self._rules = dict(syntax.rules)
        self._long_lists = syntax.long_lists

    def expand(self, expression: Expression) -> list[Form]:
        match expression:
            case TextChunk():
                return [(expression.text,)]
            case ListReference(list_name=choices):
                return [(Blank(expression.slot_name, None if choices in self._long_lists else choices),)]
            case RuleReference():
                return self._rule(expression.rule_name)
            case Alternative():
                return self.best(form for item in expression.items for form in self.expand(item))
        assert isinstance(expression, Group)
        found: list[Form] = [()]
        for item in expression.items:
            endings = self.expand(item)
            found = self.best((*start, *ending) for start in found for ending in endings)
        return found

    def best(self, candidates: Iterable[Form]) -> list[Form]:
        """Of those that fill the same slots from different lists, the first is the usual way."""
        kept: dict[frozenset[str], Form] = {}
        for form in candidates:
            names = frozenset(blank.name for blank in blanks(form))
            rival = kept.setdefault(names, form)
            if set(blanks(form)) == set(blanks(rival)) and self._score(form) > self._score(rival):
                kept[names] = form
        return list(kept.values())

    def _rule(self, name: str) -> list[Form]:
        """A year is put together from several lists, and nobody would pick it in pieces."""
        ways = self.expand(_parsed(self._rules[name]))
        return [(Blank(name, None),)] if len(ways) > _MOST_WAYS else ways

    def _score(self, form: Form) -> int:
        return sum(2 if word in self._liked else -1 for word in _words(form))


def _parsed(template: str) -> Expression:
    return parse_sentence(template).expression


def _words(form: Form) -> list[str]:
    return bare("".join(part if isinstance(part, str) else " " for part in form)).split()


def _telling(words: list[str]) -> list[str]:
    return [word for word in words if word not in _ARTICLES]


def _tidied(form: Form) -> Form:
    parts: list[str | Blank] = []
    for is_text, run in groupby(form, lambda part: isinstance(part, str)):
        if not is_text:
            parts += run
        elif words := "".join(map(str, run)).split():
            parts.append(" ".join("I" if word == "i" else word for word in words))
    return tuple(parts)

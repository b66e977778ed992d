"""The values that can be named at one moment, and the wordings of each intent."""

import difflib
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from facilitator.core.intents import SlotValue
from facilitator.core.phrases import Phrases
from facilitator.core.text import bare
from facilitator.language.free.frames import Frame, frames_of, wordings
from facilitator.language.free.glossary import Glossary
from facilitator.language.free.tokens import SLIGHT, Tokens, keys_of, stem, tokens_of
from facilitator.language.vocabulary import Vocabulary

NEAR_SPELLING = 0.82
SHORTEST_MISSPELT = 5

Keys = tuple[str, ...]


@dataclass(frozen=True)
class Entry:
    source: str  # its list
    value: SlotValue
    way: str  # in words that the fixed phrases take


class Lexicon:
    def __init__(self, vocabulary: Vocabulary, glossary: Glossary) -> None:
        self.vocabulary = vocabulary
        self.glossary = glossary
        self._index: dict[Keys, dict[tuple[str, SlotValue], Entry]] = {}
        for source, choices in vocabulary.lists.items():
            synonyms = glossary.synonyms.get(source, {})
            for value, said in choices.items():
                for keys, entry in _entries(source, value, tuple(said), tuple(synonyms.get(str(value), ()))):
                    self._index.setdefault(keys, {}).setdefault((source, value), entry)
        self._listed = {key for keys in self._index for key in keys}
        self._longest = max(map(len, self._index), default=0)

    def tokens(self, text: str) -> Tokens:
        """With names spelt as the box spells them, and idioms in plain words."""
        for idiom, plain in self._idioms:
            text = idiom.sub(plain, text)
        for word, spellings in self.vocabulary.spellings.items():
            for spelling in (each for each in spellings if bare(each) != bare(word)):
                text = re.sub(rf"\b{re.escape(spelling)}\b", word, text, flags=re.IGNORECASE)
        return tuple(
            replace(token, text=name, key=stem(name))
            if not token.kind and (name := self._name_like(token.text))
            else token
            for token in tokens_of(text)
        )

    def named(self, keys: Keys) -> Sequence[Entry]:
        return list(self._index.get(keys, {}).values())

    def spans(self, tokens: Tokens) -> Iterator[tuple[int, int, Entry]]:
        keys = tuple(token.key for token in tokens)
        for start in range(len(keys)):
            for end in range(start + 1, min(start + self._longest, len(keys)) + 1):
                yield from ((start, end, entry) for entry in self.named(keys[start:end]))

    def entry(self, source: str, value: SlotValue) -> Entry | None:
        choices = self.vocabulary.lists.get(source, {})
        found = next((each for each in choices if str(each) == str(value) and choices[each]), None)
        return None if found is None else Entry(source, found, wordings(choices[found][0])[0])

    def frames(self, intent: str) -> Sequence[Frame]:
        return _frames(self.vocabulary.phrases, intent, self.shown(intent), tuple(self.glossary.years))

    def shown(self, intent: str) -> str:
        entries = ({**each.moves, **each.commands} for each in self.vocabulary.phrases)
        return next(entry[intent].shown for entry in entries if intent in entry)

    def own_words(self, intent: str) -> frozenset[str]:
        """The keys of the words in its templates."""
        return _own_words(tuple(self.vocabulary.templates(intent)), tuple(self.vocabulary.rules.items()))

    @cached_property
    def proper_names(self) -> set[str]:
        """In lower case, the words that the phrases' own descriptions only ever write with a capital."""
        every = (
            each
            for phrases in self.vocabulary.phrases
            for each in (*phrases.moves.values(), *phrases.commands.values())
        )
        written = {word for each in every for word in re.findall(r"\w+", f"{each.shown} {each.about}")}
        return {word.lower() for word in written if word.istitle() and word.lower() not in written}

    @cached_property
    def _idioms(self) -> list[tuple[re.Pattern[str], str]]:
        found = []
        for plain, templates in self.glossary.idioms.items():
            ways = sorted((way for each in templates for way in wordings(each)), key=len, reverse=True)
            found.append((re.compile(rf"\b(?:{'|'.join(map(re.escape, ways))})\b", re.IGNORECASE), plain))
        return found

    @cached_property
    def _names(self) -> Mapping[str, list[str]]:
        lists = (self.vocabulary.lists.get(source, {}) for source in self.glossary.names)
        ways = (way for choices in lists for said in choices.values() for way in wordings(" ".join(said)))
        by_initial: dict[str, list[str]] = {}
        for word in sorted({word for way in ways for word in way.split() if "'" not in word}):
            if len(word) >= SHORTEST_MISSPELT and word != "player":
                by_initial.setdefault(word[0], []).append(word)
        return by_initial

    def _name_like(self, word: str) -> str | None:
        if len(word) < SHORTEST_MISSPELT or word in SLIGHT or stem(word) in self._listed:
            return None
        near = difflib.get_close_matches(word, self._names.get(word[0], ()), 1, NEAR_SPELLING)
        return near[0] if near else None


@lru_cache(maxsize=4096)
def _entries(
    source: str, value: SlotValue, said: tuple[str, ...], synonyms: tuple[str, ...]
) -> list[tuple[Keys, Entry]]:
    pairs = [(way, wordings(template)[0]) for template in said for way in wordings(template)]
    pairs += [(way, pairs[0][1]) for template in synonyms if pairs for way in wordings(template)]
    return [(keys_of(heard), Entry(source, value, way)) for heard, way in pairs if keys_of(heard)]


@lru_cache(maxsize=1024)
def _frames(phrases: tuple[Phrases, ...], intent: str, shown: str, years: tuple[str, ...]) -> list[Frame]:
    source = Vocabulary(phrases, (), (), ())
    return frames_of(source.templates(intent), shown, source.rules, years)


@lru_cache(maxsize=1024)
def _own_words(templates: tuple[str, ...], rules: tuple[tuple[str, str], ...]) -> frozenset[str]:
    text = " ".join(templates)
    while "<" in text:
        text = re.sub(r"<(\w+)>", lambda found: f" {dict(rules)[found[1]]} ", text)
    return frozenset(map(stem, re.findall(r"[a-z']+", re.sub(r"\{.*?\}", " ", text))))

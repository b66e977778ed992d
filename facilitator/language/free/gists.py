"""Cards and events named by what they are about: "I go back to the science fair"."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace

from facilitator.core.text import words
from facilitator.language.free.frames import YEAR, wordings
from facilitator.language.free.lexicon import Lexicon
from facilitator.language.free.mentions import Mention, is_denied, mentions_in
from facilitator.language.free.tokens import SLIGHT, Tokens, stem, tokens_of

KEEPSAKES = "keepsake"  # the table's list of them
_MOST_WORDS = 80  # of a gist; a long scene is about what it opens with


def keys_in(gists: Mapping[str, str]) -> dict[str, frozenset[str]]:
    said = {label: words(gist[: 8 * _MOST_WORDS]).split() for label, gist in gists.items()}
    return {
        label: frozenset(stem(word) for word in each if word not in SLIGHT) for label, each in said.items()
    }


def by_shared_words(
    tokens: Tokens, gists: Mapping[str, frozenset[str]], ignored: frozenset[str], lexicon: Lexicon
) -> Iterator[Mention]:
    """A word counts for less the more gists hold it. The `ignored` keys belong to the command itself."""
    spread = Counter(key for keys in gists.values() for key in keys)
    telling = [
        (at, token.key)
        for at, token in enumerate(tokens)
        if token.key in spread
        and token.key not in ignored
        and token.text not in SLIGHT
        and not is_denied(tokens, at)
    ]
    for label, keys in gists.items():
        shared = {key: at for at, key in telling if key in keys}
        if (score := sum(1 / spread[key] for key in shared)) >= 0.5:
            rarest = shared[min(shared, key=spread.__getitem__)]
            yield from standing_for(label, rarest, 0.9 * score / (score + 0.5), lexicon)


def standing_for(label: str, at: int, weight: float, lexicon: Lexicon) -> Iterator[Mention]:
    """What its label mentions, as if that had been said. A year that names it alone sounds better."""
    said = tokens_of(label)
    for each in mentions_in(said, lexicon):
        whole = each.end - each.start == len(said)
        if whole or (len(said) == 2 and each.start == 1 and said[1].kind):
            yield replace(each, start=at, end=at + 1, weight=weight, needs_cue=not whole, keepsake=label)
    templates = lexicon.vocabulary.lists.get(KEEPSAKES, {}).get(label, ())
    for alias in (tokens_of(wordings(each)[0]) for each in templates):
        if len(alias) == 1 and alias[0].kind == "year":
            (year,) = (each for each in mentions_in(alias, lexicon) if each.entry.source == YEAR)
            yield replace(year, start=at, end=at + 1, weight=weight + 0.25, keepsake=label)
            return

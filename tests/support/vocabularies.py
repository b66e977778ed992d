"""Small vocabularies, written beside the test that uses them."""

from facilitator.core.phrases import Phrase, Phrases
from facilitator.language.understanding import understand
from facilitator.language.vocabulary import Vocabulary


def meant(words, text, **how):
    understood = understand(text, words, **how)
    return understood and understood.intent


def vocabulary(moves, *, commands=None, unlikely=None, lists=None, rules=None, spellings=None, changing=None):
    """Each of `moves`, `commands` and `unlikely` maps an intent to its templates."""
    every = {**moves, **(commands or {}), **(unlikely or {})}
    said = {name: Phrase(tuple(templates), templates[0], "") for name, templates in every.items()}
    phrases = Phrases(said, {}, {}, {}, lists or {}, rules or {}, spellings or {})
    frozen = tuple(
        (name, tuple((value, tuple(ways)) for value, ways in choices.items()))
        for name, choices in (changing or {}).items()
    )
    return Vocabulary((phrases,), tuple(every), tuple(moves), tuple(unlikely or ()), frozen)

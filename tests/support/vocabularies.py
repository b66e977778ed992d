"""Small vocabularies, written beside the test that uses them."""

from dataclasses import replace

from facilitator.core.phrases import Phrase, Phrases
from facilitator.games import find_game
from facilitator.language.understanding import understand
from facilitator.language.vocabulary import Vocabulary
from facilitator.table.table import Table

_BOX = Phrases.load("facilitator.host")


def meant(words, text, **how):
    understood = understand(text, words, **how)
    return understood and understood.intent


def at_the_table(*moves, answers=()):
    """The product's own phrases in a game of The Ground Itself, at a moment when these moves are legal."""
    sayable = Table.new(find_game("ground-itself"), 1, ["Ana", "Ben"])[0].sayable
    return replace(
        sayable,
        phrases=(*sayable.phrases, _BOX),
        moves=moves,
        commands=(*_BOX.commands, *sayable.commands),
        answers=answers,
    )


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

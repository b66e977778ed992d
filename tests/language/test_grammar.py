import itertools
from collections import Counter

import pytest
from hassil import parse_sentence
from hassil.sample import sample_sentence
from hypothesis import given, settings
from hypothesis import strategies as st

from facilitator.core.numbers import cardinal
from facilitator.games import all_games
from facilitator.language.grammar import Grammar, More
from facilitator.language.vocabulary import Vocabulary
from facilitator.table.table import Table
from tests.support.vocabularies import meant, vocabulary


def knows_all(word):
    return True


def knows_most(word):
    return word not in {"stormwell", "xqz", "xqz's"}


def pairs(sentences):
    return {pair for sentence in sentences for pair in itertools.pairwise(["^", *sentence.split(), "$"])}


templates = st.recursive(
    st.sampled_from(["red", "green", "blue", "one", "two"]),
    lambda inner: st.one_of(
        st.lists(inner, min_size=2, max_size=3).map(" ".join),
        st.lists(inner, min_size=2, max_size=3).map(lambda ways: f"({'|'.join(ways)})"),
        inner.map(lambda part: f"[{part}]"),
    ),
    max_leaves=9,
)


def expanded(template):
    return {" ".join(text.split()) for text in sample_sentence(parse_sentence(template))} - {""}


@given(templates)
@settings(max_examples=150)
def test_the_grammar_has_exactly_the_word_pairs_of_the_full_expansion(template):
    sentences = Grammar(vocabulary({"it": [template]}), knows_all).sentences()
    assert set(sentences) <= expanded(template)
    assert pairs(sentences) == pairs(expanded(template))


@given(templates, st.lists(st.sampled_from(["red", "green", "blue", "one", "two"]), max_size=4))
@settings(max_examples=150)
def test_a_fit_agrees_with_the_full_expansion(template, words):
    every = [sentence.split() for sentence in expanded(template)]
    fit = Grammar(vocabulary({"it": [template]}), knows_all).fit(words)
    assert set(fit.whole) == {len(each) for each in every if words[: len(each)] == each}
    begun = [n for n in range(len(words) + 1) if any(each[:n] == words[:n] for each in every)]
    assert fit.reach == max(begun, default=0)


def test_a_million_sentences_are_covered_by_a_few_thousand():
    numbers = {number: [cardinal(number)] for number in range(100)}
    large = vocabulary({"go": ["go from {n:a} to {n:b} by {n:c}"]}, lists={"n": numbers})
    sentences = set(Grammar(large, knows_all).sentences())
    assert len(sentences) < 1000
    assert {("ninety", "nine"), ("nine", "to"), ("by", "forty"), ("twelve", "$")} <= pairs(sentences)


def test_a_legal_move_outweighs_a_command_which_outweighs_a_move_out_of_turn():
    words = vocabulary({"next": ["next"]}, commands={"undo": ["undo"]}, unlikely={"roll": ["roll"]})
    counts = Counter(Grammar(words, knows_all).sentences("hey box"))
    assert counts["hey box next"] > counts["hey box undo"] > counts["hey box roll"] > 0


def test_an_unknown_word_takes_its_whole_alternative_with_it():
    players = {"player": {1: ["ana"], 2: ["old xqz", "player two"]}}
    words = vocabulary({"away": ["{player} is away"], "odd": ["greet xqz"]}, changing=players)
    assert set(Grammar(words, knows_most).sentences()) == {"ana is away", "player two is away"}


def test_an_empty_list_leaves_only_the_forms_without_it():
    words = vocabulary({"erase": ["erase [{keepsake}]", "play {keepsake}"]}, changing={"keepsake": {}})
    assert set(Grammar(words, knows_all).sentences()) == {"erase"}


def test_a_word_that_the_model_lacks_is_heard_by_its_spellings():
    words = vocabulary({"call": ["call stormwell"]}, spellings={"stormwell": ["storm well", "xqz"]})
    assert set(Grammar(words, knows_most).sentences()) == {"call storm well"}
    assert meant(words, "call storm well").name == "call"


def test_rules_permutations_and_endings_are_spelled_out():
    words = vocabulary(
        {"read": ["<verb> {player}'s card[s]"], "both": ["(up;down)"]},
        rules={"verb": "read"},
        lists={"player": {1: ["ana"], 2: ["xqz"]}},
    )
    assert set(Grammar(words, knows_most).sentences()) == {
        "read ana's card",
        "read ana's cards",
        "up down",
        "down up",
    }


@pytest.mark.parametrize(
    ("said", "more"),
    [
        ("next", More.NOTHING),
        ("skip", More.OTHER_INTENT),
        ("nineteen ninety", More.SLOT),
        ("nineteen ninety nine", More.NOTHING),
        ("two shared", More.SLOT),
        ("two shared strongly connected", More.NOTHING),
    ],
)
def test_it_knows_when_more_words_could_change_the_meaning(said, more):
    words = vocabulary(
        {"next": ["next [turn]"], "year": ["{year}"], "ripple": ["two shared [{link}]"], "skip": ["skip"]},
        commands={"rules": ["skip the rules"]},
        unlikely={"card": ["next of {link}"]},
        lists={
            "year": {1990: ["nineteen ninety"], 1999: ["nineteen ninety nine"]},
            "link": {"strong": ["strongly connected"]},
        },
    )
    assert Grammar(words, knows_all).fit(said.split()).more == more


@pytest.mark.parametrize("game", all_games())
def test_every_sentence_of_a_games_grammar_means_something(game, model):
    rules = all_games()[game]
    table, _ = Table.new(rules, 1, ["Ana", "Ben", "Cy", "Dee", "Eli"][: rules.players[0]])
    words = Vocabulary.after_wake(table.sayable)
    sentences = sorted(set(Grammar(words, model.knows).sentences()))
    assert all(model.knows(word) for sentence in sentences for word in sentence.split())
    sample = sentences[:: len(sentences) // 150 + 1]
    assert [sentence for sentence in sample if not meant(words, sentence, exactly=True)] == []

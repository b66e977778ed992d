import pytest

from facilitator.core import numbers
from facilitator.language.free.tokens import tokens_of


def numbers_in(text):
    return [(token.number, token.kind) for token in tokens_of(text) if token.kind]


@pytest.mark.parametrize(
    ("said", "year"),
    [
        ("summer of 2005", 2005),
        ("nineteen o five", 1905),
        ("two double oh seven", 2007),
        ("two thousand and four", 2004),
        ("one nine eight four", 1984),
        ("eighteen hundred and twelve", 1812),
        ("twenty twenty-one", 2021),
    ],
)
def test_a_year_is_one_token_however_it_is_said(said, year):
    assert numbers_in(said) == [(year, "year")]


def test_every_year_that_the_box_says_is_read_back():
    for year in range(1000, 2200, 7):
        assert numbers_in(numbers.year(year)) == numbers_in(str(year)) == [(year, "year")]


def test_small_numbers_stay_apart():
    assert numbers_in("one six, a couple of ones") == [(1, "count"), (6, "count"), (2, "count")]
    assert numbers_in("the 3rd card, in '99") == [(3, "ordinal"), (99, "count")]

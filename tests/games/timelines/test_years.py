import pytest

from facilitator.core.years import ways_to_say
from facilitator.games.timelines import years
from facilitator.language.vocabulary import Vocabulary
from tests.games.timelines.tables import at_the_first_year, change, refuses, timeline, with_regrets
from tests.support.ear import WAKE, Ear
from tests.support.vocabularies import meant

USUAL = [
    ("nineteen ninety nine", 1999),
    ("two thousand and four", 2004),
    ("two thousand four", 2004),
    ("twenty oh four", 2004),
    ("twenty ten", 2010),
    ("twenty twenty one", 2021),
    ("oh seven", 2007),
    ("eighty four", 1984),
    ("two thousand", 2000),
    ("nineteen hundred", 1900),
]


@pytest.fixture(scope="module")
def sayable():
    return at_the_first_year().table.sayable


@pytest.mark.parametrize(
    ("said", "year"),
    [*USUAL, ("1999", 1999), ("'07", 2007), ("in 2010'", 2010), ("nineteen hundred and five", 1905)],
)
def test_a_year_is_understood_as_it_is_typed(sayable, said, year):
    assert years.heard(meant(Vocabulary.after_wake(sayable), said)) == year


def test_the_box_understands_every_year_the_way_it_says_it(sayable):
    vocabulary = Vocabulary.after_wake(sayable)
    for year in (1000, 1001, 1100, 2100, 2199, *range(1066, 2199, 197)):
        for way in ways_to_say(year):
            assert years.heard(meant(vocabulary, way)) == year, way


def test_a_year_is_heard_in_each_usual_way(model, sayable):
    ear = Ear(model, "rms", Vocabulary.after_wake(sayable), Vocabulary.of_answers(sayable))
    for said, year in USUAL:
        heard = ear.hear(0.3, WAKE, said, 1.2)[-1]
        assert heard.intent and years.heard(heard.intent) == year, (said, heard)


@pytest.mark.parametrize("said", ["nineteen", "seven", "twenty", "5000"])
def test_an_unclear_or_far_year_is_corrected(said):
    assert "year" in refuses(at_the_first_year(), said)


def test_a_year_is_confirmed_and_can_be_corrected_in_one_breath():
    table = at_the_first_year()
    assert table.do("1990") == "Nineteen ninety. Is that right?"
    assert timeline(table) == []
    table.do("no, 1999", "yes")
    assert timeline(table) == [(1999, 0)]


def test_the_box_asks_which_of_one_year_came_first():
    table = at_the_first_year()
    table.do("1999", "yes")
    table.tell("Second told")
    assert "The science fair" in table.do("1999", "yes")
    table.do("before it")
    table.tell("Third told")
    assert "Second told" in table.do("1999", "yes")
    assert "The science fair" in table.do("after it")
    table.do("before it")
    assert [scene.number for scene in table.game.timeline] == [2, 3, 1]


@pytest.mark.parametrize("name", ["event three", "the second 1999", "the second ninety nine prime"])
def test_an_event_is_named_by_its_number_or_its_year(name):
    table = with_regrets((2010, 1999, 1999))
    change(table, name)
    assert table.named("trip")[0]["position"] == 1


def test_an_event_that_is_unclear_or_missing_is_corrected():
    table = with_regrets((2010, 1999, 1999))
    table.do("2020")
    assert refuses(table, "travel to 1999").startswith("Which one: the first nineteen ninety nine")
    for name in ("1998", "event nine", "event 0", "the third 1999", "seven"):
        assert "no such event" in refuses(table, name)


def test_primes_are_spoken_as_the_book_does():
    assert [years.spoken_primes(count) for count in range(4)] == ["", " prime", " prime two", " prime three"]


@pytest.mark.parametrize(
    ("story", "year"),
    [
        ("Jamie was expelled in 2005.", 2005),
        ("Science fair, 1999, when Jamie was 15", 1999),
        ("the summer of nineteen ninety nine", 1999),
        ("Nineteen eighty-four, the flood", 1984),
        ("She quit in two thousand and four", 2004),
        ("it was twenty o five", 2005),
        ("Back in \u201998 the dog ran off", 1998),
        ("back in ninety eight the dog ran off", 1998),
        ("In 2000, five friends fell out", 2000),
        ("She lost 2000 dollars in 2011", 2011),
        ("A debt of 2000 dollars", None),
        ("a bet of two thousand pounds", None),
        ("A $1999 ring, or 2,000 of them", None),
        ("At nineteen, Jamie left home", None),
        ("when she was twenty one", None),
        ("He said he'd be back in twenty minutes", None),
        ("Sometime in the 1990s", None),
        ("From 1999 to 2004", None),
        ("", None),
    ],
)
def test_the_year_in_a_regrets_own_words_is_offered(story, year):
    offer = years.named_in(story)
    assert (offer and years.heard(offer.intent)) == year

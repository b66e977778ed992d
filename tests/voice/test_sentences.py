import pytest
from hypothesis import given
from hypothesis import strategies as st

from facilitator.voice.sentences import LONGEST, gap_after, sentences


@pytest.mark.parametrize(
    ("text", "pieces"),
    [
        ("Ana. Third five. Who lives here?", ["Ana.", "Third five.", "Who lives here?"]),
        ('Say "next." Then wait!', ['Say "next."', "Then wait!"]),
        ("Dr. Cortez left St. Ives at 3.30 today.", ["Doctor Cortez left Saint Ives at 3.30 today."]),
        ("Ask Ed Jr. He is at No. 5 Elm St. Go.", ["Ask Ed Junior.", "He is at Number 5 Elm Street.", "Go."]),
        ("J. R. Hart, Jr. left at 9 a.m. on Jan. 5.", ["J R Hart Junior left at nine A-M on January fifth."]),
        ("So do I. Plan B. Rope, etc. Ana goes.", ["So do I.", "Plan B.", "Rope, et cetera.", "Ana goes."]),
        ("The U.S. Army left the U.K. Then rain.", ["The U.S Army left the U.K.", "Then rain."]),
        ("We won! \U0001f389", ["We won!"]),
        ("  two\n lines\t", ["two lines"]),
        (" \n", []),
    ],
)
def test_a_line_is_cut_where_its_sentences_end(text, pieces):
    assert sentences(text) == pieces


def test_a_long_sentence_is_cut_at_a_comma():
    first = "When the river has taken the lower field and the mill with it,"
    second = "who is the first to walk down and look at what is left of them?"
    assert sentences(f"{first} {second}") == [first, second]


@given(st.lists(st.sampled_from(["a", "river,", "and", "floods.", "why?", "x" * 60, "\u2014"]), max_size=200))
def test_pieces_are_short_and_keep_every_word_whole(words):
    words = ["so", *words]
    pieces = sentences(" ".join(words))
    assert " ".join(pieces).split() == words
    assert all(0 < len(piece) <= LONGEST for piece in pieces)


def test_text_with_no_spaces_is_cut_too():
    assert sentences("x" * 250) == ["x" * 110, "x" * 110, "x" * 30]


def test_a_full_stop_earns_a_longer_gap_than_a_comma():
    assert gap_after('"Next."') > gap_after("next,") > gap_after("next") > 0

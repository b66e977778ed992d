import pytest

from facilitator.voice.worker import _breaths


@pytest.mark.parametrize(
    ("sentence", "breaths"),
    [
        ("a short one, said whole", ["a short one, said whole"]),
        ("it was late, and all of the lamps were out", ["it was late,", " and all of the lamps were out"]),
        ("oh, all of the lamps in town were out", ["oh, all of the lamps", " in town were out"]),
        ("x" * 40, ["x" * 20, "x" * 20]),
    ],
)
def test_a_long_sentence_is_broken_at_a_comma_or_else_in_the_middle(sentence, breaths):
    assert ["".join(each) for each in _breaths(list(sentence), 30)] == breaths

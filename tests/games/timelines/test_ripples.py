from collections import Counter
from itertools import product

import pytest

from facilitator.games.timelines.ripples import outcome, tally
from tests.games.timelines.tables import change, finish_trip, refuses, timeline, with_regrets


def throws(d6, d4):
    return product(product(range(1, 7), repeat=d6), product(range(1, 5), repeat=d4))


def test_one_d6_and_one_d4():
    results = Counter(outcome(*tally(*throw)) for throw in throws(1, 1))
    assert results == {"unchanged": 12, "better": 3, "different": 1, "worse": 8}


@pytest.mark.parametrize(("d6", "d4"), list(product((1, 2, 3), (1, 2, 3))))
def test_every_throw_of_a_small_pool_fits_exactly_its_row(d6, d4):
    for six_sided, four_sided in throws(d6, d4):
        faces = Counter(six_sided + four_sided)
        rows = {
            "unchanged": not faces[6] and not faces[1],
            "better": faces[6] and not faces[1],
            "different": 0 < faces[1] <= faces[6],
            "worse": faces[1] > faces[6],
        }
        assert [name for name, fits in rows.items() if fits] == [outcome(*tally(six_sided, four_sided))]


def test_two_trips_add_their_primes_and_paradox():
    table = with_regrets()
    assert "two thousand four prime." in change(table, 2004)
    table.do("two shared, strongly connected")
    [ripple] = table.named("ripple")
    assert (len(ripple["d6"]), len(ripple["d4"]), ripple["shared"], ripple["strong"]) == (4, 1, 2, True)
    finish_trip(table)
    assert (timeline(table), table.state["paradox_dice"]) == ([(1999, 0), (2004, 1), (2010, 1)], 2)
    change(table, 1999)
    finish_trip(table)
    assert (timeline(table), table.state["paradox_dice"]) == ([(1999, 1), (2004, 2), (2010, 2)], 3)


def test_paradox_grows_even_with_no_later_event():
    table = with_regrets()
    change(table, 2010)
    assert (table.state["paradox_dice"], table.state["turn"], table.named("ripple")) == (2, "Ben", [])


def test_ripples_are_rolled_together_and_undo_gives_the_same_dice():
    table = with_regrets()
    change(table, 1999)
    table.do("no links")
    assert table.named("ripple") == []
    table.do("one, and no")
    rolled = table.latest
    assert [event["number"] for event in rolled if event["name"] == "ripple"] == [2, 3]
    table.do("undo", "loosely connected, one thing in common")
    assert table.latest == rolled


def test_only_the_missing_half_of_the_links_is_asked_for():
    table = with_regrets()
    change(table, 1999)
    assert table.do("two shared") == table.do("three shared") == "Strongly connected?"
    table.do("yes")
    assert table.do("not strongly connected") == "How many things are shared?"
    table.do("none")
    assert [(r["shared"], r["strong"]) for r in table.named("ripple")] == [(3, True), (0, False)]


def linked_once():
    table = with_regrets(dice="table")
    change(table, 1999)
    table.do("two shared, strongly connected", "one shared, loosely connected", "neither", "neither")
    return table


@pytest.mark.parametrize(
    ("answers", "links"),
    [
        (["yes", "same as before"], [(2, True), (1, False)]),
        (["keep all the links"], [(2, True), (1, False)]),
        (["three shared", "no", "no links"], [(3, True), (0, False)]),
    ],
)
def test_old_links_are_said_back_after_a_rewrite(answers, links):
    table = linked_once()
    assert change(table, 1999).endswith("Still two shared, strongly connected?")
    table.do(*answers, "neither", "neither")
    assert [(r["shared"], r["strong"]) for r in table.named("ripple")[2:]] == links


def test_links_are_not_asked_again_when_neither_event_was_rewritten():
    table = linked_once()
    said = table.do("2020", "travel to 1999", "skip this")
    assert "roll four six-sided dice, and two four-sided" in said


def test_compare_plays_both_lists():
    table = with_regrets()
    change(table, 2004)
    said = table.do("compare them")
    assert "Details 2" in said and "Details 3" in said and "Details 1" not in said


@pytest.mark.parametrize(
    ("report", "result", "narrator"),
    [
        ("two sixes", "better", "Ana"),
        ("a six and a one", "different", "Cy"),
        ("two ones and one six", "worse", "Cy"),
        ("I rolled one one", "worse", "Cy"),
        ("no sixes or ones", "unchanged", None),
    ],
)
def test_the_table_reports_its_own_dice(report, result, narrator):
    table = with_regrets(dice="table")
    change(table, 2004)
    table.do("one shared, loosely connected", report)
    [ripple] = table.named("ripple")
    assert (ripple["outcome"], ripple["narrator"], "d6" in ripple) == (result, narrator, False)
    assert table.expects_story == bool(narrator)
    assert not narrator or table.said.endswith(f"{narrator}, what happens?")


def test_counts_that_the_dice_cannot_show_are_questioned():
    table = with_regrets(dice="table")
    change(table, 2004)
    assert "at most twelve" in refuses(table, "twenty shared")
    assert "links come before" in refuses(table, "two sixes")
    table.do("one shared, loosely connected")
    assert "at most two sixes" in refuses(table, "eleven sixes")
    assert "three dice" in refuses(table, "two sixes and two ones")
    assert "sixes and the ones" in refuses(table, "I rolled a four")
    table.do("two sixes and one one")


def test_going_back_to_the_boxs_dice_rolls_the_rest():
    table = with_regrets(dice="table")
    change(table, 1999)
    table.do("no links", "no links", "one six", "use your dice")
    assert ["d6" in ripple for ripple in table.named("ripple")] == [False, True]


@pytest.mark.parametrize("before", [[], ["no links"], ["no links", "one six"]])
def test_a_skipped_ripple_keeps_its_words_and_gains_its_prime(before):
    table = with_regrets(dice="table")
    change(table, 2004)
    table.do(*before, "skip this")
    assert "twenty ten prime: The job interview" in table.do("read event three")
    assert table.state["paradox_dice"] == 2


def test_an_absent_neighbour_does_not_narrate():
    table = with_regrets(dice="table")
    change(table, 2004)
    table.do("no links", "two ones")
    assert table.do("Cy is away").endswith("Ben, what happens?")


def test_ending_in_mid_ripple_still_adds_what_is_owed():
    table = with_regrets()
    change(table, 1999)
    table.do("end the game", "yes")
    assert (timeline(table), table.state["paradox_dice"]) == ([(1999, 1), (2004, 1), (2010, 1)], 2)


def test_a_trip_with_three_later_events_takes_five_commands():
    table = with_regrets((1999, 2004, 2010, 2015))
    table.do("2020")
    start = len(table.table.play.steps)
    table.do("travel to 1999")
    finish_trip(table)
    assert sum(step.move != "story" for step in table.table.play.steps[start:]) == 5

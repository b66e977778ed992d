import re

import pytest

from tests.games.timelines.tables import (
    at_the_first_year,
    change,
    finish_trip,
    refuses,
    timeline,
    with_regrets,
)


def test_regrets_are_played_in_date_order_by_their_authors():
    table = with_regrets((2010, 1999, 2004))
    assert [event["player"] for event in table.named("scene_opened")] == ["Ben", "Cy", "Ana"]


def test_a_jamie_regrets_what_came_up_to_their_year():
    table = with_regrets()
    table.do("2005")
    said = table.do("what do I regret")
    assert "science fair" in said and "lost dog" in said and "interview" not in said


def test_a_jamie_remembers_the_version_that_they_lived():
    table = with_regrets()
    change(table, 2010, "Jamie gets the job")
    assert "From twenty ten prime." in table.do("2010")
    assert "Twenty ten prime: Jamie gets the job" in table.do("who is my Jamie")
    assert "Twenty ten: The job interview" in table.do("read player one's sheet")
    said = table.do("what did 2010 used to be")
    assert said == "At first, twenty ten: The job interview. Now: Jamie gets the job."


def test_regrets_are_crossed_off_and_added():
    table = with_regrets()
    change(table, 2010, "Jamie gets the job")
    assert "Is any of that resolved by now?" in table.do("2010")
    table.do("2010 is resolved", "no", "Ana crosses off event one", "Ana regrets 2010", "add a regret")
    table.tell("Meddling")
    assert table.do("what do I regret").endswith("The lost dog. New regret one: Meddling.")
    assert "science fair" not in table.do("what does Jamie one regret")
    assert "gets the job" in table.said
    table.do("cross off new regret one")
    assert "no such regret" in refuses(table, "cross off 2010")
    assert "already" in refuses(table, "I regret 1999")
    assert "no Jamie seven" in refuses(table, "who is Jamie seven")
    assert "Cy has no Jamie" in refuses(table, "what does Cy regret")


def after_a_round():
    table = with_regrets()
    for _ in range(3):
        change(table, 2010)
    return table


def test_each_round_offers_the_end_and_then_keeping_or_retiring():
    table = after_a_round()
    assert table.options == ["another round", "finish the story"]
    table.do("another round")
    assert "Ana has Jamie one" in refuses(table, "retire Jamie two")
    assert "you're Jamie four" in table.do("retire")
    change(table, 2010)
    table.do("keep this Jamie")
    change(table, 2010)
    assert [trip["jamie"] for trip in table.named("trip")] == [1, 2, 3, 4, 2]


def test_every_jamie_has_an_epilogue():
    table = after_a_round()
    table.do("another round", "retire", "2000", "end the game", "yes")
    tellers = []
    while not table.state["over"]:
        tellers.append(table.state["turn"])
        table.tell()
    assert tellers == ["Ana", "Ben", "Cy", "Ana"]


def test_a_scene_is_added_before_a_trip_even_before_jamies_birth():
    table = with_regrets()
    table.do("2020", "add a scene")
    table.tell("Her parents meet")
    table.do("1955", "yes", "next")
    table.tell("A dance hall")
    assert (timeline(table)[0], table.state["turn"]) == ((1955, 0), "Ana")
    change(table, "event four")
    finish_trip(table)
    assert len(table.named("ripple")) == 3


def test_a_table_that_skips_every_regret_can_still_play():
    table = at_the_first_year()
    table.do(*["skip this"] * 4, "2000")
    assert "add a scene" in table.said
    table.play_out()


def test_a_neighbour_finishes_the_trip_of_a_player_who_leaves():
    table = with_regrets()
    table.do("2020", "travel to 2010", "Ana is away")
    assert table.state["turn"] == "Ben"
    table.do("next")
    assert "Ben, you're Jamie two" in table.tell()


def test_erasing_an_event_takes_every_version_and_its_details():
    table = with_regrets()
    change(table, 2010, "Jamie gets the job")
    table.do("erase twenty ten", "yes")
    assert not {"The job interview", "Jamie gets the job", "Details 3"} & {
        t.text for t in table.stories.values()
    }
    table.do("record event three again")
    table.tell("A quiet year")
    assert "A quiet year" in table.do("read the timeline")


def test_details_are_mended_without_touching_the_title():
    table = at_the_first_year()
    table.do("1999", "yes", "skip this", "skip this", "next")
    table.tell("The gym")
    table.do("add to that")
    table.tell("and Mr Hale")
    assert table.do("read 1999").endswith("The science fair. In the scene: The gym and Mr Hale.")


def open_regrets(table):
    return [[regret.card.year for regret in jamie.open_regrets] for jamie in table.game.jamies]


def after_mending_2010(earlier_trips):
    table = with_regrets()
    for _ in range(earlier_trips):
        change(table, 2010)
        if table.phase == "round_over":
            table.do("another round")
    change(table, 2010, "It is mended")
    return table


@pytest.mark.parametrize("earlier_trips", [0, 2, 3], ids=["a new Jamie next", "the round ends", "round two"])
@pytest.mark.parametrize("phrase", ["as told", "cross off 2010", "cross it off"])
def test_a_traveller_crosses_off_their_own_regret_as_the_trip_ends(earlier_trips, phrase):
    table = after_mending_2010(earlier_trips)
    told = re.search(r'if that Regret is mended, say "facilitator, (.*?)"', table.said)[1]
    expected = open_regrets(table)
    expected[earlier_trips % 3].remove(2010)
    table.do(told if phrase == "as told" else phrase)
    assert open_regrets(table) == expected


@pytest.mark.parametrize("phrases", [["keep this Jamie", "cross off 2010"], ["Ben crosses off 2010"]])
def test_the_next_player_can_still_cross_off_theirs(phrases):
    table = after_mending_2010(3)
    table.do(*phrases)
    assert [2010 in years for years in open_regrets(table)] == [True, False, True]


def test_the_links_come_after_what_is_in_both_events_and_the_recap_tells_the_trip():
    table = with_regrets()
    asked = change(table, 2004)
    assert "In two thousand four: Details 2. In twenty ten: Details 3. How many" in asked
    finish_trip(table)
    assert "Lately, Ana travelled to two thousand four." in table.do("recap")

"""A table that keeps its answers."""

import numpy as np
import pytest

from facilitator.core.sound import RATE, to_pcm
from facilitator.host.inputs import Reached, Recorded
from facilitator.store.sound import seconds
from tests.support.evening import NEWEST, Evening, journal_of, newest_save

RESUME = ("resume the game", "everyone is ready")
TO_THE_CARDS = (
    "begin",
    "next",
    "next",
    "A rock.",
    "roll",
    "keep it",
    "the place is established",
    "Gull Rock",
)


def sound(length):
    return to_pcm(np.sin(np.arange(round(length * RATE)) / 9) / 4)


def kept_seconds():
    with newest_save(to_read=True) as saved:
        parts = (part for answer in saved.table.play.kept_answers for part in saved.parts(answer.story))
        return [round(seconds(part.sound)) for part in parts]


def at_the_cards(**more):
    table = Evening(spaced_tens="on", **more)
    table.type(*TO_THE_CARDS)
    return table


@pytest.fixture
def table():
    with at_the_cards(keep_answers="on") as evening:
        yield evening


@pytest.fixture
def aloud():
    with at_the_cards(keep_answers="on", spoken=True) as evening:
        yield evening


def test_nothing_is_kept_unless_the_table_asks_and_the_box_offers():
    with at_the_cards() as table:
        assert "keep our answers" in table.opening
        assert "keep our answers" in table.type("The gulls own it, and always have.")
        assert table.ready["expects"] == "move" and not table.response.stepped
        assert "keep every answer" in table.type("keep our answers")
        table.type(
            "The seals came later.",
            "facilitator, stop keeping our answers",
            "next",
            "Then came the wreckers.",
        )
        assert not table.now.paused
    journal = journal_of(None, "md")
    assert "seals" in journal and "gulls own" not in journal and "wreckers" not in journal


def test_a_typed_turn_is_an_answer_and_one_command(table):
    options = table.ready["options"]
    assert table.ready["expects"] == "story" and "next" in options
    assert table.type("The gulls own it.").startswith("Kept.")
    assert (table.ready["expects"], table.ready["options"]) == ("move", options)
    table.type("They always have.", "Thanks!", "Okay, next please")
    assert [event["name"] for event in table.response.events] == ["card_drawn"]
    assert "Ana, on the sky: The seals" in table.type("The seals came later.", "next", "recap")
    assert table.type("play back Ben's last answer") == "They always have."
    table.type("record answer one again", "The terns own it.", "erase answer two", "yes")
    journal = journal_of(None, "md")
    assert "terns" in journal and "gulls own" not in journal and "always have" not in journal


def test_the_box_says_that_it_is_recording_at_each_resume(aloud):
    assert "I'm recording" in aloud.opening and "I'm recording" in aloud.type("safe word", *RESUME)
    aloud.close()
    with Evening(NEWEST, spoken=True) as next_week:
        assert "I'm recording" in next_week.opening


@pytest.mark.parametrize("command", ["next", "done", "see an omen", "take a break", "end the game"])
def test_a_spoken_answer_is_kept_by_whatever_goes_on_from_it(aloud, command):
    before = aloud.ready
    aloud.take(Recorded(sound(2)))
    aloud.type("whose turn is it")
    aloud.take(Recorded(sound(3)))
    aloud.type(command)
    assert kept_seconds() == [5] and aloud.ready != before


@pytest.mark.parametrize(
    "between", [("safe word", *RESUME), ("skip this",), ("stop keeping our answers",), ("record",), ("undo",)]
)
def test_a_pause_or_a_skip_drops_the_answer_in_progress(aloud, between):
    aloud.type("next")
    aloud.take(Recorded(sound(2)))
    aloud.type(*between, "next")
    assert kept_seconds() == []


def test_a_skip_takes_what_was_typed_for_that_question_too(table, home):
    table.type("Tenochtitlan.", "next", "Quetzalcoatl.", "skip this")
    disk = (home / "saves" / "ground-itself-1.sqlite").read_bytes()
    assert b"Tenochtitlan" in disk and b"Quetzalcoatl" not in disk


def test_undo_takes_back_a_hasty_next_and_leaves_the_scene(aloud):
    before = aloud.ready["state"]
    aloud.take(Recorded(sound(4)))
    aloud.type("next", "undo")
    assert aloud.ready["state"] == before and kept_seconds() == [4]


def test_a_scene_runs_past_two_minutes(aloud):
    for _ in range(5):
        aloud.take(Recorded(sound(30)))
    assert aloud.now.recording_room == 1050
    aloud.type("next")
    assert kept_seconds() == [150]


def test_the_reading_can_be_interrupted_skipped_through_and_carried_on(table):
    def hears(words):
        table.take(Reached(next(said.line.cue for said in table.response.said if words in said.text)))

    table.type("First light.", "next", "Second wind.", "next", "Third time.", "next")
    before = table.ready
    said = table.type("read us our story")
    assert said.index("A rock.") < said.index("First light.") < said.index("Third time.")
    hears("First light.")
    said = table.type("next")
    assert "First light." not in said and "Second wind." in said
    hears("Second wind.")
    table.type("whose turn is it")
    assert table.type("carry on with our story").startswith("Ana: Second wind.") and table.ready == before
    hears("the story so far")
    table.type("next")
    assert table.response.stepped
    assert "First light." not in table.type("safe word", "read us our story")

"""Dropped speech stays dropped, and what a mend replaces can be had back."""

import random

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from facilitator.host.inputs import Pause, Recorded
from tests.support.evening import Evening, newest_save

SECOND = 32_000  # bytes
RESUME = ("resume the game", "everyone is ready")
INTERRUPTIONS = (
    *("done", "done", "take a note", "take a note", "skip this", "undo", "erase that", "yes", "no", "record"),
    *("take a break", "carry on", "where are we", "mumble", "add to that", "record it again", "end the game"),
    *(
        "record topics to avoid",
        "add a player",
        "keep what I had",
        "player two is away",
        "player two is back",
    ),
)


def sentences_on_disk(saved):
    """Each sentence is a sound of two bytes: its number."""
    sounds = [part.sound or b"" for story in saved.save.stories() for part in saved.parts(story)]
    return {int.from_bytes(sound[at : at + 2]) for sound in sounds for at in range(0, len(sound), 2)}


def on_disk(home):
    return b"".join(path.read_bytes() for path in home.rglob("*") if path.is_file())


@settings(max_examples=15, phases=[Phase.generate])
@given(seed=st.integers(0, 10**6), game=st.sampled_from(["ground-itself", "timelines", "palimpsest"]))
def test_no_sound_is_kept_that_the_player_did_not_finish_and_keep(seed, game):
    """The model knows only what a player does: what was asked, what they said, and what they did next."""
    rng, kept = random.Random(seed), set()
    said, cut_off, retractable = {}, set(), set()  # `said` is by the question that it answers
    with Evening(game, ("Ana", "Ben", "Cy"), seed, spoken=True) as table, newest_save(to_read=True) as saved:
        for number in range(1, 90):
            chance = rng.random()
            if not table.now.on_break:
                question = table.now.attention.prompt
            if table.now.attention.story and chance < 0.7:
                table.take(Recorded(number.to_bytes(2)))
                said.setdefault(question, set()).add(number)
            line = rng.choice(INTERRUPTIONS if rng.random() < 0.7 else table.ready["options"] or ["done"])
            line = "safe word" if rng.random() < 0.07 else line
            table.type(f"facilitator, {line}")
            before, kept = kept, sentences_on_disk(saved)
            if line == "done" and table.response.kept:
                assert number in kept or chance >= 0.7
                assert kept - before <= said.pop(question)
            elif line == "keep what I had":
                assert kept - before <= cut_off | retractable | said.get(question, set())
            elif line == "undo":
                assert kept - before <= retractable
            else:
                assert kept <= before
            if line == "safe word":
                cut_off, said = cut_off.union(*said.values()), {}
            elif line in ("skip this", "undo", "erase that", "record it again"):
                cut_off |= said.pop(question, set())
            elif line == "record":
                said.pop(question, None)
            retractable |= before - kept
            if {"name": "erased"} in table.response.events:
                said, cut_off, retractable = {}, set(), set()


@pytest.mark.parametrize(
    "between",
    [
        ("take a break", "skip this", "take a note"),
        ("take a break", "undo", "take a note"),
        ("add a player", "skip this", "skip this", "take a note"),
        ("erase that", "yes"),
        ("erase that", "no"),
        ("record it again", "skip this"),
        ("end the game", "yes", "undo", "no"),
        ("record topics to avoid", "safe word", "skip this", *RESUME),
        ("safe word", *RESUME),
        ("record",),
    ],
)
def test_a_note_holds_only_what_was_said_after_a_second_thought(between):
    with Evening(spoken=True) as table:
        table.type("take a note", "An earlier note.", "take a note")
        table.take(Recorded(b"private "))
        table.type(*between)
        table.record(b"public")
        assert table.host.sound(table.response.kept or 2, 0) == b"public"


def test_a_question_or_a_break_loses_nothing_and_the_box_says_so():
    with Evening(spoken=True) as table:
        table.type("take a note")
        table.take(Recorded(b"first "))
        assert "from where you were" in table.type("whose turn is it", "take a break", "carry on")
        table.record(b"second")
        assert table.host.sound(1, 0) == b"first second"


def test_interruptions_do_not_get_round_the_two_minute_limit():
    with Evening(spoken=True) as table:
        table.type("take a note")
        for room in (70, 20, 0):
            table.take(Recorded(bytes(50 * SECOND)))
            table.type("record topics to avoid", "skip this")
            assert table.now.recording_room == room
        table.type("done")
        assert len(table.host.sound(1, 0)) == 120 * SECOND


def test_what_a_pause_cut_off_is_kept_only_for_its_own_question():
    with Evening(spoken=True) as table:
        table.type("take a note", "One.", "take a note")
        table.take(Recorded(b"private "))
        table.take(Pause())
        assert "nothing waiting" in table.type(*RESUME, "add to that", "keep what I had")
        table.type("skip this", "keep what I had")
        assert table.host.sound(2, 0) == b"private "


@pytest.mark.parametrize("back", ["keep what I had", "undo"])
@pytest.mark.parametrize("mend", ["record it again", "add to that"])
def test_a_mend_can_be_taken_back_until_the_next_step(mend, back, home):
    with Evening() as table:
        table.type("begin", "next", "next", "A rock.")
        before = table.ready
        assert "the summary" in table.type(mend)
        assert "keep what I had" in table.type("Quetzalcoatl.")
        assert table.type(mend, "Xochimilco.", back, back) == "I've put the summary back as it was."
        assert table.ready == before and not table.response.events
        assert table.type("play it back") == "A rock." and b"Quetzal" not in on_disk(home)
        assert "nothing waiting" in table.type(mend, "A reef.", "roll", "keep what I had")


def test_the_box_warns_before_it_replaces_and_an_erase_takes_the_old_version_too():
    with Evening() as table:
        assert "This replaces note one" in table.type("take a note", "One.", "record it again")
        assert "nothing waiting" in table.type("Two.", "erase that", "yes", "keep what I had")

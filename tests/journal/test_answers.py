"""Kept answers in the journal, and what an erase or a skip leaves."""

import base64
import html
import io
import random
import re

import numpy as np
import pytest
import soundfile

from facilitator.core.intents import Intent
from facilitator.core.lines import Story, line
from facilitator.core.sound import RATE, to_pcm
from facilitator.core.views import Passage
from facilitator.games import all_games
from facilitator.host.inputs import Meant, Recorded
from facilitator.journal.paragraphs import paragraphs_of
from facilitator.journal.spans import Span
from facilitator.store import shelf
from facilitator.store.sound import pack
from facilitator.table.blanks import without_blanks
from tests.store.shelved import spoil
from tests.support.evening import Evening, journal_of

NAMES = ("Ana", "Ben", "Cy")
FIRST = "Where is our story set?"
HUM = to_pcm(0.2 * np.sin(np.arange(2 * RATE) / 9))


def blocks():
    return journal_of(None, "md").split("\n\n")[2:-3]


def labels():
    return list(map(html.unescape, re.findall(r'aria-label="(.*?)"', journal_of(None, "html"))))


def test_answers_and_notes_stand_under_their_question_and_take_it_with_them():
    with Evening(keep_answers="on") as table:
        table.type(
            "begin", "On a salt marsh.", "Near the old ferry.", "next", "take a note", "Herons.", "next"
        )
        second = ["**What else is true of this place?**", "> **Note:** Herons."]
        assert blocks() == [f"**{FIRST}**", "> **Ana:** On a salt marsh.", "> Near the old ferry.", *second]
        table.type("erase answer one", "yes")
        assert blocks() == [f"**{FIRST}**", "> **Ana:** Near the old ferry.", *second]
        table.type("erase answer two", "yes")
        assert blocks() == second
        table.type("erase note one", "yes")
        assert blocks() == []


def test_closing_answers_come_after_the_final_timeline():
    with Evening("palimpsest", NAMES, keep_answers="on") as table:
        table.type("begin", "next", "next", "next", "end the game", "yes")
        while not table.now.over:
            if "How far did you get?" in table.type("next"):
                table.type("Not far at all.")
    chapter, *talk = blocks()[-7:]
    assert chapter == "## What each came for"
    assert all(question.endswith("?**") for question in talk[::2])
    assert sorted(talk[1::2]) == [f"> **{name}:** Not far at all." for name in NAMES]


@pytest.mark.parametrize("game", all_games())
def test_no_skip_or_erase_leaves_a_blank_a_bare_question_or_an_empty_chapter(game):
    chance = random.Random(1)
    with Evening(game, NAMES, keep_answers="on") as table:
        for number in range(70):
            if table.ready["expects"] == "story" or (table.now.attention.story and number % 2):
                table.type(chance.choice([f"Tale {number}", f"Tale {number}", "skip this"]))
            elif not table.now.over:
                table.type(chance.choice(table.ready["options"]))
        kept = table.host.keepsakes()
        assert "Tale" in journal_of(None, "md")
        for share in (kept[::2], kept[1::2]):
            for keepsake in share:
                table.type(f"erase {keepsake.label}", "yes")
            journal = "\n".join([*blocks(), "## End"])
            assert not re.search(r"(?m)blank|\(\)|: ?\.?$|^\*\*.*\n(?!>)|^## .*\n## ", journal)
        assert "Tale" not in journal


@pytest.mark.parametrize(
    ("kind", "parts", "left"),
    [
        ("prose", ["It passed. 2005: ", Story(1), "."], "It passed."),
        ("prose", ["A fact: ", Story(1), ". So it stood."], "So it stood."),
        (
            "section",
            ["Card 7: Green calls the jogger (", Story(1), "), subtly"],
            "Card 7: Green calls the jogger, subtly",
        ),
        ("prose", ["Green calls ", Story(1), "."], "Green calls someone."),
        ("chapter", ["The place: ", Story(1)], "The place."),
        ("story", ["Card 2. ", Story(1)], None),
    ],
)
def test_a_sentence_closes_up_around_a_blank(kind, parts, left):
    found = without_blanks([Passage(kind, line(*parts))], lambda story: True)
    assert ["".join(passage.line.parts) for passage in found] == ([left] if left else [])


def test_recordings_are_labelled_by_what_they_are_and_a_packed_one_is_whole():
    with Evening(spoken=True, keep_answers="on") as table:
        table.type("begin")
        for _ in range(3):
            table.take(Recorded(HUM))
        table.take(Meant("next", Intent("next")))
        table.type("take a note")
        table.record(HUM[::-1])
    assert labels() == [f"Ana's answer to: {FIRST}", "Note one"]
    file = base64.b64decode(re.search(r'audio/mpeg;base64,(.*?)"', journal_of(None, "html"))[1])
    assert soundfile.info(io.BytesIO(file)).duration == pytest.approx(6, abs=0.1)

    path = shelf.saves_folder() / "ground-itself-1.sqlite"
    spoil(path, path.read_bytes().index(pack(HUM)[:12]) + 8)
    assert labels() == ["Note one"]
    assert "This recording is damaged: Ana" in journal_of(None, "html")


@pytest.mark.parametrize("sentence", ["The tide came in over the road. ", "the tide came in "])
def test_a_long_transcript_is_in_paragraphs_and_is_marked_once(sentence):
    text = (sentence * 150).strip()
    spans = [span for (span,) in paragraphs_of([Span(text, 1, recorded=True, rough=True)])]
    assert " ".join(span.text for span in spans) == text
    assert all(100 < len(span.text) < 900 and span.text.endswith(".") == ("." in text) for span in spans)
    assert [span for span in spans if span.rough] == spans[-1:]

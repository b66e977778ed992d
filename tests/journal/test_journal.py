import os
import re
from html.parser import HTMLParser

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from facilitator.cli.main import main
from facilitator.core.text import tidy
from facilitator.games import all_games
from facilitator.journal.account import Account, Entry
from facilitator.journal.markdown import as_markdown
from facilitator.journal.spans import Span
from tests.support.browser import (
    PHONE,
    ZOOMED,
    at_random,
    chromium,
    saved_game,
    scrolls_sideways,
    tab,
    violations,
)
from tests.support.evening import journal_of
from tests.support.program import Typist, run

MARKUP = '<img src=x onerror="alert(1)"> **bold** [link](x) `code` &amp; {{ 7*7 }} ~~x~~ Zoë à Kraków'
NAMES = ("<b>Ana</b>", "*Zoë*", "[Cy](x)")
MARKDOWN = MarkdownIt("commonmark").enable(["strikethrough", "table"])


class Reading(HTMLParser):
    """What a reader sees of some HTML, and the tags that it is made of."""

    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(re.sub(r"(?s)<style>.*?</style>", "", html))

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)

    def handle_data(self, text):
        self.text += text


def both_formats():
    return Reading(journal_of(None, "html")), Reading(MARKDOWN.render(journal_of(None, "md")))


@pytest.mark.parametrize("game", all_games())
def test_a_whole_game_keeps_its_story_as_text_and_credits_the_game(game):
    told = []
    saved_game(game, at_random(lambda number: told.append(f"Tale {number}: {MARKUP}") or told[-1]), NAMES)
    for reading in both_formats():
        assert [tale for tale in told if tale not in reading.text] == []
        assert all(name in reading.text for name in NAMES)
        assert not {"img", "b", "a", "code", "script"} & set(reading.tags)
        assert f"{all_games()[game].title}, {all_games()[game].credit}." in reading.text
        assert "The end." in reading.text


@given(
    kind=st.sampled_from(["chapter", "prose", "story", "note", "question", "aside", "crossed_out"]),
    pieces=st.lists(st.sampled_from([*"\\`*_{}[]()#+-.!<>&|~=:1é ", "&lt;", "1. ", "---", "a"]), min_size=1),
)
def test_markdown_shows_any_words_as_they_were_typed(kind, pieces):
    def read(words):
        account = Account("Game", "", [], [Entry(kind, [Span(words, story=1)])], "The end.", "By someone.")
        return Reading(MARKDOWN.render(as_markdown(account)))

    typed = tidy("".join(pieces)) or "a"
    assert read(typed).text == read("WORDS").text.replace("WORDS", typed)
    assert read(typed).tags == read("WORDS").tags


def test_what_was_undone_erased_or_replaced_is_absent_and_so_is_the_pause():
    inputs = [
        *("take a note", "The well is dry.", "take a note", "Undone words.", "undo", "undo"),
        *("take a note", "Replaced words.", "record it again", "The bell is cracked."),
        *("take a note", "Erased words.", "record topics to avoid", "Spiders."),
        *("pause the game", "erase note three", "yes", "resume the game", "everyone is ready"),
    ]
    saved_game("ground-itself", inputs)
    for reading in both_formats():
        assert "The well is dry." in reading.text
        assert "The bell is cracked." in reading.text
        assert reading.text.count("Note:") == 2
        assert not re.search(r"(?i)undone|replaced|erased|spiders|pause|blank", reading.text)
        assert "To be continued." in reading.text


def test_the_html_journal_plays_its_recordings_by_itself_and_is_accessible(tmp_path):
    spoken = ("There is an old lighthouse on a cold rock.", "an old light house")
    inputs = at_random(lambda number: spoken if number <= 5 or number % 3 == 0 else "x" * 90 + MARKUP)
    saved_game("timelines", inputs, players=())
    assert main(["export", "--output", str(tmp_path / "story.html")]) == 0
    assert "an old light house (rough transcript)" in journal_of(None, "md")

    with chromium() as browser, tab(browser, (tmp_path / "story.html").as_uri(), PHONE, offline=True) as page:
        play = """async (audio) => {
            await audio.play();
            await new Promise((resolve) => audio.addEventListener("timeupdate", resolve));
            const file = Uint8Array.from(atob(audio.src.split(",")[1]), (c) => c.charCodeAt(0));
            const sound = await new OfflineAudioContext(1, 1, 16000).decodeAudioData(file.buffer);
            return [sound.duration, sound.getChannelData(0).reduce((a, b) => Math.max(a, Math.abs(b)))];
        }"""
        seconds, peak = page.locator("audio").first.evaluate(play)
        assert 1.5 < seconds < 5 and 0.5 < peak < 1
        assert page.get_by_label("Player two's name").count() == 1
        links = page.eval_on_selector_all("a", "all => all.map((a) => a.hash)")
        assert links and all(page.locator(f"audio{link}").count() == 1 for link in links)
        for scheme, viewport in (("light", PHONE), ("dark", ZOOMED)):
            page.emulate_media(color_scheme=scheme)
            page.set_viewport_size(viewport)
            assert violations(page) == []
            assert not scrolls_sideways(page)


def test_it_exports_utf8_while_the_game_is_being_played():
    with Typist("play", "ground-itself", "--players", "Ana,Zoë") as table:
        table.type("take a note", "Żółw 龜")
        done = run("export", encoding="utf-8", env=os.environ | {"PYTHONIOENCODING": "ascii"})
        assert done.returncode == 0 and "Żółw 龜" in done.stdout and "Ana and Zoë" in done.stdout
        table.type("begin")


def test_a_game_with_no_players_yet_has_a_journal():
    saved_game("palimpsest", [], players=())
    assert all("yet to begin" in reading.text for reading in both_formats())


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["nonesuch"], "no save called"),
        (["--format", "pdf"], "invalid choice"),
        (["--output", "{home}/nowhere/story.md"], "No such file"),
        (["--output", "{home}"], "Is a directory"),
        (["--output", "{home}/saves/ground-itself-1.sqlite"], "for a saved game"),
    ],
)
def test_a_mistake_is_named_and_the_save_is_unharmed(arguments, cause, home, capsys):
    saved_game("ground-itself", ["take a note", "Still here."])
    assert main(["export", *(argument.format(home=home) for argument in arguments)]) == 2
    assert cause in capsys.readouterr().err
    assert "Still here." in journal_of(None, "md")

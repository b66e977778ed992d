"""Links that last, steps that ask first, and words that go only where they were meant to."""

import json
from concurrent.futures import ThreadPoolExecutor

from playwright.sync_api import expect

from facilitator.store.page_link import PageLink, load_link
from tests.support.browser import Served, saved_game
from tests.support.evening import newest_save

SUMMED_UP = ["begin", "next", "next", "next", "A salt marsh."]
A_NOTE = ["take a note", "The well is dry."]


def test_a_page_outlasts_a_restart_and_reaches_every_saved_game_from_the_lobby(join):
    saved_game("timelines", ["begin", "Forty two", "end the game", "yes"])
    saved_game("ground-itself", SUMMED_UP)
    with Served("resume") as first, join(first) as player:
        page = player.page
        player.open("Table and box")
        player.press("Goodbye")
        assert "Stop for now?" in player.text("#prompt") and first.process.poll() is None
        player.button("Yes").click()
        expect(page.locator("#trouble")).to_contain_text("The game is saved, and the box has stopped.")
        first.process.wait()
        page.clock.resume()

        with Served() as second:
            assert second.link == first.link
            expect(page.locator("#saves > li")).to_have_count(2)
            assert "did not answer" not in player.text("body")
            with page.expect_download() as download:
                page.get_by_role("link", name="Download as Markdown: Timelines").click()
            assert "Forty two" in download.value.path().read_text(encoding="utf-8")
            with ThreadPoolExecutor(2) as phones:
                both = list(phones.map(second.request, ["journal.md?save=ground-itself-1"] * 2))
            assert [(status, b"salt marsh" in body) for status, _, body in both] == [(200, True)] * 2
            page.route("**/journal.*", lambda route: route.fulfill(status=429, body="Wait a moment."))
            page.get_by_role("link", name="Download as Markdown: Timelines").click()
            expect(page.locator("#saves")).to_contain_text("Wait a moment.")

            player.button("Open: Timelines").click()
            expect(page.locator("#turn")).to_have_text("The end")
            player.button("New game").click()
            player.button("Carry on: The Ground Itself").click()
            expect(page.locator("#board")).to_contain_text("A salt marsh.")


def test_closing_asks_first_drops_the_story_and_retires_the_link_for_every_game(join):
    saved_game("ground-itself", SUMMED_UP)
    with newest_save() as saved:  # as a release kept it
        saved.keep_fact("page", {"secret": "kept-with-the-game", "open": False})
    with Served("resume") as served, join(served) as one, join(served) as other:
        assert served.path == "/kept-with-the-game/"
        one.open("Table and box")
        one.open("Use one safe word only")
        one.page.get_by_role("textbox", name="The safe word").fill("mango")
        one.press("Only halt on this")
        assert "only safe word?" in one.text("#prompt")
        one.press("Yes")
        assert "mango" in one.text("#news")

        served.type("switch games", "play timelines")
        expect(one.page.locator("h1")).to_have_text("Timelines")
        one.answered()
        one.ask("close the page")
        one.press("No", "Close the page")
        one.button("Yes").click()
        for player in (one, other):
            expect(player.page.locator("h1")).to_have_text("The page is closed")
            assert "marsh" not in player.page.content() and "did not answer" not in player.page.content()
        assert one.violations() == []
    with Served("resume", "ground-itself-1") as earlier:
        assert earlier.request(served.path + "view")[0] == 403


def test_a_link_that_cannot_be_read_is_retired_and_one_in_format_1_opens(home):
    home.mkdir()
    kept = {"format": 1, "secret": "a-b_c", "port": 8765, "network": True, "open": True}
    for text, link in ((json.dumps(kept), PageLink("a-b_c", 8765, True, True)), ("", PageLink())):
        (home / "page.json").write_text(text)
        assert load_link() == link


def test_a_correction_outlasts_an_undo_and_a_pause_and_meets_another(join):
    saved_game("ground-itself", [*A_NOTE, *SUMMED_UP])
    with Served("resume") as served, join(served) as one, join(served) as other:
        draft = one.page.locator("#correction")
        for player, words in ((one, "The well is full."), (other, "The well is deep.")):
            player.open("Story and recordings")
            player.button("Correct: note 1").click()
            player.page.get_by_label("The words of note 1").fill(words)
        served.type("undo")
        one.answered()
        expect(draft).to_have_value("The well is full.")
        served.type("safe word")
        one.answered()
        one.open("Story and recordings")
        expect(draft).to_be_hidden()
        served.type("resume the game", "everyone is ready")
        expect(draft).to_be_visible()
        expect(draft).to_have_value("The well is full.")

        other.button("Save the correction").click()
        expect(one.page.locator("#correcting")).to_contain_text("It now reads: “The well is deep.”")
        with one.page.expect_response("**/correct") as answer:
            draft.press("Enter")
        assert answer.value.status == 409
        one.button("Replace theirs with mine").click()
        expect(other.page.locator("#keepsakes")).to_contain_text("The well is full.")


def test_story_goes_only_to_the_question_that_it_was_typed_for(join):
    saved_game("ground-itself", [*SUMMED_UP, "keep our answers", "take a note"])
    with Served("resume") as served, join(served) as player:
        box = player.page.get_by_label("Your words")
        box.fill("The well")
        served.type("record the summary again")
        player.answered()
        box.press_sequentially(" is dry.")
        box.press("Enter")
        expect(player.page.locator("#notice")).to_contain_text("were not kept")
        assert "The question has changed" in player.text("#telling") and player.violations() == []
        player.button("Keep it until that comes back").click()
        expect(box).to_have_value("")
        served.type("skip this")
        player.answered()
        player.press("Keep this")

        served.type("roll the die", "keep it", "any card")
        expect(player.button("Next")).to_be_visible()
        player.answered()
        box.fill("An answer that was never sent.")
        player.button("Next").click()
        expect(player.page.locator("#turn")).to_have_text("Ben: your turn")
        kept = {each["label"]: each["versions"][-1][0]["text"] for each in served.view()["keepsakes"]}
    assert kept == {
        "the summary": "A salt marsh.",
        "note 1": "The well is dry.",
        "answer 1": "An answer that was never sent.",
    }

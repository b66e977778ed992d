"""Moments at the page, in a real browser."""

import re

from playwright.sync_api import expect

from tests.support.browser import (
    SMALL_PHONE,
    Served,
    out_of_sight,
    saved_game,
    scrolls_sideways,
    tab,
    until,
    violations,
)

GROUND = ("play", "ground-itself", "--players", "Ana,Ben", "--seed", 1)
TO_THE_CARDS = ("begin", "next", "next", "A salt marsh.", "roll the die", "keep it")
# The root's attributes are given by name, since the browser lists them in either order.
WHOLE_PAGE = """[
    Object.fromEntries([...document.documentElement.attributes].map((each) => [each.name, each.value])),
    document.documentElement.innerHTML,
]"""


def heard(served):
    return [message["text"] for message in served.messages if message["type"] == "heard"]


def test_a_doubled_tap_acts_once_and_so_does_a_tap_just_after_somebody_else(join):
    with Served(*GROUND) as served, join(served) as player:
        player.press("Take a note")
        player.tell("The well is dry.")
        undo = player.button("Undo")
        undo.dblclick()
        player.page.wait_for_selector("body[data-settling]")
        undo.press("Enter")  # a slower second tap, after the answer has come
        player.answered()

        served.type("Typed at the box.")
        player.page.wait_for_selector("body[data-settling]")
        undo.press("Enter")
        player.answered()
        player.press("Begin")
        until(lambda: "facilitator, Begin" in heard(served))
        assert heard(served)[2:] == ["facilitator, Undo", "Typed at the box.", "facilitator, Begin"]


def test_pause_looks_the_same_on_every_page_hides_the_story_and_erasing_leaves_nothing(join, home):
    with Served(*GROUND) as served:
        served.type(*TO_THE_CARDS, "take a note", "Spiders in the loft.", "play it back")
        with join(served) as one, join(served) as other:
            assert "Spiders" in other.text("#now")
            one.button("Pause").click()
            one.answered()
            other.answered()
            for each in (one, other):
                expect(each.page.locator("#status")).to_have_text("Paused")
            assert one.page.evaluate(WHOLE_PAGE) == other.page.evaluate(WHOLE_PAGE)
            assert other.text("#turn") == "Paused"
            assert other.page.locator("#announcer[aria-live=polite]").text_content() == "Paused."
            assert not re.search("Spiders|marsh|Heard", other.text("body"))
            assert other.violations() == []

            one.open("Story and recordings")
            one.press("Erase: note 1", "Yes", "Resume the game", "Everyone is ready")
            expect(other.page.locator("#board")).to_contain_text("A salt marsh.")
            expect(other.page.locator("#board")).to_be_visible()
            assert "Spiders" not in one.page.content() + other.page.content() + str(served.view())
            assert other.page.evaluate("localStorage.length + sessionStorage.length") == 0
    assert not any(b"Spiders" in file.read_bytes() for file in home.rglob("*") if file.is_file())


def test_a_recording_is_played_corrected_and_downloaded(join):
    saved_game("ground-itself", ["take a note", ("The ferry stops at Low Harrow.", "the fairy stops")])
    with Served("resume") as served, join(served) as player:
        page = player.page
        player.open("Story and recordings")
        assert "the fairy stops (rough transcript)" in player.text("#keepsakes")
        play = page.locator("#keepsakes [data-play]")
        with page.expect_response("**/recording/1/0") as sound:
            play.click()
        assert sound.value.headers["cache-control"] == "no-store"
        expect(play).to_have_attribute("aria-pressed", "true")
        expect(play).to_have_attribute("aria-pressed", "false")  # it has played to its end
        assert player.text("#notice") == ""

        player.button("Correct: note 1").click()
        assert player.violations() == []
        page.get_by_label("The words of note 1").fill("The ferry stops at <i>Low Hårrow</i>.")
        page.keyboard.press("Enter")
        expect(page.locator("#keepsakes")).to_contain_text("The ferry stops at <i>Low Hårrow</i>.")
        expect(player.button("Correct: note 1")).to_be_focused()
        assert "fairy" not in page.content() and "rough" not in player.text("#keepsakes")

        with page.expect_download() as download:
            page.get_by_role("link", name="Download, with recordings").click()
        journal = download.value.path().read_text(encoding="utf-8")
        assert "&lt;i&gt;Low Hårrow" in journal and "<audio" in journal


def test_it_catches_up_after_the_box_restarts_and_keeps_what_was_being_typed(join):
    with Served(*GROUND) as first:
        first.type("take a note")
        with join(first) as player:
            page = player.page
            page.clock.resume()
            page.get_by_label("Your words").fill("Half a thou")
            first.process.stdin.close()
            first.process.wait()
            expect(page.locator("#trouble")).to_contain_text("the box has stopped")
            player.button("Pause").click()
            expect(page.locator("#notice")).to_contain_text("has not said Paused")

            with Served("resume", flags=("--web-port", first.port)) as second:
                second.type("Somebody else's note.", "take a note")
                expect(page.locator("#keepsakes")).to_contain_text("Somebody else's note.")
                expect(page.locator("#trouble")).to_be_empty()
                expect(page.get_by_label("Your words")).to_have_value("Half a thou")


def test_the_short_code_opens_the_page_and_the_largest_print_still_fits_a_phone(browser):
    with Served(*GROUND) as served:
        code = re.search(r"code is (\d{3} \d{3})", served.type("what's the page's address"))[1]
        with tab(browser, f"http://127.0.0.1:{served.port}/a-retired-link/", SMALL_PHONE) as page:
            page.get_by_label("Code").fill("12")
            page.keyboard.press("Enter")
            expect(page.get_by_role("alert")).to_have_text("That is not the code.")
            assert violations(page) == []
            page.get_by_label("Code").fill(code)
            page.keyboard.press("Enter")
            expect(page.locator("h1")).to_have_text("The Ground Itself")

            page.get_by_text("This page").click()
            for _ in range(5):
                page.get_by_role("button", name="Larger print").click()
            page.get_by_role("button", name="Dark theme").click()
            page.reload()
            expect(page.locator("#prompt p").first).to_have_css("font-size", "42px")
            expect(page.locator("#pause")).to_have_css("font-size", "58px")
            page.eval_on_selector_all("details", "all => all.forEach((drawer) => (drawer.open = true))")
            assert [fault for fault in out_of_sight(page) if not fault.startswith("question")] == []

            page.goto(f"http://127.0.0.1:{served.port}/")
            expect(page.locator("label")).to_have_css("font-size", "40px")
            expect(page.locator("html")).to_have_attribute("data-theme", "dark")
            assert not scrolls_sideways(page) and violations(page) == []

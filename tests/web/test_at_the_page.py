"""Moments at the page, in a real browser."""

import re

from playwright.sync_api import expect

from tests.support.browser import PHONE, Served, saved_game, scrolls_sideways, tab, until, violations

GROUND = ("play", "ground-itself", "--players", "Ana,Ben", "--seed", 1)
TO_THE_CARDS = ("begin", "next", "next", "A salt marsh.", "roll the die", "keep it")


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
        until(lambda: "facilitator, begin" in heard(served))
        assert heard(served)[2:] == ["facilitator, undo", "Typed at the box.", "facilitator, begin"]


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
            assert one.page.content() == other.page.content()
            assert other.text("#turn") == "Paused"
            assert other.page.locator("#announcer[aria-live=polite]").text_content() == "Paused."
            assert not re.search("Spiders|marsh|Heard", other.text("body"))
            assert other.violations() == []

            one.open("Story and recordings")
            one.press("Erase : note one", "Yes", "Resume the game", "Everyone is ready")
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

        player.button("Correct : note one").click()
        assert player.violations() == []
        page.get_by_label("The words of note one").fill("The ferry stops at <i>Low Hårrow</i>.")
        page.keyboard.press("Enter")
        expect(page.locator("#keepsakes")).to_contain_text("The ferry stops at <i>Low Hårrow</i>.")
        expect(player.button("Correct : note one")).to_be_focused()
        assert "fairy" not in page.content() and "rough" not in player.text("#keepsakes")

        with page.expect_download() as download:
            page.get_by_role("link", name="Download, with recordings").click()
        journal = download.value.path().read_text(encoding="utf-8")
        assert "&lt;i&gt;Low Hårrow" in journal and "<audio" in journal


def test_blanks_reach_a_move_that_is_not_among_the_examples(join):
    with Served(*GROUND, "--cards", "table") as served:
        served.type(*TO_THE_CARDS, "the place is established", "Low Harrow")
        with join(served) as player:
            assert "I drew the nine of spades" not in served.ready["options"]
            player.open("Something else")
            player.page.get_by_label("Rank, in").select_option("nine")
            player.page.get_by_label("Suit, in").select_option("spades")
            player.press("Go: I drew rank of suit")
    drawn = [message for message in served.messages if message.get("name") == "card_drawn"]
    assert [(card["rank"], card["suit"]) for card in drawn] == [(9, "spades")]


def test_a_year_is_typed_where_it_is_asked_for(join):
    saved_game("timelines", ["begin", *["skip this"] * 5, "The letter is never posted."])
    with Served("resume") as served, join(served) as player:
        player.page.get_by_role("textbox", name="Year", exact=True).fill("1987")
        player.page.keyboard.press("Enter")
        player.answered()
        assert "Nineteen eighty seven" in player.text("#now")


def test_it_catches_up_after_the_box_restarts_and_keeps_what_was_being_typed(join):
    with Served(*GROUND) as first:
        first.type("take a note")
        with join(first) as player:
            page = player.page
            page.clock.resume()
            page.get_by_label("Your words").fill("Half a thou")
            first.process.stdin.close()
            first.process.wait()
            expect(page.locator("#trouble")).to_contain_text("Pause may not work from here")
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
        with tab(browser, f"http://127.0.0.1:{served.port}/a-retired-link/", PHONE) as page:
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
            page.reload()
            expect(page.locator("#prompt p").first).to_have_css("font-size", "50px")
            page.eval_on_selector_all("details", "all => all.forEach((drawer) => (drawer.open = true))")
            assert not scrolls_sideways(page)

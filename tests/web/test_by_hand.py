"""Each kind of control, in a real browser."""

import re

from playwright.sync_api import expect

from tests.support.browser import PHONE, Served, saved_game

REGRETS = [step for year in (1999, 2004, 2010) for step in (f"A regret of {year}.", str(year), "correct")]
TO_A_TRIP = ["begin", *["skip this"] * 5, *REGRETS, *["skip this"] * 3, "Ana goes first"]


def events(served, name):
    return [message for message in served.messages if message.get("name") == name]


def test_the_tables_own_card_is_picked_by_rank_and_suit(join):
    saved_game("ground-itself", ["use our own cards", "use tarot names", *["skip this"] * 7])
    with Served("resume") as served:
        served.type("the place is established", "Low Harrow")
        with join(served) as player:
            player.page.locator("#moves input").first.press("Enter")
            expect(player.page.locator("#moves")).to_contain_text("Rank: choose one.")
            player.choose("9", "Pentacles")
            assert player.violations() == []
            player.press("That's the card")
            assert "First 9" in player.text("#prompt") and not re.search(
                "(?i)type|say", player.text("#hints")
            )
    assert [(card["rank"], card["suit"]) for card in events(served, "card_drawn")] == [(9, "diamonds")]


def test_a_year_an_event_its_links_and_the_tables_own_dice(join):
    saved_game("timelines", ["use our own dice", *TO_A_TRIP])
    with Served("resume") as served, join(served, PHONE) as player:
        page, year = player.page, player.page.get_by_role("textbox", name="Year", exact=True)
        year.fill("87")
        year.press("Enter")
        expect(page.locator("#moves")).to_contain_text("from 1000 to 2199")
        year.fill("2020")
        player.press("That's my year")
        page.locator("#stage").get_by_text("A regret of 2004.").click()  # anywhere on the event
        player.answered()
        player.press("The scene is over")
        player.tell("It goes well.")
        page.get_by_role("button", name="More").click(click_count=2)
        player.choose("Strongly")
        player.press("Link them")
        for button, times in (("More: Sixes", 2), ("More: Ones", 4)):  # there are five dice in all
            for _ in range(times):
                player.button(button).click(force=True)
        assert player.violations() == []
        player.press("That's the roll")
        assert player.text("#turn") == "Cy: your answer" and page.locator("#rolls .die").count() == 5
        player.tell("It goes badly.")
        player.open("Cross off a Regret")
        page.locator("#board").get_by_role("button", name="Ana crosses off 1999").click()
        player.answered()
        assert "Jamie 1" in player.text("#news") and "1999" in player.text("#news")
    (ripple,) = events(served, "ripple")
    assert [ripple[key] for key in ("shared", "sixes", "ones", "outcome")] == [2, 2, 3, "worse"]


def test_the_stack_is_touched_to_place_edit_and_flip(join):
    turn = ["arrive after card one, subtly", "I blink in.", "roll", "pass the turn", "pass the turn"]
    saved_game("palimpsest", ["skip this", *turn])
    with Served("resume") as served, join(served) as player:
        page = player.page
        page.locator("#board").get_by_role("button", name="use force").click()
        expect(page.locator("#board .explanation p")).to_contain_text("Disruption")
        player.open("Help")
        assert "ability" in player.text("#help-lines") and len(served.replies) == 1

        player.press("Use force")
        assert page.locator(".gap").count() == 5 and player.violations() == []  # none before Green arrives
        player.press("After card 2")
        player.choose("Cortez", "Samuelson")
        page.locator("#moves").get_by_role("button", name="Use force").click()
        player.answered()
        player.press("Obviously")
        player.tell("Two shots.")
        assert "Samuelson walks" not in player.text("#now") and "Cortez is dead" in player.text(".stack")

        player.press("Overrule")
        assert player.button("Edit card 1").count() == 1
        player.press("Withdraw the overrule")
        assert player.button("Edit card 1").count() == 0
        player.open("Edit with a player's consent")
        player.choose("Card 3", "Paladin")
        player.press("Ask them")
        assert player.text("#turn") == "Ben: your answer"
        player.press("My own version")
        player.tell("Nobody argues.")
        player.press("Flip card 5", "Roll the die")
        assert page.locator("#rolls .die").count() == 1 and player.violations() == []
    assert [each["cause"] for each in events(served, "disruption_added")] == ["death", "paradox"]
    assert events(served, "disruption_added")[0]["amount"] == 2

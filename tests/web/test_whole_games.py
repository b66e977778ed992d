"""Each game from its start to its end, with nothing but the page, at the largest print."""

import itertools
import random

import pytest

from facilitator.games import all_games
from tests.support.browser import (
    DESK,
    PHONE,
    SMALL_PHONE,
    ZOOMED,
    Served,
    out_of_sight,
    scrolls_sideways,
    until,
)

NAMES = ["<b>Ana</b>", "Zoë", "C" * 40]
STORY = "<img src=x onerror=alert(1)> &amp; **Kraków** neighbourhood " + "w" * 60
BY_KEYBOARD = "palimpsest"
LONGEST = {"timelines": 42, "palimpsest": 26, "ground-itself": 26}  # steps, before the table agrees to end
PICTURED = {
    "ground-itself": ("Tens drawn", "Fourth cycle", ".timeline .tile"),
    "timelines": ("Paradox dice", "\u2032", ".timeline s"),
    "palimpsest": ("Disruption", "Card 1", ".stack .tile"),
}

SMALL_TARGETS = """() => [...document.querySelectorAll("a, button, input, select, textarea, summary")]
    .filter((node) => node.checkVisibility())
    .filter((node) => Math.min(node.offsetWidth, node.offsetHeight) < 44)
    .map((node) => node.outerHTML)"""
WAY_TO_FOCUS = "(node) => node.compareDocumentPosition(document.activeElement)"  # 4 when it comes later
IN_SIGHT = """(node) => {
    const box = node.getBoundingClientRect();
    return node.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
}"""


def play(game, served, player, touch, write):
    """`touch` works one control, and `write` fills one field."""
    page, rng, names, told = player.page, random.Random(4), list(NAMES), False
    steps = itertools.count()
    while not (view := served.view())["over"]:
        step = next(steps)
        if step == LONGEST.get(game, 12):
            write(page.get_by_label("Ask or tell the box anything"), "end the game")
            player.answered()
            touch(player.button("Yes"))
        elif view["story"]:
            told |= view["begun"]
            write(page.get_by_label("Your words"), STORY if view["begun"] else names.pop(0))
        elif not view["begun"]:
            touch(player.button("3 players"))
        elif (year := page.locator("#moves .year")).count():
            write(year, str(1980 + step))
        elif (form := page.locator("#moves > form")).count():
            for need in form.locator("fieldset").all():
                touch(need.locator("input").first)
            touch(form.locator("> button"))
        else:
            touch(rng.choice(page.locator("#moves button, #stage button[data-key]").all()))
        player.answered()
        assert page.evaluate("document.activeElement !== document.body")
        assert out_of_sight(page) == [], view["heading"]
    return told


def assert_ended_and_accessible(game, served, player, told):
    page = player.page
    until(lambda: served.ready["state"]["over"])
    assert served.ready["state"]["players"] == NAMES
    assert player.text("#turn") == "The end"
    assert player.text("#players").split() == NAMES
    assert not told or STORY in player.text("#board")
    *words, selector = PICTURED.get(game, ["#board"])
    assert all(word in player.text("#board") for word in words) and page.locator(selector).count()
    assert page.locator("main img, main b").count() == 0

    page.eval_on_selector_all("details", "all => all.forEach((drawer) => (drawer.open = true))")
    assert player.violations() == []
    assert page.evaluate(SMALL_TARGETS) == []
    assert [fault for fault in out_of_sight(page) if fault.startswith("word")] == []
    for viewport in (PHONE, ZOOMED, DESK):
        page.set_viewport_size(viewport)
        page.evaluate("scrollTo(0, document.body.scrollHeight)")
        assert not scrolls_sideways(page)
        assert player.button("Pause").evaluate(IN_SIGHT)
    player.button("Dark theme").click()
    assert player.violations() == []


@pytest.mark.parametrize("game", [game for game in all_games() if game != BY_KEYBOARD])
def test_a_game_is_played_by_tapping(game, join):
    def write(field, words):
        field.fill(words)
        field.press("Enter")

    with Served("--seed", 3) as served, join(served, PHONE, largest=True, has_touch=True) as player:
        player.page.get_by_role("button", name=f"Play {all_games()[game].title}").tap()
        player.answered()
        told = play(game, served, player, lambda control: control.tap(), write)
        assert_ended_and_accessible(game, served, player, told)


def test_a_game_is_played_by_keyboard_alone_on_the_smallest_screen(join):
    with (
        Served("play", BY_KEYBOARD, "--seed", 3) as served,
        join(served, SMALL_PHONE, largest=True) as player,
    ):
        page = player.page

        def tab_to(target):
            if page.evaluate("document.activeElement === document.body"):
                page.keyboard.press("Tab")
                assert page.evaluate("document.activeElement.id") == "pause"
            while place := target.evaluate(WAY_TO_FOCUS):
                page.keyboard.press("Shift+Tab" if place & 4 else "Tab")

        def press(control):
            tab_to(control)
            page.keyboard.press("Space")

        def write(field, words):
            tab_to(field)
            page.keyboard.insert_text(words)
            page.keyboard.press("Enter")

        for name in ("Pause", "Resume the game", "Everyone is ready"):
            press(player.button(name))
            player.answered()
            assert served.view()["paused"] == (name != "Everyone is ready") and out_of_sight(page) == []
        assert_ended_and_accessible(
            BY_KEYBOARD, served, player, play(BY_KEYBOARD, served, player, press, write)
        )

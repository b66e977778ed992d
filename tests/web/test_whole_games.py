"""Each game from its start to its end, with nothing but the page."""

import random

import pytest

from facilitator.games import all_games
from tests.support.browser import DESK, PHONE, ZOOMED, Served, scrolls_sideways, until

NAMES = ["<b>Ana</b>", "Zoë", "C" * 40]
STORY = "<img src=x onerror=alert(1)> &amp; **Kraków** " + "w" * 60
BY_KEYBOARD = "palimpsest"
SHORT_GAME = {"ground-itself": 23}  # a seed
PICTURED = {
    "ground-itself": ("4 of 4", "Fourth cycle", ".timeline .tile"),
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


def steps(served):
    """A story to type or a button to press, until the game is over."""
    rng, names = random.Random(4), list(NAMES)
    while not (view := served.view())["over"]:
        if view["story"]:
            yield "story", STORY if view["begun"] else names.pop(0)
        elif view["title"] != "Facilitator" and not view["begun"]:
            yield "button", "Three players"
        else:
            yield "button", rng.choice(view["moves"])["label"]


def assert_ended_and_accessible(game, served, player):
    page = player.page
    until(lambda: served.ready["state"]["over"])
    assert served.ready["state"]["players"] == NAMES
    assert player.text("#turn") == "The end"
    assert player.text("#players").split() == NAMES
    assert STORY in player.text("#board")
    *words, selector = PICTURED.get(game, [".tile"])
    assert all(word in player.text("#board") for word in words) and page.locator(selector).count()
    assert page.locator("main img, main b").count() == 0

    page.eval_on_selector_all("details", "all => all.forEach((drawer) => (drawer.open = true))")
    assert player.violations() == []
    assert page.evaluate(SMALL_TARGETS) == []
    for viewport in (PHONE, ZOOMED, DESK):
        page.set_viewport_size(viewport)
        page.evaluate("scrollTo(0, document.body.scrollHeight)")
        assert not scrolls_sideways(page)
        assert player.button("Pause").evaluate(IN_SIGHT)
    player.button("Dark theme").click()
    assert player.violations() == []


@pytest.mark.parametrize("game", [game for game in all_games() if game != BY_KEYBOARD])
def test_a_game_is_played_by_tapping_and_its_page_is_accessible(game, join):
    with Served("--seed", SHORT_GAME.get(game, 3)) as served, join(served, PHONE, has_touch=True) as player:
        page = player.page
        player.press(f"Play {all_games()[game].names[0]}")
        for kind, words in steps(served):
            if kind == "story":
                player.tell(words)
            else:
                page.locator("#moves").get_by_text(words, exact=True).tap()
                player.answered()
        assert_ended_and_accessible(game, served, player)


def test_a_game_is_played_by_keyboard_alone_at_400_percent(join):
    with Served("play", BY_KEYBOARD, "--seed", 3) as served, join(served, ZOOMED) as player:
        page = player.page

        def tab_to(target):
            while place := target.evaluate(WAY_TO_FOCUS):
                page.keyboard.press("Shift+Tab" if place & 4 else "Tab")

        def press(name):
            tab_to(player.button(name).first)
            page.keyboard.press("Enter")
            player.answered()

        page.keyboard.press("Tab")
        assert page.evaluate("document.activeElement.id") == "pause"
        page.keyboard.press("Space")
        player.answered()
        assert served.view()["paused"]
        press("Resume the game")
        press("Everyone is ready")

        for kind, words in steps(served):
            if kind == "story":
                assert page.evaluate("document.activeElement.id") == "story"
                page.keyboard.insert_text(words)
                page.keyboard.press("Enter")
                player.answered()
            else:
                press(words)
            assert page.evaluate("document.activeElement !== document.body")

        page.keyboard.press("Tab")
        assert page.locator(":focus-visible").evaluate(IN_SIGHT)
        assert_ended_and_accessible(BY_KEYBOARD, served, player)

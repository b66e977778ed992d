import time
from contextlib import contextmanager

import pytest

from facilitator.web.server.limits import REQUESTS_A_SECOND
from tests.support.browser import DESK, chromium, tab, violations

SETTLE_MS = 1000
REQUESTS_A_MOVE = 2  # the move, and the test's own look at the view


class Player:
    """Somebody at the page. Its clock stands still until they wait, so that no test races a timer."""

    def __init__(self, page):
        self.page = page
        self._answered_at = 0.0
        page.wait_for_selector("#prompt p, #news p")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def answered(self):
        """Waits for the page to show the box's answer, and then for its buttons to settle."""
        self.page.wait_for_selector("body[data-settling]", state="attached")
        self.page.clock.run_for(SETTLE_MS)
        # A test taps faster than any player, and would run into the limit on requests.
        time.sleep(max(self._answered_at + REQUESTS_A_MOVE / REQUESTS_A_SECOND - time.monotonic(), 0))
        self._answered_at = time.monotonic()

    def press(self, *names):
        for name in names:
            self.button(name).first.click()
            self.answered()

    def tell(self, story):
        self.page.get_by_label("Your words").fill(story)
        self.press("Keep this")

    def ask(self, line):
        self.page.get_by_label("Ask or tell the box anything").fill(line)
        self.press("Send")

    def open(self, drawer):
        self.page.locator("summary:visible", has_text=drawer).first.click()

    def choose(self, *labels):
        for label in labels:
            self.page.locator(".chip:visible", has_text=label).first.click()

    def text(self, selector):
        return self.page.locator(selector).inner_text()

    def violations(self):
        return violations(self.page, own_clock=True)


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def join(browser):
    @contextmanager
    def at(served, viewport=DESK, **options):
        with tab(browser, served.link, viewport, own_clock=True, **options) as page:
            yield Player(page)

    return at

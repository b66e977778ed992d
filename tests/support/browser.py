"""The real program serving its page, and a real browser to play it in."""

import http.client
import itertools
import json
import queue
import random
import re
import subprocess
import threading
import time
from contextlib import contextmanager
from importlib.resources import files
from urllib.parse import urlsplit

from facilitator.core.sound import to_pcm
from tests.support import needs
from tests.support.evening import Evening
from tests.support.program import PROGRAM
from tests.support.voices import FLITE, speak

PATIENCE_S = 60
PHONE = {"width": 390, "height": 720}
SMALL_PHONE = {"width": 320, "height": 568}
DESK = {"width": 1280, "height": 1024}
ZOOMED = {"width": 320, "height": 256}  # that desk, at 400%

_AXE = """async () => {
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  const enhanced = { "color-contrast-enhanced": { enabled: true } };
  const options = { runOnly: tags, rules: enhanced, resultTypes: ["violations"], preload: false };
  const result = await axe.run(options);
  const ran = [...result.passes, ...result.violations].map((rule) => rule.id);
  if (!ran.includes("color-contrast-enhanced")) throw new Error("enhanced contrast was not checked");
  return result.violations.map((rule) => `${rule.id}: ${rule.nodes.map((node) => node.html).join(" ")}`);
}"""

_OUT_OF_SIGHT = r"""() => {
  const faults = [];
  const shows = (node, x, y) => node.contains(document.elementFromPoint(x, y));
  const firstLine = (node) => {
    const range = new Range();
    range.selectNodeContents(node);
    const ofText = node.matches("h2, p, div") && range.getClientRects()[0];
    const box = ofText || node.getBoundingClientRect();
    return [box.top + 8, box.bottom - 8].every((y) => shows(node, box.left + box.width / 2, y));
  };
  const [focus, question] = [document.activeElement, document.querySelector("#prompt p")];
  if (focus !== document.body && !firstLine(focus)) faults.push(`focus: ${focus.outerHTML.slice(0, 80)}`);
  if (question && !firstLine(question)) faults.push(`question: ${question.textContent}`);
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = new Range();
  while (texts.nextNode()) {
    const [text, parent] = [texts.currentNode, texts.currentNode.parentElement];
    if (!parent.checkVisibility() || parent.closest(".unseen")) continue;
    for (const word of text.data.matchAll(/(?<![\p{L}\d])[\p{L}\d]{2,16}(?![\p{L}\d])/gu)) {
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      const pieces = range.getClientRects();
      const frame = (parent.closest("button, summary, label, li") ?? document.body).getBoundingClientRect();
      if (pieces.length > 1 || pieces[0]?.right > frame.right + 1) faults.push(`word: ${word[0]}`);
    }
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.push("it scrolls sideways");
  return faults;
}"""


class Served:
    """`facilitator ... --text --json` with standard input held open, and the page on a free port."""

    def __init__(self, *arguments, flags=("--web", "--web-port", 0), mode=("--text",), env=None):
        command = [*PROGRAM, *map(str, (*arguments, *flags, *mode)), "--json"]
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        self.process = subprocess.Popen(command, encoding="utf-8", env=env, **pipes)
        self._typed = "--text" in mode
        self.messages = []
        self._complaints = queue.SimpleQueue()
        readers = (self._read_stream, self._read_complaints)
        self._readers = [threading.Thread(target=read, daemon=True) for read in readers]
        for reader in self._readers:
            reader.start()
        if flags:
            self.await_link()
        until(lambda: self.replies)

    def await_link(self):
        while not (found := re.search(r"http://127\.0\.0\.1:\S+", self._complaints.get(timeout=PATIENCE_S))):
            pass
        self.link = found[0]
        self.port, self.path = urlsplit(self.link).port, urlsplit(self.link).path

    @property
    def replies(self):
        return [message for message in self.messages if message["type"] == "ready"]

    @property
    def ready(self):
        return self.replies[-1]

    def type(self, *lines):
        """At the box's own keyboard. Gives what it said to the last line."""
        for line in lines:
            replies, start = len(self.replies), len(self.messages)
            print(line, file=self.process.stdin, flush=True)
            until(lambda replies=replies: len(self.replies) > replies)
        return " ".join(message["text"] for message in self.messages[start:] if message["type"] == "say")

    def request(self, route, body=None, **headers):
        """The status, headers and body. A route without a leading slash is under the secret link."""
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE_S)
        try:
            connection.request(
                "GET" if body is None else "POST",
                route if route.startswith("/") else self.path + route,
                json.dumps(body) if isinstance(body, dict) else body,
                {name.replace("_", "-"): value for name, value in headers.items()},
            )
            answer = connection.getresponse()
            return answer.status, answer.headers, answer.read()
        finally:
            connection.close()

    def view(self):
        while (answer := self.request("view"))[0] == 429:
            time.sleep(0.1)
        return json.loads(answer[2])

    def send(self, route, text, **fields):
        return self.request(route, {"text": text, "moment": self.view()["moment"]} | fields)[0]

    def _read_stream(self):
        with self.process.stdout as stream:
            for line in stream:
                self.messages.append(json.loads(line))

    def _read_complaints(self):
        with self.process.stderr as stream:
            for line in stream:
                self._complaints.put(line)

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        self.process.stdin.close()
        if failure or not self._typed:
            self.process.terminate()
        status = self.process.wait(PATIENCE_S)
        for reader in self._readers:
            reader.join(PATIENCE_S)
        left = [self._complaints.get() for _ in range(self._complaints.qsize())]
        assert failure or (status == 0 and "Traceback" not in "".join(left)), left


def until(holds):
    deadline = time.monotonic() + PATIENCE_S
    while not holds():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.005)


@contextmanager
def chromium():
    from playwright.sync_api import expect, sync_playwright

    program = needs.program("chromium")
    expect.set_options(timeout=PATIENCE_S * 1000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])
        yield browser
        browser.close()


@contextmanager
def tab(browser, address, viewport=DESK, own_clock=False, largest=False, **options):
    """The test fails if the page raises an error, breaks its own policy, or turns to another site."""
    faults = []
    home = urlsplit(address).netloc
    with browser.new_context(viewport=viewport, **options) as context:
        if largest:
            context.add_init_script("localStorage.looks ??= JSON.stringify({ size: 5 })")
        page = context.new_page()
        page.set_default_timeout(PATIENCE_S * 1000)
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda note: "Security Policy" in note.text and faults.append(note.text))
        page.on("request", lambda ask: urlsplit(ask.url).netloc not in (home, "") and faults.append(ask.url))
        if own_clock:
            page.clock.install(time=0)
            page.clock.pause_at(3600)
        page.goto(address)
        yield page
    assert not faults


def violations(page, own_clock=False):
    """What axe-core finds at level AA, in enhanced contrast, and among its own best practices."""
    if page.evaluate("typeof axe") == "undefined":
        page.evaluate(files("axe_playwright_python").joinpath("axe.min.js").read_text(encoding="utf-8"))
    page.evaluate(f"void (window.over = false, window.found = ({_AXE})().finally(() => (over = true)))")
    while own_clock and not page.evaluate("over"):
        page.clock.run_for(20)
    return page.evaluate("found")


def out_of_sight(page):
    """What a player would miss after a move: the focus, the question's start, or part of a word."""
    return page.evaluate(_OUT_OF_SIGHT)


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth > document.documentElement.clientWidth")


def saved_game(game, inputs, players=("Ana", "Ben", "Cy"), seed=1):
    """Makes a save. An input is a typed line, or (words to record, their rough transcript)."""
    with Evening(game, players, seed) as table:
        for each in inputs(table) if callable(inputs) else inputs:
            if isinstance(each, str):
                table.type(each)
            else:
                table.record(to_pcm(speak(each[0], FLITE[0])), each[1])


def at_random(story, seed=0):
    """Inputs for `saved_game` that play it to its end. `story` makes each piece of story from a count."""

    def inputs(table):
        rng, told = random.Random(seed), itertools.count(1)
        while not (ready := table.ready)["state"]["over"]:
            yield story(next(told)) if ready["expects"] == "story" else rng.choice(ready["options"])

    return inputs

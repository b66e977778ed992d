"""Small decks for tests, and a table at one."""

import csv
import io

from facilitator.games.deck import make
from facilitator.importing.decks.reader import read_deck
from tests.support.sitting import Sitting


def numbered(deck, name, count):
    return [[deck, "", f"What is {name} {number}?"] for number in range(1, count + 1)]


HEADER = ["deck", "header", "body"]
SHUFFLED = [
    HEADER,
    ["option", "gameTitle", "The Caf\u00e9"],
    ["option", "byline", "By Zo\u00eb March"],
    [0, "Welcome", "You run a caf\u00e9; it\u2019s failing,\nslowly."],
    [0, "", "Take turns."],
    *numbered(1, "cake", 6),
    [2, "Closing time", "The lease is up. Do you sign again?"],
]
PHASES = [
    ["-", "-", "-", "Road", "Trouble"],
    ["option", "phaseHelpText", "Say how it smells|Say whose fault it is"],
    [0, "Rules", "Travel."],
    *([1, "-", "-", f"Road {n}", f"Trouble {n}" if n < 3 else "-"] for n in (1, 2, 3)),
    [2, "Home", "Was it worth it?"],
    [2, "Credits", "Game by Jo March."],
]
SLOT_MACHINE = [
    ["deck", "", "", "Wheel 1", "Wheel 2", "Wheel 3"],
    [0, "Rules", "Meet somebody."],
    [1, "", "", "A baker", "who cannot sleep", "<i>Why?</i>"],
    [1, "", "", "A thief", "who sings", "<i>Since when?</i>"],
    [1, "", "", "A ghost", "who is late", ""],
]
GENERATOR = [
    ["deck", "", "", "Who", "Wants", "Wants", "Now tell it."],
    ["option", "upperText", "<h2>Rules</h2><p>Tell a short story.</p>"],
    ["option", "defaultSelections", "2,0,1"],
    [1, "-", "-", "A baker", "a key", "rest"],
    [1, "-", "-", "A thief", "pardon", "soup"],
    [1, "-", "-", "A ghost"],
]
DRAMA = [
    ["Type", "Carte", "Groupe (facultatif)"],
    ["instruction", "<p>You keep a <b>lighthouse</b>.</p>"],
    *(["question", f"What is wave {n}?", 2] for n in range(6)),
    *(["question", f"What is gull {n}?", 1] for n in range(3)),
    ["finale", "Do you leave?"],
    ["finale", "Do you stay?"],
]
LIST = [
    ["Prompt"],
    ["When you left, what did you take?"],
    ["Who is at the caf\u00e9?"],
    ["Why, and why now?"],
]


def as_text(rows, delimiter=","):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue()


def written(folder, content, name="game.csv"):
    """`content` is rows, text or bytes."""
    content = as_text(content) if isinstance(content, list) else content
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder / name


def table_at(path, players=("Ana", "Ben", "Cy"), seed=1, **options):
    return Sitting(make("game", read_deck(path).deck.stored()), players, seed, **options)


def played(table):
    """The prompts of a game in which everybody answers."""
    while not table.state["over"]:
        table.do("next")
    return [event["text"] for event in table.named("prompt_drawn")]

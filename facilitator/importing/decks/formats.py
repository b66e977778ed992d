"""The formats, by the names that `--format` takes."""

import re

FORMATS = {
    "shuffled": "a Story Synth Shuffled sheet",
    "phases": "a Story Synth Phases sheet",
    "slot-machine": "a Story Synth Slot Machine sheet",
    "generator": "a Story Synth Generator sheet",
    "for-the-drama": "a For the Drama sheet",
    "list": "a list of prompts",
    "markdown": "Markdown",
}
_NO_SECRETS = (
    "and a box that speaks to the whole table cannot keep secrets: it needs a private screen for each"
)
REFUSED = {
    "secret-cards": f"Story Synth's Secret Cards, which tells each player something in secret, {_NO_SECRETS}",
    "timed": f"Story Synth's Timed format, which sends players secret prompts by the clock, {_NO_SECRETS}",
    "hexflower": "Story Synth's Hexflower or Hexmap, which is a map, and needs a screen",
    "monster": "Story Synth's Monster format, which lays choices side by side, and needs a screen",
    "sandbox": "a Story Synth Sandbox, which has no cards, and needs a screen",
}
UNMISTAKABLE = FORMATS.keys() - {"list", "markdown"}
SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods", ".md", ".markdown")

_ALSO = {
    "slot": "slot-machine",
    "drama": "for-the-drama",
    "bare": "list",
    "barelist": "list",
    "md": "markdown",
    "secret": "secret-cards",
    "secrets": "secret-cards",
    "hexmap": "hexflower",
}


def format_named(given: str) -> str | None:
    """In any letter case, and with or without its spaces."""
    known = {name.replace("-", ""): name for name in (*FORMATS, *REFUSED)} | _ALSO
    return known.get(re.sub(r"[\W_]", "", given.lower()))

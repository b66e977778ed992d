"""The terms that a player can touch to have them explained."""

from collections.abc import Iterable

from facilitator.core.lines import Script
from facilitator.core.text import bare
from facilitator.host.snapshot import Snapshot
from facilitator.table.data import PHRASES as TABLE
from facilitator.web.printer import Printer, Shown, capital

_SHORTEST = 5  # letters; "turn" and "card" are in every question


def terms(now: Snapshot, words: Printer, in_the_turn: Iterable[str]) -> list[Shown]:
    """`near` marks those that the question or its controls use."""
    topics = {**(now.game.phrases.topics if now.game else {}), **TABLE.topics}
    used = f" {' | '.join(map(bare, in_the_turn))} "
    found = []
    for topic in topics.values():
        names = [name.removeprefix("the ") for name in topic.names if not {"(", "["} & set(name)]
        near = next((name for name in names if len(name) >= _SHORTEST and f" {bare(name)} " in used), None)
        text = words.line(Script.template(topic.text))
        found.append(
            {"label": capital(near or topic.names[0]), "names": names, "text": text, "near": bool(near)}
        )
    return found

"""Writes the docs' phrase lists and state diagrams, from the phrase files and the machines themselves.

It also makes the deck that comes with the box, from its spreadsheet in the docs.
"""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from facilitator.core.game import ADJUST, END, SKIP, Game
from facilitator.core.phases import OVER, UNOPENED, Phases
from facilitator.core.phrases import COMMON, Option, Phrase, Phrases, Topic
from facilitator.games import all_games
from facilitator.host.data import PHRASES as BOX
from facilitator.importing.decks.reader import read_deck
from facilitator.table.data import PHRASES as TABLE

DOCS = Path(__file__).parents[1] / "docs"
ITS_SHEET = DOCS / "decks" / "the-night-ferry.csv"
FIRST_DECK = DOCS.parent / "facilitator" / "games" / "deck" / "night-ferry.json"
MADE_BY = "<!-- Written by `python -m scripts.write_reference`; change the source, not this page. -->"


def phrases_page() -> Iterator[str]:
    yield from ("# What can be said", MADE_BY)
    yield (
        "This shows one wording of each phrase. The `phrases.yaml` files hold the others, and "
        "[every one keeps working](interface.md#what-programs-may-rely-on). "
        "[Your own words](understanding.md) work too. Typed, case and punctuation do not matter. "
        "[At the table](table.md) says when the wake word is needed."
    )
    games = list(all_games().values())
    shared = _shared_moves(games)
    extras = [Phrases.load(f"facilitator.{part}") for part in ("journal", "web", "box")]
    yield from ("## In every game", _listed([*shared.values(), *TABLE.commands.values()]))
    yield from _options(TABLE.options)
    yield _topics(TABLE.topics)
    yield "## About the box itself"
    commands = [phrase for phrases in (BOX, *extras) for phrase in phrases.commands.values()]
    yield _listed([*BOX.moves.values(), *commands])
    for game in games:
        own = [phrase for phrase in game.phrases.moves.values() if phrase.shown not in shared]
        yield from (f"## {_heading(game)}", _listed(own))
        yield from ("At any time:", _listed(game.phrases.commands.values()))
        yield from _options(game.phrases.options)
        yield _topics(game.phrases.topics)


def _heading(game: Game) -> str:
    return f"{game.title}, and every other {game.recipe.kind}" if game.recipe else game.title


def _shared_moves(games: Sequence[Game]) -> dict[str, Phrase]:
    """By the words shown: the common moves, and any that every game has under the same words."""
    first, *others = ({phrase.shown: phrase for phrase in game.phrases.moves.values()} for game in games)
    in_all = {shown: phrase for shown, phrase in first.items() if all(shown in moves for moves in others)}
    return in_all | {phrase.shown: phrase for phrase in (*COMMON.moves.values(), *TABLE.moves.values())}


def _listed(phrases: Iterable[Phrase]) -> str:
    return "\n".join(f"- **{phrase.shown}** {phrase.about}" for phrase in phrases)


def _options(options: Mapping[str, Option]) -> Iterator[str]:
    rows = ["| option | flag | by voice |", "| --- | --- | --- |"]
    for name, option in options.items():
        ways = [f'"{said[0]}"' + " (default)" * (v == option.default) for v, said in option.choices.items()]
        rows.append(f"| {option.about} | `--{name.replace('_', '-')}` | {', '.join(ways)} |")
    if options:
        yield "\n".join(rows)


def _topics(topics: Mapping[str, Topic]) -> str:
    return f'"Explain" takes: {"; ".join(topic.names[0] for topic in topics.values())}.'


def machines_page() -> Iterator[str]:
    yield from ("# The games' state machines", MADE_BY)
    yield (
        "Each main path is drawn from the game's `transitions` machine, with one move on each arrow and no "
        "shortcuts. Every phase also takes a skip and an ending by agreement."
    )
    for game in all_games().values():
        detours = ", ".join(f"`{phase.name}`" for phase in game.phases if phase.detour)
        yield from (f"## {_heading(game)}", diagram(game.phases))
        yield from [f"Detours, not drawn: {detours}."] if detours else []


def diagram(phases: Phases) -> str:
    # Some phases are named like Mermaid's own keywords.
    ids = {p.name: "[*]" if p.name in (UNOPENED, OVER) else f"_{p.name}" for p in phases if not p.detour}
    arrows: dict[str, str] = {}
    for source in ids:
        for move in _main_moves(phases, source):
            leads = [lead for lead in phases.leads(source, move) if lead != source and lead in ids]
            for target in _without_shortcuts(phases, leads):
                arrows.setdefault(f"{ids[source]} --> {ids[target]}", move)
    rows = [f"{drawn}: {name}" for name, drawn in ids.items() if drawn != "[*]"]
    rows += [f"{arrow}: {move}" for arrow, move in arrows.items()]
    return "\n".join(["```mermaid", "stateDiagram-v2", *(f"    {row}" for row in rows), "```"])


def _main_moves(phases: Phases, phase: str) -> list[str]:
    moves = phases.legal(phase)
    return [name for name in moves if name not in (SKIP, END, ADJUST) and moves[name].aside is not True]


def _without_shortcuts(phases: Phases, leads: list[str]) -> list[str]:
    """Where the first is a phase that repeats and then leads to all the others, the way is through it."""
    for first in leads[:1]:
        if any(set(leads) <= set(phases.leads(first, move)) for move in _main_moves(phases, first)):
            return [first]
    return leads


def pages() -> dict[Path, str]:
    made = {"phrases.md": phrases_page(), "machines.md": machines_page()}
    texts = {DOCS / name: "\n\n".join(paragraphs) + "\n" for name, paragraphs in made.items()}
    return texts | {FIRST_DECK: json.dumps(read_deck(ITS_SHEET).deck.stored(), indent=1) + "\n"}


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8")

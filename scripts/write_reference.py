"""Writes the docs' phrase tables and state diagrams, from the phrase files and the machines themselves."""

import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from facilitator.core.game import ADJUST, END, Game
from facilitator.core.phases import OVER, UNOPENED
from facilitator.core.phrases import COMMON, Option, Phrase, Phrases, Topic
from facilitator.games import all_games
from facilitator.host.data import PHRASES as BOX
from facilitator.table.data import PHRASES as TABLE

DOCS = Path(__file__).parents[1] / "docs"
SHOWN_IN_ARCHITECTURE = "ground-itself"
MADE_BY = "<!-- Written by `python -m scripts.write_reference`; change the source, not this page. -->"


def phrases_page() -> Iterator[str]:
    yield from ("# What can be said", MADE_BY)
    yield (
        'Aloud, each phrase follows the wake word in one breath: "facilitator, next". Just after the box '
        "has asked a question, the answer needs no wake word. Typed, nothing does, and case, punctuation "
        'and digits are all the same. "What can I say" lists the moves that are open at any moment.'
    )
    yield (
        'The safe words, "pause the game" and "safe word", never need the wake word. '
        "[At the table](table.md) tells what follows them."
    )
    yield "In the last column, `[ ]` is optional, `( | )` is a choice, and `{ }` or `< >` stands for a list."
    yield from ("## Always available", _table(TABLE.commands.values()))
    yield from _options(TABLE.options)
    yield _topics(TABLE.topics)
    extras = [Phrases.load(f"facilitator.{part}") for part in ("web", "box")]
    yield "## About the box itself"
    yield _table(phrase for phrases in (BOX, *extras) for phrase in phrases.commands.values())
    yield from ("## Answers", _table([*COMMON.moves.values(), *TABLE.moves.values(), *BOX.moves.values()]))
    for rules in all_games().values():
        yield from (f"## {rules.title}", _table(rules.phrases.moves.values()))
        yield from ("At any time:", _table(rules.phrases.commands.values()))
        yield from _options(rules.phrases.options)
        yield _topics(rules.phrases.topics)


def _table(phrases: Iterable[Phrase]) -> str:
    rows = ["| say | and it | other ways |", "| --- | --- | --- |"]
    for phrase in phrases:
        others = [f"`{said}`" for said in phrase.templates if said != phrase.shown.lower()]
        cells = (f"**{phrase.shown}**", phrase.about, ", ".join(others))
        rows.append("| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |")
    return "\n".join(rows)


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
        "Each is drawn from the game's `transitions` machine. Moves that stay in one phase are left out, "
        "and so are the arrows for `end` (ending by agreement) and `adjust` (a player or an option changed)."
    )
    for rules in all_games().values():
        elsewhere = rules.id == SHOWN_IN_ARCHITECTURE
        yield f"## {rules.title}"
        yield "See [Architecture](architecture.md#the-state-machines)." if elsewhere else diagram(rules)


def diagram(rules: Game) -> str:
    rows = ["```mermaid", "stateDiagram-v2"]
    for (source, target), moves in rules.phases.arrows().items():
        if source != target and (shown := [move for move in moves if move not in (END, ADJUST)]):
            ends = ["[*]" if phase in (UNOPENED, OVER) else phase for phase in (source, target)]
            # Some phases are named like Mermaid's own keywords.
            rows += [f'    state "{end}" as _{end}' for end in ends if end != "[*]"]
            start, finish = (end if end == "[*]" else f"_{end}" for end in ends)
            rows.append(f"    {start} --> {finish}: {', '.join(shown)}")
    return "\n".join([*dict.fromkeys(rows), "```"])


def pages() -> dict[Path, str]:
    made = {"phrases.md": phrases_page(), "machines.md": machines_page()}
    texts = {DOCS / name: "\n\n".join(paragraphs) + "\n" for name, paragraphs in made.items()}
    architecture = (DOCS / "architecture.md").read_text(encoding="utf-8")
    drawn = diagram(all_games()[SHOWN_IN_ARCHITECTURE])
    redrawn = re.sub(r"```mermaid\nstateDiagram-v2.*?```", lambda _: drawn, architecture, flags=re.S)
    return texts | {DOCS / "architecture.md": redrawn}


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8")

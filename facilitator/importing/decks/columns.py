"""Story Synth's Phases, Slot Machine and Generator formats, whose prompts stand in columns."""

import re
from dataclasses import replace

from facilitator.core.decks import Card, Deck, Part, PartKind, Pile
from facilitator.core.errors import UserError
from facilitator.importing.decks.cards import as_endings
from facilitator.importing.decks.faces import Faces
from facilitator.importing.decks.options import Options
from facilitator.importing.decks.sheet import FIRST_COLUMN, Sheet

_FOR_THE_AUTHOR = re.compile(r"notes|remarks|comments", re.IGNORECASE)
_IN_COLUMNS: dict[str, PartKind] = {"phases": "rounds", "slot-machine": "combined", "generator": "rolled"}


def read_columns(sheet: Sheet, options: Options, format: str) -> Deck:
    kind, maker, rows = _IN_COLUMNS[format], options.maker, sheet.numbered(1)
    width = max(len(row.cells) for row in (sheet.header, *rows))
    hints = options.text("phaseHelpText").split("|")
    recalled, picks = options.numbers("showPastPrompts"), options.numbers("defaultSelections")
    piles, first_picks = [], []
    for at, column in enumerate(range(FIRST_COLUMN, width)):
        if _FOR_THE_AUTHOR.fullmatch(sheet.header[column]):
            maker.notes.leave_out("other columns", sheet.header[column])
            continue
        texts = (maker.words(row.number, row[column]) for row in rows if row[column])
        cards = tuple(Card(text) for text in texts if text)
        label = "" if kind == "combined" else _label(maker.heading(sheet.header.number, sheet.header[column]))
        if cards or (label and kind == "rolled"):  # a Generator's label can be a step by itself
            hint = maker.words(options.row("phaseHelpText"), "".join(hints[at : at + 1]))
            piles.append(Pile(cards, label, hint, recalled[at : at + 1] == [1]))
            first_picks += picks[at : at + 1]
    sizes = [len(pile.cards) for pile in piles]
    if not any(sizes):
        raise UserError(f"As {format}, it has no prompts: they go in rows numbered 1, from column D onward.")
    if kind == "rounds":
        rounds = min(int(options.number("numberOfRounds")), sizes[0])
        part = Part(kind, tuple(piles), sizes[0] * len(piles), rounds * len(piles) if rounds > 0 else None)
    elif kind == "combined":
        part = Part(kind, tuple(piles), sum(bool(row[FIRST_COLUMN]) for row in rows) or max(sizes))
        part = replace(part, size=min(part.size, max(sizes)))
    else:
        part = Part(kind, tuple(piles), max(sizes), first_picks=tuple(first_picks))
    faces = Faces(sheet, options)
    endings = faces.of((row for row in sheet.cards if (row.whole_number or 0) > 1), prompt=False)
    return Deck((Part.of("read", faces.opening()), part), as_endings(endings))


def _label(header: str) -> str:
    """The same in whatever case it was typed. A sentence keeps its names' capitals, and NPC its own."""
    if len(header.split()) > 3 and not (header.isupper() or header.islower()):
        return header
    return re.sub(
        r"(?i)\b[b-df-hj-np-tv-xz]{2,}\b(?<!'ll)", lambda found: found[0].upper(), header.capitalize()
    )

"""Story Synth's Shuffled, Phases, Slot Machine and Generator sheets."""

import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby

from facilitator.core.decks import Card, Deck, Part, PartKind, Pile
from facilitator.core.errors import UserError
from facilitator.importing.decks.cards import as_endings, as_instructions, asks
from facilitator.importing.decks.findings import Notes
from facilitator.importing.decks.options import Options
from facilitator.importing.decks.rows import Row
from facilitator.importing.decks.sheet import FIRST_COLUMN, Sheet

_RULES = re.compile(r"instructions?|(?:the )?rules|how to play|safety", re.IGNORECASE)
_FOR_THE_AUTHOR = re.compile(r"notes|remarks|comments", re.IGNORECASE)
_IN_COLUMNS: dict[str, PartKind] = {"phases": "rounds", "slot-machine": "combined", "generator": "rolled"}


def read_story_synth(sheet: Sheet, format: str, notes: Notes) -> Deck:
    options = Options(sheet, notes)
    deck = _shuffled(sheet, options) if format == "shuffled" else _columns(sheet, options, format)
    return options.applied_to(deck)


def _opening(sheet: Sheet, options: Options, faces: "_Faces") -> list[Card]:
    rows = sheet.numbered(0)
    if rows and sheet.option("coverImage") and not options.text("noCoverImageInSession"):
        options.maker.notes.leave_out("the card that the cover picture hides", rows.pop(0).number)
    return as_instructions([*options.rules(), *faces.of(rows, prompt=False)])


def _shuffled(sheet: Sheet, options: Options) -> Deck:
    decks: dict[int, list[Row]] = {}
    for row in sorted(sheet.cards, key=lambda row: row.whole_number or 0):
        if row.whole_number:
            decks.setdefault(row.whole_number, []).append(row)
    counts = dict(enumerate(options.numbers("cardsDrawnPerDeck"), 1))
    faces = _Faces(sheet, options)
    closing = _closing_decks(decks)
    endings = faces.of((decks.pop(number)[0] for number in closing), prompt=False)
    deck = Deck((), as_endings(endings), ending_at=options.number("setLastCardLocation"))
    whole_last = options.text("treatLastCardAsLastDeck")
    if not closing and len(decks) > 1 and (whole_last or counts.get(max(decks)) == 1):
        one = counts.get(max(decks)) == 1
        endings = faces.of(decks.pop(max(decks)), prompt=False)
        deck = replace(deck, endings=as_endings(endings, alternatives=one), ends_with="one" if one else "all")
    elif not closing:
        deck = replace(deck, ends_with="last")

    all_fixed = all(len(rows) == 1 for rows in decks.values())
    chapters = options.chapters()
    parts, begins = [Part.of("read", _opening(sheet, options, faces))], {0: 0}
    for (kind, *_), group in groupby(decks, lambda n: _kind_of(n, decks[n], faces, all_fixed, chapters)):
        numbers = list(group)
        cards = faces.of((row for number in numbers for row in decks[number]), prompt=kind != "read")
        count = counts.get(numbers[0], len(cards)) if counts or kind == "runs" else None
        begins[numbers[0]] = len(parts)
        if kind == "read" and len(parts) == 1 and numbers[0] not in chapters:
            parts[0] = Part.of(kind, [*parts[0].piles[0].cards, *as_instructions(cards)])
        elif kind == "read":
            parts.append(Part.of(kind, as_instructions(cards)))
        elif cards:
            parts.append(Part.of(kind, cards, len(cards) if kind == "runs" else count))
    if deck.ends_with == "last":
        last = parts[-1]
        if last.kind == "shuffled" and last.size > 1:
            parts[-1] = replace(last, size=last.size - 1, count=last.count and min(last.count, last.size) - 1)
        else:
            deck = replace(deck, ends_with="all")
    named = tuple((name, begins.get(number, len(parts))) for number, name in chapters.items())
    return replace(deck, parts=tuple(parts), chapters=named)


def _closing_decks(decks: dict[int, list[Row]]) -> list[int]:
    """The one-card decks after the last shuffled one. If none is shuffled, the last alone."""
    shuffled = [number for number, rows in decks.items() if len(rows) > 1]
    return [number for number in decks if number > shuffled[-1]] if shuffled else list(decks)[1:][-1:]


def _kind_of(
    number: int, rows: list[Row], faces: "_Faces", all_fixed: bool, chapters: dict[int, str]
) -> tuple[PartKind, int]:
    """Equal for one-card decks that can go into the same part."""
    if len(rows) > 1:
        return "shuffled", number
    card = next(iter(faces.of(rows, prompt=False)), Card())
    prompt = not _RULES.fullmatch(card.heading) and (all_fixed or asks(card.text or card.heading))
    return "runs" if prompt else "read", sum(start <= number for start in chapters)


class _Faces:
    """The cards that take a whole row each, with their backs and examples."""

    def __init__(self, sheet: Sheet, options: Options) -> None:
        names = sheet.header.names
        self._maker = options.maker
        self._headed = not options.text("hideHeadersOnCards")
        self._extras = {"example": names.index("example")} if "example" in names[FIRST_COLUMN:] else {}
        if options.text("reversableCards"):
            self._extras["back"] = FIRST_COLUMN

    def of(self, rows: Iterable[Row], *, prompt: bool) -> list[Card]:
        cards = []
        for row in rows:
            if any(row[at] for at in range(FIRST_COLUMN, len(row.cells)) if at not in self._extras.values()):
                self._maker.notes.leave_out("text to the right of the card", row.number)
            heading = row[1] if self._headed or not row[2] else ""
            if card := self._maker.card(row.number, row[2], heading, prompt=prompt):
                more = {name: self._maker.words(row.number, row[at]) for name, at in self._extras.items()}
                cards.append(Card(card.text, card.heading, more.get("back", ""), more.get("example", "")))
        return cards


def _label(header: str) -> str:
    """The same in whatever case it was typed. A sentence keeps its names' capitals, and NPC its own."""
    if len(header.split()) > 3 and not (header.isupper() or header.islower()):
        return header
    return re.sub(
        r"(?i)\b[b-df-hj-np-tv-xz]{2,}\b(?<!'ll)", lambda found: found[0].upper(), header.capitalize()
    )


def _columns(sheet: Sheet, options: Options, format: str) -> Deck:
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
    faces = _Faces(sheet, options)
    endings = faces.of((row for row in sheet.cards if (row.whole_number or 0) > 1), prompt=False)
    return Deck((Part.of("read", _opening(sheet, options, faces)), part), as_endings(endings))

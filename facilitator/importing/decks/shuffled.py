"""Story Synth's Shuffled format: numbered decks, each shuffled, one after another."""

import re
from dataclasses import replace
from itertools import groupby

from facilitator.core.decks import Card, Deck, Part, PartKind
from facilitator.importing.decks.cards import as_endings, as_instructions, asks
from facilitator.importing.decks.faces import Faces
from facilitator.importing.decks.options import Options
from facilitator.importing.decks.rows import Row
from facilitator.importing.decks.sheet import Sheet

_RULES = re.compile(r"instructions?|(?:the )?rules|how to play|safety", re.IGNORECASE)
_AN_ENDING = re.compile(
    r"(?i)(?:the )?(?:end(?:ing)?|finale?|last|epilogue)(?: card| question)?(?: \w{1,3})?"
)


def read_shuffled(sheet: Sheet, options: Options) -> Deck:
    decks: dict[int, list[Row]] = {}
    for row in sorted(sheet.cards, key=lambda row: row.whole_number or 0):
        if row.whole_number:
            decks.setdefault(row.whole_number, []).append(row)
    counts = dict(enumerate(options.numbers("cardsDrawnPerDeck"), 1))
    faces = Faces(sheet, options)
    deck = _take_the_ending(decks, counts, faces, options)
    all_fixed = all(len(rows) == 1 for rows in decks.values())
    chapters = options.chapters()
    parts, begins = [Part.of("read", faces.opening())], {0: 0}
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


def _take_the_ending(
    decks: dict[int, list[Row]], counts: dict[int, int], faces: Faces, options: Options
) -> Deck:
    """A deck with only its ending, whose cards are taken out of `decks`."""
    deck = Deck((), ending_at=options.number("setLastCardLocation"))
    whole_last = options.text("treatLastCardAsLastDeck")
    if closing := _closing_decks(decks):
        rows = [decks.pop(number)[0] for number in closing]
        return replace(deck, endings=as_endings(faces.of(rows, prompt=False)))
    if len(decks) > 1:
        last = max(decks)
        headed = all(_AN_ENDING.fullmatch(row[1]) for row in decks[last])
        one = counts[last] == 1 if last in counts else headed and not whole_last
        if one or whole_last:
            endings = as_endings(faces.of(decks.pop(last), prompt=False), alternatives=one)
            return replace(deck, endings=endings, ends_with="one" if one else "all")
    return replace(deck, ends_with="last")


def _closing_decks(decks: dict[int, list[Row]]) -> list[int]:
    """The one-card decks after the last shuffled one. If none is shuffled, the last alone."""
    shuffled = [number for number, rows in decks.items() if len(rows) > 1]
    return [number for number in decks if number > shuffled[-1]] if shuffled else list(decks)[1:][-1:]


def _kind_of(
    number: int, rows: list[Row], faces: Faces, all_fixed: bool, chapters: dict[int, str]
) -> tuple[PartKind, int]:
    """Equal for one-card decks that can go into the same part."""
    if len(rows) > 1:
        return "shuffled", number
    card = next(iter(faces.of(rows, prompt=False)), Card())
    prompt = not _RULES.fullmatch(card.heading) and (all_fixed or asks(card.text or card.heading))
    return "runs" if prompt else "read", sum(start <= number for start in chapters)

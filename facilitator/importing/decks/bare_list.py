"""A list of prompts and nothing else, with or without a header and further columns."""

import re
from collections.abc import Sequence
from dataclasses import replace

from facilitator.core.decks import Deck, Part
from facilitator.importing.decks.cards import CardMaker, asks
from facilitator.importing.decks.findings import NoDeck, Notes
from facilitator.importing.decks.rows import Row

NAMES_PROMPTS = re.compile(r"\b(?:prompt|question|challenge|card|carte|pregunta|frage)s?\b", re.IGNORECASE)

_TEXT = re.compile(r"text|body|description")
_HEADING = re.compile(r"(?:card )?(?:heading|header|title|category|theme|topic)")
_NOT_PROSE = re.compile(r"[={};]\s*$|[=\\]|::|\w\(|^\W*\d[\d:./-]{5}")
_A_NAME = 3  # words, at most, in a column's name
_A_TOPIC = 8  # words, at most, in a prompt that neither asks anything nor speaks to anybody


def read_list(rows: Sequence[Row], notes: Notes, *, certain: bool) -> Deck:
    """Unless it is `certain` to be a game, it must look like one."""
    header = _header(rows)
    for row in (row for row in rows if row.number < header.number):
        notes.leave_out("text above the header", row.number)
    body = [row for row in rows if row.number > header.number and row.cells != header.cells]
    body = [_within(row, len(header.cells)) for row in body]
    if not body:
        raise NoDeck(f"It has a header in row {header.number}, and no prompts under it.")
    named = [at for at, name in enumerate(header.names) if NAMES_PROMPTS.search(name)]
    texts = [at for at, name in enumerate(header.names) if _TEXT.fullmatch(name)]
    width = max(len(row.cells) for row in body)
    column = max([*named, *texts] or range(width), key=lambda at: _letters(body, at))
    if not _letters(body, column) or not (certain or (named and not _has_answers(header))):
        _require_prompts(body, column, alone=_stands_alone(header, body))
    headings = [at for at, name in enumerate(header.names) if _HEADING.fullmatch(name)]
    headings += named if column in texts else [0] if certain and not named else []
    heading = next((at for at in headings if at != column and _letters(body, at)), width)
    for at in (at for at in range(width) if at not in (column, heading) and any(row[at] for row in body)):
        notes.leave_out("other columns", header[at][:40] or f"column {at + 1}")
    maker = CardMaker(notes)
    cards = (maker.card(row.number, row[column], row[heading] if row[column] else "") for row in body)
    return Deck((Part.of("shuffled", list(filter(None, cards))),))


def _header(rows: Sequence[Row]) -> Row:
    """Row 0 if there is none."""
    top = rows[:10]
    for row in top:
        short = [name for name in row.names if len(name.split()) <= _A_NAME]
        if row.filled > 1 and len(short) < len(row.names):
            break
        exact = any(NAMES_PROMPTS.fullmatch(name) or _TEXT.fullmatch(name) for name in short)
        if not asks(" ".join(row.cells)) and (
            exact or (row.filled > 1 and NAMES_PROMPTS.search(" ".join(short)))
        ):
            return row
        if row.filled > 1:
            break
    wide = [row for row in rows if row.filled > 1]
    first = wide[0] if len(wide) > len(rows) / 2 else rows[0]
    names_only = all(len(name.split()) <= _A_NAME and not name.isdigit() for name in first.names)
    if first.filled > 1:
        return first if names_only and not asks(" ".join(first.cells)) else Row(first.number - 1, ())
    rest_ask = len(rows) > 2 and all(asks(" ".join(row.cells)) for row in rows[1:10])
    is_title = rest_ask or (names_only and NAMES_PROMPTS.search(first[0]))
    return first if is_title and not asks(first[0]) else Row(0, ())


def _within(row: Row, width: int) -> Row:
    """Somebody who types a CSV by hand leaves the commas of its last column unquoted."""
    if not 1 < width < len(row.cells):
        return row
    return replace(row, cells=(*row.cells[: width - 1], ", ".join(filter(None, row.cells[width - 1 :]))))


def _letters(rows: Sequence[Row], column: int) -> int:
    return sum(len(row[column]) for row in rows if re.search(r"[^\W\d]{2}|[^\x00-\u25ff]", row[column]))


def _has_answers(header: Row) -> bool:
    """As a quiz or a bank's list of cards has."""
    return any(re.search(r"\b(?:answer|correct|amount|price|date|expiry)\b", name) for name in header.names)


def _stands_alone(header: Row, rows: Sequence[Row]) -> bool:
    """Whether each row is one thing, with at most its card's number beside it."""

    def things(row: Row, place: int) -> int:
        return sum(bool(cell) and not re.fullmatch(rf"[A-Z]\d+|{place}", cell) for cell in row.cells)

    records = any(re.search(r"\b(?:name|item|product|city|country)\b", name) for name in header.names)
    return not records and sum(things(row, at) > 1 for at, row in enumerate(rows, 1)) <= len(rows) / 2


def _require_prompts(rows: Sequence[Row], column: int, *, alone: bool) -> None:
    def fits(row: Row) -> bool:
        text = row[column]
        addressed = asks(text) or re.search(r"\b(?:you|your|we|our)\b", text, re.IGNORECASE)
        topic = alone and len(text.split()) <= _A_TOPIC and not _NOT_PROSE.search(text) and "@" not in text
        return bool(_letters([row], column) and (addressed or topic))

    odd = [row for row in rows if not fits(row)]
    if len(odd) > len(rows) / 2 or (len(rows) == 1 and not asks(rows[0][column])):
        row = (odd or rows)[0]
        raise NoDeck(
            f'It does not look like a game: row {row.number} has "{", ".join(row.cells)[:60]}", with no deck '
            "number, kind of card or question, and no column is headed Prompt. "
            "If it is a list of prompts, add --format list."
        )

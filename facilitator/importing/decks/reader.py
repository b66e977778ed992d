"""From a file to a deck: what kind of file it is, which tab, and which format."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from textwrap import shorten

from facilitator.core.decks import Deck
from facilitator.core.errors import UserError
from facilitator.core.text import tidy
from facilitator.importing.decks.bare_list import NAMES_PROMPTS, read_list
from facilitator.importing.decks.columns import read_columns
from facilitator.importing.decks.findings import NoDeck, Notes, Reading
from facilitator.importing.decks.for_the_drama import has_kinds, read_for_the_drama
from facilitator.importing.decks.formats import FORMATS, REFUSED, SUFFIXES
from facilitator.importing.decks.limits import MAX_FILE, MAX_NAME
from facilitator.importing.decks.options import Options
from facilitator.importing.decks.outline import read_outline
from facilitator.importing.decks.rows import Row, delimited, rows_of
from facilitator.importing.decks.sheet import format_of, is_story_synth, require_column_a, sheet_of
from facilitator.importing.decks.shuffled import read_shuffled
from facilitator.importing.decks.workbook import tabs_of
from facilitator.importing.text import text_of

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_ADVICE = "Save the game as CSV, TSV, XLSX, ODS or Markdown."
_OTHER_TEXT = {
    r"%PDF-": "a PDF",
    r"\{\\rtf": "a rich-text file",
    r"<(?:!doctype|html|\?xml)": "a web page",
    r'\{\s*"|\[\s*[{"\[]': "JSON",
}
_SMALL_WORDS = re.compile(r"(?<= )(?:A|An|And|At|By|For|In|Of|On|Or|The|To)(?= )")


def read_deck(path: Path, format: str | None = None, tab: str | None = None) -> Reading:
    """`format` is one of FORMATS or REFUSED. Every message begins with the file's name."""
    try:
        reading = _read(path, format, tab)
        if not reading.deck.prompts:
            raise UserError(f"Read as {FORMATS[reading.format]}, it has no prompts.")
    except UserError as error:
        raise type(error)(tidy(f"Cannot add {path}. {error}")) from None
    return replace(
        reading, deck=named(reading.deck, reading.deck.title or _title_of(path), reading.deck.author)
    )


def named(deck: Deck, title: str, author: str) -> Deck:
    title, author = (tidy(name) for name in (title, author))
    return replace(deck, title=_short(title).rstrip("."), author=_short(author))


def _short(name: str) -> str:
    return shorten(name, MAX_NAME, placeholder="") or name[:MAX_NAME]


def _title_of(path: Path) -> str:
    """Google Sheets adds the tab's name, and a browser the number of the download."""
    name = re.sub(r" - (?:sheet|feuille|hoja|tabelle) ?\d*| ?\(\d+\)$", "", path.stem, flags=re.IGNORECASE)
    name = re.sub(r"[-_\s]+", " ", name).strip() or "Untitled"
    capitals = " ".join(word.capitalize() for word in name.split())
    return _SMALL_WORDS.sub(lambda found: found[0].lower(), capitals) if name.islower() else name


def _read(path: Path, format: str | None, tab: str | None) -> Reading:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE + 1)
    except OSError as error:
        raise UserError(f"{error.strerror}.") from None
    if len(data) > MAX_FILE:
        raise UserError(f"It is too large: a game's file can be {MAX_FILE // 1_000_000} MB at most.")
    if data.startswith((_ZIP, _OLD_EXCEL)):
        return _from_workbook(path, format, tab, zipped=data.startswith(_ZIP))
    text = _text(path, data)
    if tab:
        raise UserError("It is not a workbook, so it has no tabs. Leave out --tab.")
    if text.strip() and (format == "markdown" or (not format and _is_markdown(path, text))):
        notes = Notes()
        return Reading(read_outline(text, notes, certain=bool(format)), "markdown", notes)
    return _from_rows(delimited(text), format)


def _text(path: Path, data: bytes) -> str:
    text = text_of(data) if data else ""
    opening = (data[:20].decode("latin-1") if text is None else text).lstrip("\ufeff").lstrip()
    for start, kind in _OTHER_TEXT.items():
        if re.match(start, opening, re.IGNORECASE):
            raise NoDeck(f"It is {kind}. {_ADVICE}")
    if text is not None:
        return text.lstrip("\ufeff")
    lines = data.partition(b"\0")[0].split(b"\n")
    if len(lines) > 1 and path.suffix.lower() in SUFFIXES and opening[:4].isprintable():
        raise UserError(f"It is damaged: line {len(lines)} holds bytes that are not text.")
    raise NoDeck(f"It is neither text nor a workbook. {_ADVICE}")


def _is_markdown(path: Path, text: str) -> bool:
    if path.suffix.lower() in (".csv", ".tsv"):
        return False
    marked = re.search(r"(?m)^#{1,6} ", text) and re.search(r"(?m)^(?:[-*+]|\d+\.) ", text)
    return path.suffix.lower() in (".md", ".markdown") or bool(
        marked and not re.search(r"(?m)^\w+[,;\t]\S", text)
    )


def _from_workbook(path: Path, format: str | None, wanted: str | None, *, zipped: bool) -> Reading:
    """The first tab that is laid out as a game, or else the first list: a tab of notes may come before it."""
    tabs = tabs_of(path, zipped=zipped)
    names = [tidy(name) for name, _ in tabs]
    chosen = [at for at, name in enumerate(names) if not wanted or name.casefold() == wanted.casefold()]
    if not chosen:
        raise NoDeck(f"It has no such tab. Its tabs are: {', '.join(names)}." if tabs else "It is empty.")
    tables = ((at, rows_of(tabs[at][1])) for at in chosen)
    laid_out = next(([(at, rows)] for at, rows in tables if _is_laid_out(rows)), None)
    first = sorted(chosen, key=lambda at: not NAMES_PROMPTS.search(names[at]))
    faults = []
    for at, rows in laid_out or ((at, rows_of(tabs[at][1])) for at in first):
        try:
            reading = _from_rows(rows, format, promising=bool(NAMES_PROMPTS.search(names[at])))
        except NoDeck as fault:
            faults.append(fault)
            continue
        if len(tabs) > 1 and not wanted:
            reading.notes.guesses.append(f'This is the tab "{names[at]}". For another, add --tab NAME.')
            for name in (*names[:at], *names[at + 1 :]):
                reading.notes.leave_out("other tabs", name)
        return reading
    raise faults[0]


def _is_laid_out(rows: Sequence[Row]) -> bool:
    return has_kinds(rows) or is_story_synth(rows)


def _from_rows(rows: Sequence[Row], format: str | None, *, promising: bool = False) -> Reading:
    notes = Notes()
    if not rows:
        raise NoDeck("It is empty.")
    if format == "markdown":
        raise UserError("It is a workbook, not Markdown. Leave out --format.")
    if not format:
        require_column_a(rows)
    if format == "for-the-drama" or (not format and has_kinds(rows)):
        return Reading(read_for_the_drama(rows, notes), "for-the-drama", notes)
    if format == "list" or (not format and not is_story_synth(rows)):
        return Reading(read_list(rows, notes, certain=promising or bool(format)), "list", notes)
    if format in REFUSED:
        raise UserError(f"It is {REFUSED[format]}.")
    sheet = sheet_of(rows, notes)
    if not sheet.cards:
        raise UserError("It has no cards: no row has a deck's number in column A. A Sandbox needs a screen.")
    format = format or format_of(sheet, notes)
    if format in REFUSED:
        raise UserError(f"It looks like {REFUSED[format]}. If that is not what it is, add --format.")
    options = Options(sheet, notes)
    deck = read_shuffled(sheet, options) if format == "shuffled" else read_columns(sheet, options, format)
    return Reading(options.applied_to(deck), format, notes)

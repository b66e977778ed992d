"""A Story Synth sheet sorted into its header, options and cards, and the format that it seems to be in."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from facilitator.core.errors import UserError
from facilitator.importing.decks.findings import Notes
from facilitator.importing.decks.rows import Row

FIRST_COLUMN = 3  # of phases, wheels or categories: D

_SETTINGS = ("option", "extension")
_GENERATOR_OPTIONS = re.compile(r"generator(?!asextension)|defaultselections|hidegenerator")
_PHASE_OPTIONS = re.compile(r"phase|pastprompt|numberofrounds")
_NO_LABEL = re.compile(r"(?:wheel|slot|reel|col(?:umn)?|part|element|prompt|[a-z])? ?(?:\d+|[a-z])?")
_WORD = re.compile(r"[^\W\d]{2}")
_A_SENTENCE = re.compile(r"\?|\w[.!>]$|(?i:\byour?\b)")
_A_FLAG = re.compile(r"[01xy]|true|false|yes|no", re.IGNORECASE)


@dataclass(frozen=True)
class Sheet:
    header: Row
    settings: dict[str, Row]  # by name, in lower case
    cards: list[Row]

    def option(self, name: str) -> str:
        return self.settings[name.lower()][2] if name.lower() in self.settings else ""

    def numbered(self, number: int) -> list[Row]:
        return [row for row in self.cards if row.whole_number == number]


def is_setting(row: Row) -> bool:
    return row[0].lower() in _SETTINGS


def is_story_synth(rows: Sequence[Row]) -> bool:
    """Its numbers begin at 0 or come several times, and its cards are sentences. A ledger's are not."""
    if any(is_setting(row) and row[2] for row in rows):
        return True
    cards = [row for row in rows if row.whole_number is not None and _WORD.search("".join(row.cells))]
    if len(cards) < max(1, (len(rows) - 3) / 2):
        return False
    header = " ".join(name for row in rows[:5] if row.number < cards[0].number for name in row.names)
    if re.search(r"^deck\b|\b(?:hex\w*|public|secrets?|private)\b", header):
        return True
    numbers = [row.whole_number or 0 for row in cards]
    in_columns = [row for row in cards if len(row.cells) > FIRST_COLUMN and not (row[1] or row[2])]
    worded = sum(any(map(_A_SENTENCE.search, row.cells)) for row in cards) >= len(cards) / 3
    as_decks = len(set(numbers)) < len(numbers) or (0 in numbers and cards[0].filled > 2)
    return min(numbers) <= 1 and (len(in_columns) > len(cards) / 3 or (worded and as_decks))


def require_column_a(rows: Sequence[Row]) -> None:
    """With its columns in another order, a sheet would pass for a list, options and all."""
    moved = [row for row in rows if not is_setting(row) and any(cell in _SETTINGS for cell in row.cells)]
    if moved and not any(map(is_setting, rows)):
        raise UserError(
            f"Row {moved[0].number} is an option, but not in column A. "
            "Story Synth's columns count by position: deck, heading, text."
        )


def sheet_of(rows: Sequence[Row], notes: Notes) -> Sheet:
    """Story Synth never plays row 1, but real sheets open with an option, and so any row may be the first."""
    first = next((row.number for row in rows if row.whole_number is not None), rows[-1].number + 1)
    above = [row for row in rows if row.number < first and not is_setting(row)]
    headers = [row for row in above if row.filled > 1 or len(row.cells) > FIRST_COLUMN]
    header = max(reversed(headers), key=lambda row: row.filled, default=Row(0, ()))
    settings, cards = {}, []
    for row in rows:
        if is_setting(row):
            settings.update({row[1].lower(): row} if row[1] and row[2] else {})
        elif row.whole_number is not None:
            cards.append(row)
        elif row.cells == header.cells:
            continue
        elif not row[0] or row.filled == 1 or row.number < first:
            notes.leave_out("text that has no deck number in column A", row.number)
        else:
            raise UserError(
                f'Row {row.number} begins with "{row[0][:40]}". '
                "Column A should hold a deck's number, or the word option or extension."
            )
    return Sheet(header, settings, cards)


def format_of(sheet: Sheet, notes: Notes) -> str:
    names, options = " ".join(sheet.header.names), " ".join(sheet.settings)
    wide = [row for row in sheet.cards if len(row.cells) > FIRST_COLUMN]
    entries = [row for row in sheet.numbered(1) if len(row.cells) > FIRST_COLUMN]
    once_each = len({row.whole_number for row in sheet.cards}) == len(sheet.cards)
    if re.search(r"\bhex", names) or re.search(r"\b(?:hex(?!flowerasext)|startinghex)", options):
        return "hexflower"
    if re.match(r"time|sec(?:ond)?s\b", names):
        return "timed"
    if once_each and len(wide) > FIRST_COLUMN and not any(row[1] or row[2] for row in wide):
        return "hexflower"
    if entries and _only_columns(entries):
        return _with_columns(sheet, entries, notes)
    if re.search(r"\b(?:public|private|secrets?)\b", names):
        return "secret-cards"
    if sheet.option("reversableCards") or (re.match(r"deck\b|ordered\b", names) and "subtitle" not in names):
        return "shuffled"
    flags = [cell for row in sheet.cards for cell in row.cells[2:] if cell]
    if flags and all(map(_A_FLAG.fullmatch, flags)):
        return "timed"
    if "subtitle" in names or (not once_each and any(row[2] and row[3] and row[5] for row in wide)):
        return "monster"
    if once_each and len(wide) > len(sheet.cards) / 2 and not {"back", "example", "notes"} & {*names.split()}:
        return "secret-cards"
    return "shuffled"


def _only_columns(entries: Sequence[Row]) -> bool:
    """Whether B and C are filler, be that nothing or the same word in every row."""
    if not any(row[1] or row[2] for row in entries[1:] or entries):
        return len(entries) > 1 or not entries[0][1]
    filler = {(row[1], row[2]) for row in entries}
    return len(entries) > 1 and len(filler) == 1 and all(len(cell.split()) <= 1 for cell in filler.pop())


def _with_columns(sheet: Sheet, entries: Sequence[Row], notes: Notes) -> str:
    options = " ".join(sheet.settings)
    labels = sheet.header.names[FIRST_COLUMN:]
    if _GENERATOR_OPTIONS.search(options):
        return "generator"
    if _PHASE_OPTIONS.search(options) or any(re.search(r"\bphase\b", label) for label in labels):
        return "phases"
    labelled = not all(map(_NO_LABEL.fullmatch, labels))
    later = [cell for row in entries for cell in row.cells[FIRST_COLUMN + 1 :] if cell]
    if len(entries) == len(sheet.cards) and (labelled or re.search("uppertext|lowertext", options)):
        found, others = "generator", "phases or --format slot-machine"
    elif not labelled or sum(cell[0].islower() for cell in later) > len(later) / 2:
        found, others = "slot-machine", "phases or --format generator"
    else:
        found, others = "phases", "slot-machine or --format generator"
    notes.guesses.append(f"The sheet does not name its format. If it is another, add --format {others}.")
    return found

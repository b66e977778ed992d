"""A table of text, from a CSV or TSV file or from a workbook's tab."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from facilitator.core.errors import UserError
from facilitator.importing.decks.limits import MAX_CELLS, MAX_ROWS

_FILLER = re.compile(r"[-\u2013\u2014]{0,3}|#(?:N/A|REF!|VALUE!|NAME\?)")
_A_KIND = re.compile(r"\d+(?:\.0+)?|option|extension|instruction|question|finale|intro|prompt|end", re.I)
_SAMPLE = 60  # rows that decide what parts the columns
_LAST_LINE = "\ufffe"


@dataclass(frozen=True)
class Row:
    number: int  # as a spreadsheet shows it
    cells: tuple[str, ...]  # trimmed, with filler as nothing, and none of that at the end

    def __getitem__(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> int:
        return sum(map(bool, self.cells))

    @property
    def names(self) -> list[str]:
        """As a header."""
        return [" ".join(re.findall(r"[^\W_]+|#", cell[:80].casefold())) for cell in self.cells]

    @property
    def whole_number(self) -> int | None:
        """In its first cell."""
        found = re.fullmatch(r"([0-9]{1,9})(?:[.,]0*)?", self[0])
        return int(found[1]) if found else None


def rows_of(table: Iterable[tuple[int, Sequence[str]]]) -> list[Row]:
    """Without empty rows, or empty columns on the left."""
    rows: list[Row] = []
    total = 0
    for number, raw in table:
        cells = ["" if _FILLER.fullmatch(cell := each.strip()) else cell for each in raw]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            rows.append(Row(number, tuple(cells)))
            total += rows[-1].filled
        if len(rows) > MAX_ROWS or total > MAX_CELLS:
            raise UserError(
                f"It is too long: a game can have {MAX_ROWS:,} rows and {MAX_CELLS:,} cells, "
                f"and row {number} is past that."
            )
    margin = min((next(at for at, cell in enumerate(row.cells) if cell) for row in rows), default=0)
    return [Row(row.number, row.cells[margin:]) for row in rows] if margin else rows


def delimited(text: str) -> list[Row]:
    if told := re.match(r'"?sep=(.)"?\s*\n', text):
        return rows_of(_records(text[told.end() :], told[1]))
    if delimiter := _delimiter(text):
        return rows_of(_records(text, delimiter))
    # One column, in which a comma is only a comma.
    return rows_of((number, [",".join(cells).strip(",;\t")]) for number, cells in _records(text, ","))


def _delimiter(text: str) -> str | None:
    """csv.Sniffer is misled by prose and by HTML, which is all that these files hold."""
    fits = {}
    for delimiter in "\t;,|":
        try:
            records = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter)
            sample = list(islice((cells for cells in records if any(map(str.strip, cells))), _SAMPLE))
        except csv.Error:
            continue
        parted = [cells for cells in sample if len(cells) > 1]
        kinds = sum(bool(_A_KIND.fullmatch(cells[0].strip())) for cells in parted)
        # In prose a space follows each comma. A header has none, or is a few words.
        tight = any(
            delimiter == "\t" or not cells[1].startswith(" ") or all(len(c.split()) == 1 for c in cells)
            for cells in parted[:3]
        )
        if kinds > len(sample) / 2 or (tight and len(parted) >= 0.6 * len(sample)):
            fits[delimiter] = (kinds, Counter(map(len, parted)).most_common(1)[0][1])
    return max(fits, key=fits.__getitem__, default=None)


def _records(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    lines = [*io.StringIO(text.rstrip("\x1a\r\n") + "\n", newline=None), _LAST_LINE]
    reader = csv.reader(lines, delimiter=delimiter)
    number = start = 0
    try:
        for cells in reader:
            if cells == [_LAST_LINE]:
                return
            if reader.line_num - start > 1:  # a stray quotation mark would swallow the rows after it
                list(csv.reader(lines[start : reader.line_num], delimiter=delimiter, strict=True))
            number, start = number + 1, reader.line_num
            yield number, cells
    except csv.Error as error:
        cause = (
            "a cell that is far too long" if "limit" in str(error) else "a quotation mark that never closes"
        )
        raise UserError(f"It is damaged: row {number + 1} has {cause}.") from None

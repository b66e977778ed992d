"""Printed pages as running text: column after column, without running heads, footers or page numbers."""

import itertools
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

_MARGIN_ROWS = 3  # at the top and at the foot
_FEWEST_ROWS = 3  # of a column
_LONGEST_RIVER = 8  # rows; in justified text, wide spaces can line up by chance, with a ragged edge
_MOST_RUNS = 1500  # on a page; more is no printed page, and is not searched for columns
_PLACES_TRIED = 200  # across a page, for the gap between columns
_PAGE_NUMBER = re.compile(r"\W*(?:p(?:age|g)?\W*)?\d+(?:\s*(?:of|/)\s*\d+)?[^\w.)]*", re.I)


@dataclass(frozen=True, slots=True)
class Run:
    """Words side by side, with no more than a space between them."""

    text: str
    left: float
    right: float
    down: float  # to the middle of the line
    height: float

    def is_level_with(self, other: "Run") -> bool:
        return abs(self.down - other.down) < 0.4 * max(self.height, other.height)


Page = list[Run]
Row = list[Run]


def laid_out(text: str) -> Page:
    """A page of plain text, whose letters are twice as tall as they are wide."""
    return [
        Run(found.group(), found.start(), found.end(), 2 * number, 2)
        for number, line in enumerate(text.splitlines())
        for found in re.finditer(r"\S+(?: \S+)*", line.expandtabs())
    ]


def in_reading_order(pages: Sequence[Page], *, by_place: bool) -> str:
    """By where the words stand, or else in the order that they were given."""
    texts = []
    for page in _without_furniture(pages):
        rows = _by_columns(_rows(page)) if by_place and len(page) <= _MOST_RUNS else _rows_as_given(page)
        texts.append("".join(" ".join(run.text for run in row) + "\n" for row in rows))
    return "\f".join(texts)


def _rows_as_given(runs: Sequence[Run]) -> list[Row]:
    rows: list[Row] = []
    for run in runs:
        if rows and rows[-1][0].is_level_with(run):
            rows[-1].append(run)
        else:
            rows.append([run])
    return rows


def _rows(runs: Sequence[Run]) -> list[Row]:
    rows = _rows_as_given(sorted(runs, key=lambda run: run.down))
    return [sorted(row, key=lambda run: run.left) for row in rows]


def _without_furniture(pages: Sequence[Page]) -> Iterator[Page]:
    """Furniture is a page number, or a row that comes again at the top or the foot of other pages."""
    rows_of = [_rows(page) for page in pages]
    outermost = Counter(key for rows in rows_of for key in set(map(_key, rows[:1] + rows[-1:])))
    margins = (rows[:_MARGIN_ROWS] + rows[-_MARGIN_ROWS:] for rows in rows_of)
    marginal = Counter(key for rows in margins for key in set(map(_key, rows)))

    def is_furniture(row: Row, at_edge: bool) -> bool:
        numbers = sum(bool(_PAGE_NUMBER.fullmatch(run.text)) for run in row)
        if key := _key(row):
            if at_edge and (numbers or outermost[key] > 1):  # a chapter's name may stand beside the number
                return True
            if marginal[key] >= max(3, len(pages) / 3):  # anywhere, as text can have it between two columns
                return True
        return numbers == len(row)

    for page, rows in zip(pages, rows_of, strict=True):
        edges = (0, len(rows) - 1) if len(pages) > 1 else ()
        gone = {run for n, row in enumerate(rows) if is_furniture(row, n in edges) for run in row}
        yield [run for run in page if run not in gone]


def _key(row: Row) -> str:
    """What stays the same from page to page. Nothing, for a label such as "1st:" or a question's end."""
    text = "".join(run.text for run in row)
    letters = "".join(sorted(re.sub(r"[\W\d]", "", run.text).casefold() for run in row))
    return letters if (len(letters) > 3 or len(text) > 8) and "?" not in text else ""


def _by_columns(rows: list[Row]) -> list[Row]:
    found = max(_gutters(rows), default=None)
    if found is None:
        return rows
    _, first, end, gutter = found
    runs = [run for row in rows[first:end] for run in row]
    left, right = [run for run in runs if run.right <= gutter], [run for run in runs if run.right > gutter]
    parts = rows[:first], _rows(left), _rows(right), rows[end:]
    return [row for part in parts for row in _by_columns(part)]


def _gutters(rows: list[Row]) -> Iterator[tuple[int, int, int, float]]:
    """Each upright gap with a column on both sides: how good it is, its first and end rows, and its place."""
    runs = [run for row in rows for run in row]
    if len(rows) < _FEWEST_ROWS:
        return
    start, stop = min(run.right for run in runs), max(run.left for run in runs)
    for step in range(1, _PLACES_TRIED if start < stop else 0):
        place = start + (stop - start) * step / _PLACES_TRIED
        crossed = [n for n, row in enumerate(rows) if any(run.left < place < run.right for run in row)]
        for above, end in itertools.pairwise([-1, *crossed, len(rows)]):
            if end - above > _FEWEST_ROWS and (score := _as_columns(rows[above + 1 : end], place)):
                yield score, above + 1, _end_of_columns(rows, above + 1, end, place), place


def _as_columns(rows: list[Row], place: float) -> int:
    """The rows in the shorter column. Zero where one side is narrow, as bullets and labels are."""
    left = [[run for run in row if run.right <= place] for row in rows if row[0].right <= place]
    right = [[run for run in row if run.right > place] for row in rows if row[-1].right > place]
    count = min(len(left), len(right))
    if count < _FEWEST_ROWS:
        return 0
    edges = Counter(round(row[0].left) for row in right)
    if count < _LONGEST_RIVER and max(edges.values()) < _FEWEST_ROWS:
        return 0
    narrower, wider = sorted(max(row[-1].right - row[0].left for row in side) for side in (left, right))
    return count if narrower > 8 * rows[0][0].height and narrower > wider / 4 else 0


def _end_of_columns(rows: list[Row], first: int, end: int, place: float) -> int:
    """A short heading under both columns belongs to the wide text that follows it."""
    if end < len(rows) and rows[end - 1][-1].right <= place and end - first > _FEWEST_ROWS:
        before, last, after = (rows[number][0].down for number in (end - 2, end - 1, end))
        if last - before > max(after - last, 1.5 * rows[end - 1][0].height):
            return end - 1
    return end

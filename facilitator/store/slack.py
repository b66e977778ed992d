"""Zeroing the unused middle of a table's pages, as laid out in https://www.sqlite.org/fileformat.html.

When SQLite moves rows between pages it can leave an old copy there, which `secure_delete` never reaches.
VACUUM would, but only by writing out every recording again.
"""

import struct
from pathlib import Path

from facilitator.store.flushing import flush

_HEADER_SIZES = {5: 12, 13: 8}  # by the kind of page: a table's branch, and its leaf
_BRANCH = 5


def zero_slack(path: Path, root: int, page_size: int) -> None:
    """The caller holds the write lock. No byte that is in use changes, so a power cut does no harm."""
    with path.open("r+b") as file:
        waiting, seen, changed = [root], set(), False
        while waiting:
            number = waiting.pop()
            file.seek((number - 1) * page_size)
            page = file.read(page_size)
            if number in seen or len(page) < page_size or page[0] not in _HEADER_SIZES:
                break
            seen.add(number)
            header, (count, rows_start) = _HEADER_SIZES[page[0]], struct.unpack_from(">HH", page, 3)
            rows = struct.unpack_from(f">{min(count, page_size // 4)}H", page, header)
            if page[0] == _BRANCH:
                waiting += [int.from_bytes(page[at : at + 4]) for at in (8, *rows)]
            start = header + 2 * count
            slack = page[start : min((rows_start, *rows))]
            if slack.strip(b"\0"):
                file.seek((number - 1) * page_size + start)
                file.write(bytes(len(slack)))
                changed = True
        if changed:
            flush(file)

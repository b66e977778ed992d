"""Finding the rows of `sounds` in a damaged file, by https://www.sqlite.org/fileformat.html.

Only the first page says where that table begins, so SQLite itself cannot once that page is lost.
"""

import struct
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import BinaryIO

_LEAF = 13  # the first byte of a page that holds a table's rows
_LEAF_HEADER = 8


class Carver:
    def __init__(self, file: BinaryIO, page_size: int) -> None:
        self._file, self._page_size = file, page_size
        self._rows: defaultdict[int, list[tuple[int, bytes]]] = defaultdict(list)
        file.seek(0)
        while page := file.read(page_size):
            if page[0] == _LEAF:
                with suppress(IndexError, struct.error):
                    self._note_long_rows(page)

    def sounds(self, number: int) -> Iterator[bytes]:
        """What each row of that number would hold as a sound. Only a checksum can tell which is one."""
        room = self._page_size - 4
        for size, start in self._rows[number]:
            row, link, seen = bytearray(start[:-4]), start[-4:], set()
            while len(row) < size and any(link) and link not in seen:
                seen.add(link)
                self._file.seek((int.from_bytes(link) - 1) * self._page_size)
                link = self._file.read(4)
                row += self._file.read(room)
            if row:
                yield bytes(row[row[0] + self._page_size : size])  # past its header and its padding

    def _note_long_rows(self, page: bytes) -> None:
        (count,) = struct.unpack_from(">H", page, 3)
        for at in struct.unpack_from(f">{count}H", page, _LEAF_HEADER):
            size, at = _varint(page, at)
            number, at = _varint(page, at)
            if size > self._page_size:
                self._rows[number].append((size, page[at : at + self._on_the_leaf(size) + 4]))

    def _on_the_leaf(self, size: int) -> int:
        least, most = (self._page_size - 12) * 32 // 255 - 23, self._page_size - 35
        fitted = least + (size - least) % (self._page_size - 4)
        return fitted if fitted <= most else least


def _varint(page: bytes, at: int) -> tuple[int, int]:
    value = 0
    while page[at] & 0x80:
        value, at = value << 7 | page[at] & 0x7F, at + 1
    return value << 7 | page[at], at + 1

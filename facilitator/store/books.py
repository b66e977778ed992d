"""An owner's copy of a rulebook: reading the file however it was saved, and keeping its wording."""

import codecs
from collections.abc import Mapping
from pathlib import Path

from facilitator.core.errors import UserError
from facilitator.store.files import JsonFormat
from facilitator.store.folders import data_folder

_FILE = JsonFormat()
MAX_BOOK = 2_000_000  # bytes

_NOT_TEXT = {b"%PDF": "a PDF", b"PK\x03\x04": "a Word, EPUB or zip file", b"{\\rtf": "a rich-text file"}
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BOOK + 1)
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}.") from None
    for start, kind in _NOT_TEXT.items():
        if data.startswith(start):
            raise UserError(f"{path} is {kind}. Save it as plain text or Markdown first.")
    if len(data) > MAX_BOOK:
        raise UserError(f"{path} is too large: a book can be at most {MAX_BOOK // 1_000_000} MB of text.")
    text = data.decode(_encoding(data), errors="replace")
    if "\0" in text:
        raise UserError(f"{path} is not a text file. Save the book as plain text or Markdown first.")
    return text


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    if data.count(0) > len(data) // 3:  # English in UTF-16 with no mark: every other byte is zero
        return "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        # In English, these two differ only in where they keep dashes and curly quotes.
        on_mac, on_windows = (sum(map(data.count, marks)) for marks in (range(0xD0, 0xD6), range(0x91, 0x98)))
        return "mac-roman" if on_mac > on_windows else "cp1252"
    return "utf-8-sig"


def _path(game: str) -> Path:
    return data_folder() / "books" / f"{game}.json"


def load_book(game: str) -> dict[str, str]:
    wording = _FILE.read(_path(game)).get("wording", {})
    if not isinstance(wording, dict) or not all(isinstance(text, str) for text in wording.values()):
        raise UserError(f"{_path(game)} is damaged. Import the book again, or delete that file.")
    return wording


def keep_book(game: str, wording: Mapping[str, str]) -> None:
    _FILE.write(_path(game), {"wording": dict(wording)})

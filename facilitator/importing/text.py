"""The text of a user's file, however it was saved."""

from pathlib import Path

from facilitator.core.errors import UserError
from facilitator.importing.pages import in_reading_order, laid_out

MAX_TEXT = 2_000_000  # bytes

_MOST_LINES = 20_000  # that are worth laying out; a booklet has a tenth of that
_NOT_TEXT = {b"PK\x03\x04": "a Word, EPUB or zip file", b"{\\rtf": "a rich-text file"}
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac-roman")
_ADVICE = "Save the book as a PDF, plain text or Markdown first."


def read_texts(path: Path) -> list[str]:
    """In the order of the file and in the order of the page, the likelier first. Form feeds part pages."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_TEXT + 1)
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}.") from None
    for start, kind in _NOT_TEXT.items():
        if data.startswith(start):
            raise UserError(f"{path} is {kind}. {_ADVICE}")
    if b"%PDF-" in data[:1024]:
        from facilitator.importing.pdf import read_pages  # here, since every start imports this module

        pages = read_pages(path)
        return [in_reading_order(pages, by_place=True), in_reading_order(pages, by_place=False)]
    text = _decoded(path, data)
    if len(text.splitlines()) > _MOST_LINES:
        return [text]
    pages = [laid_out(page) for page in text.split("\f")]
    return [in_reading_order(pages, by_place=False), in_reading_order(pages, by_place=True)]


def text_of(data: bytes) -> str | None:
    """None if it is not text."""
    import chardet

    encoding = chardet.detect(data, max_bytes=len(data) or 1, include_encodings=_ENCODINGS)["encoding"]
    return None if encoding is None or "\0" in (text := data.decode(encoding, errors="replace")) else text


def _decoded(path: Path, data: bytes) -> str:
    if len(data) > MAX_TEXT:
        raise UserError(f"{path} is too large: a book can be at most {MAX_TEXT // 1_000_000} MB of text.")
    if (text := text_of(data)) is None:
        raise UserError(f"{path} is not a text file. {_ADVICE}")
    return text

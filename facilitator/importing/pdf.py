"""The text on a PDF's pages, and where it stands."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pypdfium2
from pypdfium2 import raw

from facilitator.core.errors import UserError
from facilitator.importing.pages import Page, Run

MAX_BYTES = 200_000_000
MAX_PAGES = 300
MAX_CHARACTERS = 500_000

_FEWEST_CHARACTERS = 20  # a page, on average; a scan may carry a page number or a buyer's name
_WIDEST_SPACE = 0.7  # of the line's height
_LINE_END_HYPHENS = (0x2, 0xFFFE)  # as PDFium marks them
_LOCKED = (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)


def read_pages(path: Path) -> list[Page]:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise UserError(f"{path} is too large: a PDF can be at most {MAX_BYTES // 1_000_000} MB.")
        with path.open("rb") as file, closing(pypdfium2.PdfDocument(file)) as document:
            return _pages(path, document)
    except pypdfium2.PdfiumError as error:
        if error.err_code in _LOCKED:
            raise UserError(
                f"{path} is encrypted. Open it with its password, and save a copy with none."
            ) from None
        raise UserError(f"{path} is a damaged PDF. Download or copy it again.") from None
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}.") from None


def _pages(path: Path, document: pypdfium2.PdfDocument) -> list[Page]:
    if len(document) > MAX_PAGES:
        raise UserError(f"{path} is too long: a PDF can have at most {MAX_PAGES} pages.")
    pages, characters, scanned = [], 0, 0
    for page in document:
        with closing(page), closing(page.get_textpage()) as text:
            characters += text.count_chars()
            if characters > MAX_CHARACTERS:
                raise UserError(f"{path} is too long: a PDF can have at most {MAX_CHARACTERS:,} characters.")
            pages.append(list(_runs(text)))
            scanned += any(page.get_objects([raw.FPDF_PAGEOBJ_IMAGE, raw.FPDF_PAGEOBJ_PATH]))
    distinct = {run.text for page in pages for run in page}
    if scanned and sum(map(len, distinct)) < _FEWEST_CHARACTERS * len(pages):
        raise UserError(
            f"{path} holds pictures of pages, as a scan does, and not their text. "
            "Use the publisher's PDF, or put this one through text recognition (OCR) first."
        )
    return pages


def _runs(text: pypdfium2.PdfTextPage) -> Iterator[Run]:
    run, space = None, ""
    for index in range(text.count_chars()):
        code = raw.FPDFText_GetUnicode(text, index)
        letter = "-" if code in _LINE_END_HYPHENS else chr(code) if 0 < code <= 0x10FFFF else "\ufffd"
        if letter.isspace():
            space = " "
            continue
        left, bottom, right, top = text.get_charbox(index, loose=True)
        new = Run(letter, left, right, -(top + bottom) / 2, max(top - bottom, 1))
        if run and run.is_level_with(new) and -2 < (left - run.right) / run.height < _WIDEST_SPACE:
            run = replace(run, text=run.text + space + letter, right=max(right, run.right))
        else:
            if run:
                yield run
            run = new
        space = ""
    if run:
        yield run

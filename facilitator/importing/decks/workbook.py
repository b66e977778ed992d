"""The tabs of an XLSX or ODS workbook.

A process of its own reads them, with little memory and time: a few bytes can claim a billion cells.
"""

import json
import subprocess
import sys
import zipfile
from contextlib import suppress
from pathlib import Path

from facilitator.core.errors import UserError
from facilitator.importing.decks.limits import MAX_FILE, MAX_ROWS, MAX_UNPACKED

Tab = tuple[str, list[tuple[int, list[str]]]]  # its name, and its numbered rows

_MEMORY = 500_000_000  # bytes
_LONGEST_S = 20
_DAMAGED = "It is damaged, or is not a spreadsheet. Save it again as XLSX, ODS or CSV."
_UNREADABLE, _TOO_LARGE = 3, 4


def tabs_of(path: Path, *, zipped: bool) -> list[Tab]:
    """Those that are visible and have anything in them."""
    if zipped and _unpacked(path) > MAX_UNPACKED:
        raise UserError(f"It is too large: a workbook can unpack to {MAX_UNPACKED // 1_000_000} MB at most.")
    command = [sys.executable, "-P", "-m", __name__, str(path.absolute())]
    try:
        done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=_LONGEST_S)
    except subprocess.TimeoutExpired:
        raise UserError(f"It is too large: it could not be read in {_LONGEST_S} seconds.") from None
    if done.returncode in (1, _UNREADABLE):
        raise UserError(_DAMAGED)
    if done.returncode:
        raise UserError(
            f"It is too large: a game can have {MAX_ROWS:,} rows and {MAX_FILE // 1_000_000} MB of text. "
            "Look for a stray cell far below or to the right, or save the game's own tab as CSV."
        )
    return [(name, rows) for name, rows in json.loads(done.stdout)]


def _unpacked(path: Path) -> int:
    try:
        with zipfile.ZipFile(path) as archive:
            return sum(member.file_size for member in archive.infolist())
    except (zipfile.BadZipFile, OSError, ValueError, NotImplementedError):
        raise UserError(_DAMAGED) from None


def _shown(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def _print_tabs(path: str) -> int:
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):  # macOS may refuse
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_AS, (_MEMORY, _MEMORY))
    tabs: list[Tab] = []
    length = 0
    try:
        with Path(path).open("rb") as file:  # so that its content says what it is, whatever its name
            book = CalamineWorkbook.from_filelike(file)
        for tab in (each for each in book.sheets_metadata if each.visible == SheetVisibleEnum.Visible):
            table = book.get_sheet_by_name(tab.name).to_python(skip_empty_area=False)
            rows = [(n, list(map(_shown, row))) for n, row in enumerate(table, 1) if row.count("") < len(row)]
            length += sum(len(cell) + 1 for _, cells in rows for cell in cells)
            if length > MAX_FILE:
                return _TOO_LARGE
            tabs += [(tab.name, rows)] if rows else []
    except MemoryError:
        return _TOO_LARGE
    except CalamineError as error:
        return _TOO_LARGE if "limit" in str(error).lower() else _UNREADABLE
    print(json.dumps(tabs))
    return 0


if __name__ == "__main__":
    sys.exit(_print_tabs(sys.argv[1]))

"""What came of a visit to a USB stick, as the copier tells the box."""

from dataclasses import dataclass, field

MOST_GAMES = 50
MOST_FILES = 30  # that are read as new games


@dataclass
class Report:
    copied: int = 0
    left_out: int = 0
    unreadable: list[str] = field(default_factory=list)  # names of saves
    mended: list[str] = field(default_factory=list)
    unwritable: bool = False
    book: str = ""  # the game's title
    found: int = 0
    total: int = 0
    book_fault: str = ""
    games: list[str] = field(default_factory=list)  # titles of those that are new or changed
    game_faults: list[str] = field(default_factory=list)
    files_left_out: int = 0

"""The folder of saved games: naming, ordering, locking, and setting damaged ones aside."""

import itertools
import os
import shutil
import sqlite3
import stat
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from facilitator.core.errors import UserError
from facilitator.core.game import Catalogue
from facilitator.store.flushing import flush_path, make_folder
from facilitator.store.folders import data_folder
from facilitator.store.salvage import FAULTS, salvage
from facilitator.store.save import DAMAGE_FOUND, CannotSave, Save
from facilitator.store.shredding import shred, shredding_replaced

SUFFIX = ".sqlite"
_ORDER_BITS = 53  # as many as a float holds


class InUse(UserError):
    """Another copy of the program is playing that game."""


@dataclass(frozen=True)
class Listing:
    name: str
    facts: dict[str, Any]  # empty when the file cannot be read
    fault: str | None = None  # why this release cannot open it, as opposed to damage, which opening may mend

    @property
    def order(self) -> float:
        """A count and not a time, since a Pi's clock can be anywhere. The unreadable might be newest."""
        return float(self.facts.get("order", "inf"))

    def title(self, catalogue: Catalogue) -> str:
        """Empty for a game that this release cannot open. A save that holds its own game names it."""
        game = self.facts.get("game", {})
        return str(game.get("title") or (catalogue[game["id"]].title if game.get("id") in catalogue else ""))


@dataclass
class Opened:
    """A save that this process alone may write."""

    save: Save
    held: ExitStack
    mended: str | None = None  # what to tell the table, if it was damaged

    def close(self) -> None:
        self.save.close()
        self.held.close()


def saves_folder() -> Path:
    return data_folder() / "saves"


def listings() -> list[Listing]:
    """Newest first. Whatever is in the folder, this does not raise."""
    try:
        names = sorted(path.stem for path in saves_folder().iterdir() if path.suffix == SUFFIX)
    except OSError:
        return []
    return sorted(map(_listing, names), key=lambda listing: -listing.order)


def _listing(name: str) -> Listing:
    try:
        with closing(_to_read(name, format=1)) as save:  # migrating would read all its sound
            facts = save.facts()
    except UserError as error:
        return Listing(name, {}, str(error))
    except FAULTS:
        return Listing(name, {})
    match facts.get("game"):
        case None:
            return Listing(name, {})
        case {"id": str(), "seed": int()}:
            return Listing(name, _well_shaped(facts))
    return Listing(name, {}, f"The save {name} holds something that this version does not know.")


def _well_shaped(facts: dict[str, Any]) -> dict[str, Any]:
    """A game opens without its order or its summary, and the next step writes both afresh."""
    order = facts.get("order", 0)
    if not isinstance(order, int) or order.bit_length() > _ORDER_BITS:
        facts["order"] = 0
    match facts.get("summary"):
        case {"players": [*players], "over": bool()} if all(isinstance(name, str) for name in players):
            return facts
    return {name: fact for name, fact in facts.items() if name != "summary"}


def next_order() -> int:
    return 1 + max((int(listing.facts.get("order", 0)) for listing in listings()), default=0)


def find(name: str | None) -> str:
    """The name of that save, or of the newest that this release might open."""
    names = [listing.name for listing in sorted(listings(), key=lambda listing: bool(listing.fault))]
    if not names:
        raise UserError("There is no saved game yet. Start one with: facilitator play GAME")
    if name is not None and name not in names:
        raise UserError(f"There is no save called {name[:80]!r}. To list them, run: facilitator saves")
    return name or names[0]


def create(game: str, fill: Callable[[Save], None]) -> Opened:
    """The save appears whole, with all that `fill` wrote, or not at all."""
    with _writing():
        make_folder(saves_folder())
        for number in itertools.count(1):
            name = f"{game}-{number}"
            if os.path.lexists(_path(name)) or any(_damaged_copies(name)):
                continue
            with suppress(InUse), ExitStack() as held:
                held.enter_context(_locked(name))
                if _path(name).exists():
                    continue
                with _draft(name) as draft:
                    with closing(Save(draft, create=True)) as save, save.transaction():
                        fill(save)
                    _put_in_place(draft, name)
                return Opened(_to_play(name), held.pop_all())
    raise AssertionError("the count has no end")


def open_save(name: str) -> Opened:
    with ExitStack() as held:
        held.enter_context(_locked(name))
        fit = _is_whole(name) and _header_allows_writing(name) and DAMAGE_FOUND not in _listing(name).facts
        mended = None if fit else _mend(name)
        return Opened(_to_play(name), held.pop_all(), mended)


def peek(name: str) -> Opened:
    """For reading only, which is safe while another process plays the game."""
    return Opened(_to_read(name), ExitStack()) if _is_whole(name) else open_save(name)


def delete(name: str) -> None:
    with _locked(name), _writing():
        if _path(name).is_dir() and not _path(name).is_symlink():
            raise UserError(f"{_path(name)} is a folder, and not a saved game. It has been left as it is.")
        with _draft(name) as draft:
            _path(name).replace(draft)  # so that a power cut leaves no half-overwritten save on the shelf
            flush_path(saves_folder())
        shred(_rollback_file(name))
        forget_damaged(name)


def forget_damaged(name: str) -> None:
    """A copy that was set aside still holds the story, so erasing has to take it too."""
    for path in _damaged_copies(name):
        shred(path)


def _path(name: str) -> Path:
    return saves_folder() / f"{name}{SUFFIX}"


def _rollback_file(name: str) -> Path:
    return _path(name).with_suffix(f"{SUFFIX}-journal")


def _damaged_copies(name: str) -> Iterator[Path]:
    return (path for path in (saves_folder() / "damaged").glob("*") if path.name.startswith(f"{name}."))


@contextmanager
def _writing() -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        reason = getattr(error, "strerror", None) or error
        raise CannotSave(f"Cannot write to {saves_folder()}: {reason}.") from None


@contextmanager
def _locked(name: str) -> Iterator[None]:
    lock = FileLock(saves_folder() / f".{name}.lock", thread_local=False)
    try:
        lock.acquire(timeout=0.5)  # time for a copy that was just killed to be gone
    except Timeout:
        raise InUse(f"The game {name} is open in another copy of Facilitator. Close that first.") from None
    except OSError:
        pass  # a read-only disk, where no other copy can write either
    try:
        yield
    finally:
        lock.release()


@contextmanager
def _draft(name: str) -> Iterator[Path]:
    path = saves_folder() / f".{name}.draft"
    leftovers = (path, path.with_suffix(".draft-journal"))
    try:
        for leftover in leftovers:
            shred(leftover)
        yield path
    finally:
        for leftover in leftovers:
            shred(leftover)


def _to_read(name: str, format: int | None = None) -> Save:
    """Raises UserError for what is no save of ours, and must be left as it is."""
    path = _path(name)
    try:
        mode = path.stat().st_mode
    except OSError as error:
        cause = "it is a link that leads nowhere" if os.path.islink(path) else error.strerror  # noqa: PTH114
        raise UserError(f"Cannot open the save {name}: {cause}.") from None
    if not stat.S_ISREG(mode):
        kind = "a folder" if stat.S_ISDIR(mode) else "not a file"
        raise UserError(f"{path.name} is {kind}, so it is not a saved game.")
    if not os.access(path, os.R_OK):  # not by opening it: closing any descriptor drops SQLite's locks
        raise UserError(f"Cannot open the save {name}: this user may not read it.")
    return Save(path, to_read=True, format=format)


def _to_play(name: str) -> Save:
    def mend() -> None:
        _mend(name)
        with _writing():
            forget_damaged(name)  # the copy holds what has just been erased

    save = Save(_path(name))
    save.mend = mend
    return save


def _is_whole(name: str) -> bool:
    try:
        with closing(_to_read(name)) as save:
            save.verify()
    except FAULTS as error:
        if getattr(error, "sqlite_errorname", "").startswith(
            ("SQLITE_CANTOPEN", "SQLITE_BUSY", "SQLITE_READONLY")
        ):
            raise UserError(f"Cannot open {_path(name)}: {error}.") from None
        return False
    return True


def _header_allows_writing(name: str) -> bool:
    """With one of these bytes changed, SQLite reads the file happily and refuses every step."""
    with _writing(), _path(name).open("rb") as file:
        return file.read(20)[18:] == b"\1\1"


def _put_in_place(draft: Path, name: str) -> None:
    shred(_rollback_file(name))  # or SQLite would roll the new file back to the old one's past
    with shredding_replaced(_path(name)):
        draft.replace(_path(name))
        flush_path(saves_folder())


def _copy_over(source: Path, copy: Path) -> None:
    """In place, since emptying the copy first would set its blocks free with the story in them."""
    with source.open("rb") as original, copy.open("r+b") as file:
        shutil.copyfileobj(original, file)
        file.truncate()


def _mend(name: str) -> str:
    """On a full disk it raises CannotSave, and leaves everything as it was."""
    folder = saves_folder() / "damaged"
    with _writing(), _draft(name) as draft:
        make_folder(folder)
        copies = (folder / f"{name}.{number}{SUFFIX}" for number in itertools.count(1))
        aside = next(path for path in copies if not path.exists())
        try:
            shutil.copyfile(_path(name), aside)
            steps = salvage(aside, draft, game=name.rpartition("-")[0])
            _copy_over(_path(name), aside)  # as it was found, since salvaging writes to it
        except BaseException:
            shred(aside)
            raise
        if not steps:
            shred(aside)
            _path(name).replace(aside)
            shred(_rollback_file(name))
            raise UserError(f"The save {name} is damaged, and none of it can be read. It is kept as {aside}.")
        flush_path(aside)
        flush_path(folder)
        _put_in_place(draft, name)
    return (
        f"The save {name} was damaged. I kept a copy in the folder called damaged, "
        f"and recovered {steps} of its steps. Any recording that was lost is now a blank, or a transcript."
    )

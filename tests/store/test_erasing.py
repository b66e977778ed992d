"""A second name for a file shows what its blocks hold after the store has let go of it."""

import random
import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from facilitator.core.errors import UserError
from facilitator.store import shelf
from facilitator.store.save import Save
from facilitator.store.stories import Told
from tests.store.shelved import SECRET, shelve, spoil

CRASH = """
import os, pathlib, sys
from facilitator.store.save import Save
save = Save(pathlib.Path(sys.argv[1]))
save.db.execute("PRAGMA cache_size = 1")  # so that the save itself is half changed
save.db.execute("BEGIN")
save.erase(1)
if sys.argv[2] == "after":
    save.db.execute("COMMIT")
os._exit(0)
"""


@pytest.fixture
def watch(tmp_path):
    def link(path):
        path.touch()
        (second := tmp_path / f"watched {path.name}").hardlink_to(path)
        return second

    return link


def wiped(path):
    return set(path.read_bytes()) == {0}


def rollback_file(path):
    return Path(f"{path}-journal")


@pytest.mark.parametrize(
    "change",
    [
        lambda save: save.erase(1),
        lambda save: save.set_transcript(1, 0, "Other.", rough=False),
        lambda save: save.add_story(2, Told("Beside it, on the same page."), None),
    ],
)
def test_the_pages_that_a_change_copied_are_overwritten(change, watch):
    path = shelve()
    with closing(Save(path)) as save:
        copied = watch(rollback_file(path))
        with save.transaction():
            change(save)
            assert SECRET in copied.read_bytes()
        assert wiped(copied) and not rollback_file(path).exists()


def test_so_are_those_of_a_change_that_failed(watch):
    path = shelve()
    with closing(Save(path)) as save:
        copied = watch(rollback_file(path))
        with pytest.raises(UserError), save.transaction():
            save.erase(1)
            save.db.execute("nonsense")
        assert wiped(copied) and save.sound(1, 0) == SECRET * 5000


@pytest.mark.parametrize(("commit", "left"), [("before", {1}), ("after", set())])
def test_a_crash_is_put_right_and_then_its_pages_are_overwritten(commit, left, watch):
    path = shelve()
    whole = path.read_bytes()
    subprocess.run([sys.executable, "-c", CRASH, path, commit], check=True)
    copied = watch(rollback_file(path))
    assert SECRET in copied.read_bytes() and path.read_bytes() != whole
    with closing(shelf.open_save(path.stem)) as opened:
        assert not opened.mended and opened.save.stories() == left and wiped(copied)


def test_a_reader_does_not_take_the_pages_that_a_writer_still_needs():
    path = shelve()
    with closing(Save(path)) as save, save.transaction():
        save.erase(1)
        assert shelf.listings()[0].facts["order"] == 1
        assert SECRET in rollback_file(path).read_bytes()


def test_a_copy_of_the_save_alone_is_whole_in_the_middle_of_a_game():
    path = shelve()
    with closing(Save(path)) as save:
        with save.transaction():
            save.erase(1)
        shutil.copy(path, path.with_stem("copy"))
    with closing(shelf.open_save("copy")) as opened:
        assert not opened.mended and not opened.save.stories()


def test_a_deleted_save_is_overwritten_with_its_damaged_copies_and_drafts(watch):
    path = shelve()
    spoil(path)
    replaced = watch(path).rename(path.parent.parent / "replaced")
    shelf.open_save(path.stem).close()
    assert wiped(replaced)
    draft = shutil.copy(path, path.with_name(".timelines-1.draft"))
    held = [watch(each) for each in (path, draft, *(path.parent / "damaged").iterdir())]
    assert len(held) == 3 and all(SECRET in each.read_bytes() for each in held)
    shelf.delete(path.stem)
    assert all(map(wiped, held)) and not shelf.listings()


def test_deleting_a_link_leaves_what_it_leads_to(tmp_path):
    path = shelve()
    path.symlink_to(elsewhere := path.rename(tmp_path / "elsewhere"))
    shelf.delete(path.stem)
    assert SECRET in elsewhere.read_bytes() and not shelf.listings()


@pytest.mark.parametrize("seed", range(5))
def test_no_erased_story_stays_in_the_save_however_its_pages_were_shuffled(seed):
    path, chance, kept, erased = shelve(), random.Random(seed), [], []
    with closing(Save(path)) as save:
        save.db.execute("PRAGMA synchronous = OFF")
        with save.transaction():
            for story in range(100, 500):
                text = f"<{story}>" * chance.choice([3, 10, 40, 150, 400])
                save.add_story(story, Told(text[:20]), chance.choice([None, text.encode() * 9]))
                kept.append(story)
                again = chance.choice(kept)
                save.set_transcript(again, 0, f"<{again}>" * chance.choice([3, 40, 150]), rough=True)
                if chance.random() < 0.6:
                    erased.append(kept.pop(chance.randrange(len(kept))))
                    save.erase(erased[-1])
        with save.transaction():
            for story in kept:
                save.set_transcript(story, 0, save.story(story)[0].text, rough=False)
        save.verify()
    content = path.read_bytes()
    assert not [story for story in erased if f"<{story}>".encode() in content]
    assert all(f"<{story}>".encode() in content for story in kept)

import errno
import os
from pathlib import Path

import numpy as np
import pytest

from facilitator.voice.cache import SpeechCache

LINE = np.linspace(-1, 1, 1000, dtype=np.float32)


def test_a_line_outlasts_the_run(tmp_path):
    SpeechCache(tmp_path).put("hello", LINE)
    assert np.allclose(SpeechCache(tmp_path).get("hello"), LINE, atol=1e-4)
    assert SpeechCache(tmp_path).get("goodbye") is None


@pytest.mark.parametrize("damage", [lambda _: b"", lambda old: old[:-301], lambda old: bytes(len(old))])
def test_a_damaged_entry_is_a_miss_and_can_be_replaced(tmp_path, damage):
    cache = SpeechCache(tmp_path)
    cache.put("hello", LINE)
    (file,) = tmp_path.iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert cache.get("hello") is None
    cache.put("hello", LINE)
    assert len(cache.get("hello")) == len(LINE)


def test_the_least_used_lines_make_room(tmp_path):
    for number in range(30):
        if number % 7 == 0:  # a new run
            cache = SpeechCache(tmp_path, limit=10_000)
        cache.put(str(number), LINE)
        for file in tmp_path.iterdir():
            os.utime(file, (0, file.stat().st_mtime - 10))
        assert cache.get("0") is not None
        assert sum(file.stat().st_size for file in tmp_path.iterdir()) <= 10_000
    assert cache.get("1") is None
    assert cache.get("29") is not None


def test_a_folder_that_cannot_be_made_is_only_a_miss(tmp_path):
    (tmp_path / "file").touch()
    cache = SpeechCache(tmp_path / "file" / "cache")
    assert not cache.put("hello", LINE)
    assert cache.get("hello") is None


@pytest.mark.parametrize("fault", [errno.ENOSPC, errno.EROFS])
def test_a_full_or_read_only_disk_still_gives_what_it_has(tmp_path, monkeypatch, fault):
    cache = SpeechCache(tmp_path)
    cache.put("old", LINE)

    def refuse(*_):
        raise OSError(fault, os.strerror(fault))

    monkeypatch.setattr(Path, "write_bytes", refuse)
    monkeypatch.setattr(os, "utime", refuse)
    assert not cache.put("new", LINE)
    assert cache.get("new") is None
    assert cache.get("old") is not None

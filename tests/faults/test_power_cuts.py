"""The plug is pulled, the clock comes back wrong, or a second copy is started."""

import json
import os
import subprocess
import sys
import time

import pytest

from facilitator.store.save import Save
from tests.support import needs
from tests.support.program import PROGRAM, Typist, run


@pytest.mark.skipif(sys.platform != "linux", reason="forks")
def test_every_announced_step_is_there_after_each_of_200_kills(pytestconfig):
    command = [sys.executable, "-m", "tests.faults.killer", "200"]
    done = subprocess.run(command, cwd=pytestconfig.rootpath, capture_output=True, text=True, timeout=900)
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout)["kills"] == 200


def test_a_step_waits_for_the_disk_itself(tmp_path):
    """No kill can show this, since what the kernel holds outlives the process but not the power."""
    save = Save(tmp_path / "game.sqlite", create=True)
    extra = 3
    assert save.db.execute("PRAGMA synchronous").fetchone() == (extra,)
    save.close()


def test_a_second_copy_is_refused_until_the_first_has_gone():
    with Typist("play", "ground-itself", "--players", "Ana,Ben") as first:
        second = run("resume", "--text", typed="begin\n")
        assert (second.returncode, second.stdout) == (2, "")
        assert "ground-itself-1 is open in another copy" in second.stderr
        first.type("begin")
    with Typist("resume") as third:
        assert third.ready == first.ready


def test_newest_is_the_last_played_whatever_the_clock_said(home):
    for date, players in (("2037-01-01", "Ana,Ben"), ("1971-01-01", "Cy,Di")):
        program = [needs.program("faketime"), "--exclude-monotonic", date, *PROGRAM]
        with Typist("play", "ground-itself", "--players", players, program=program):
            pass
    os.utime(home / "saves" / "ground-itself-1.sqlite", (time.time() + 1e8,) * 2)
    os.utime(home / "saves" / "ground-itself-2.sqlite", (0, 0))
    with Typist("resume") as table:
        assert table.ready["state"]["players"] == ["Cy", "Di"]

    with Typist("resume", "ground-itself-1", program=program) as table:
        table.type("begin")
    assert run("saves").stdout.startswith("ground-itself-1")

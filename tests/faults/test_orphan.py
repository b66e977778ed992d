import subprocess
import sys

import pytest

CHILD = """
import os, time
from facilitator.cli import supervisor
os.getppid = lambda: 1  # as on Windows, where it never changes
supervisor.leave_with_supervisor()
print("playing", flush=True)
time.sleep(30)
print("still holding the microphone")
"""
SUPERVISOR = f"""
import subprocess, sys
from facilitator.cli import supervisor
start = subprocess.Popen
subprocess.Popen = lambda _, **how: start([*sys.argv[1:], sys.executable, "-c", {CHILD!r}], **how)
supervisor.supervise([])
"""
LAUNCHER = [sys.executable, "-c", "import subprocess, sys; subprocess.call(sys.argv[1:], close_fds=False)"]


@pytest.mark.parametrize(
    "launcher", [[], LAUNCHER], ids=["directly", "through a launcher, as in a Windows venv"]
)
def test_a_game_ends_when_its_supervisor_is_killed(launcher, tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    with subprocess.Popen(
        [sys.executable, "-c", SUPERVISOR, *launcher], stdout=subprocess.PIPE
    ) as supervisor:
        assert supervisor.stdout.readline().strip() == b"playing"
        supervisor.kill()
        assert supervisor.stdout.read() == b""

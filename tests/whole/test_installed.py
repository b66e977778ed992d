"""The package as people get it, away from the checkout. Dependencies are borrowed from this environment."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from facilitator.games import all_games
from tests.support import needs
from tests.support.program import Typist, run
from tests.support.table_by_voice import write_recording

ROOT = Path(__file__).parents[2]


def pip(*arguments):
    subprocess.run([sys.executable, "-m", "pip", *map(str, arguments), "-q", "--no-deps"], check=True)


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_it_plays_when_installed(source, tmp_path):
    if source == "wheel":
        pip("wheel", "--no-build-isolation", "-w", tmp_path, ROOT)
        (package,) = tmp_path.glob("*.whl")
    else:
        needs.program("git")
        package = f"git+{ROOT.as_uri()}" if (ROOT / ".git").exists() else needs.lacking("a git checkout")
    pip("install", "--no-build-isolation", "--target", tmp_path / "site", package)
    away = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(tmp_path / "site")}}
    where = subprocess.check_output(
        [sys.executable, "-c", "import facilitator as f; print(f.__file__)"], **away
    )
    assert Path(where.decode().strip()).is_relative_to(tmp_path)

    for game in all_games():
        with Typist(
            "play",
            game,
            "--players",
            "A,B,C",
            "--seed",
            3,
            program=[tmp_path / "site/bin/facilitator"],
            **away,
        ) as table:
            table.play_out(3)
    assert "<html" in run("export", "--format", "html", **away).stdout
    needs.model_folder()
    call = write_recording(tmp_path / "call.wav", [("bare", "safe word")])
    assert "Paused." in run("resume", "--audio-in", call, "--voice", "pyttsx3", **away).stdout

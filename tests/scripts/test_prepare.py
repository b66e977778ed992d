"""scripts/play and scripts/test, with stand-ins for the installers: nothing is installed or fetched."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the stand-ins are Debian's programs")

MANIFEST = "facilitator/store/models.yaml"
# Each stand-in notes its call, and fails if that holds the words in FAILING.
NOTING = """#!/bin/sh
call="${0##*/} $*"
echo "$call" >> "$CALLS"
case "$call" in *"$FAILING"*) echo "$COMPLAINT" >&2; exit 2;; esac
"""
STAND_INS = {
    "tools/sudo": '#!/bin/sh\nexec "$@"',
    "tools/dpkg-query": '#!/bin/sh\nshift 2; for p; do [ "$p" != espeak-ng ] || [ -e "$CALLS.apt" ] '
    '&& echo "$p installed"; done',
    "tools/apt-get": NOTING + 'echo chatter; cat > /dev/null; touch "$CALLS.apt"',
    ".venv/bin/python": NOTING + "echo chatter; cat > /dev/null",
    ".venv/bin/facilitator": NOTING + 'if [ "$1" = setup ]; then echo chatter; cat > /dev/null; else cat; fi',
}


@pytest.fixture
def checkout(tmp_path):
    checkout = tmp_path.resolve() / "a checkout"
    shutil.copytree(Path(__file__).parents[2] / "scripts", checkout / "scripts")
    shutil.copy(Path(__file__).parents[2] / "pyproject.toml", checkout)
    (checkout / MANIFEST).parent.mkdir(parents=True)
    (checkout / MANIFEST).touch()
    for name, script in STAND_INS.items():
        (checkout / name).parent.mkdir(parents=True, exist_ok=True)
        (checkout / name).write_text(script)
        (checkout / name).chmod(0o755)
    (checkout / ".venv" / "venv.done").write_text(str(checkout / ".venv"))
    return checkout


def run(checkout, script, *arguments, failing="nothing fails", complaint="It failed."):
    calls = checkout / "calls"
    calls.write_text("")
    environment = {"PATH": f"{checkout}/tools:{os.environ['PATH']}", "PYTHON": sys.executable}
    finished = subprocess.run(
        [checkout / "scripts" / script, *arguments],
        env=environment | {"CALLS": calls, "FAILING": failing, "COMPLAINT": complaint},
        input="next\n",
        capture_output=True,
        text=True,
    )
    return finished, calls.read_text().splitlines()


def test_the_first_game_sets_up_and_the_second_only_plays(checkout):
    first, calls = run(checkout, "play", "play", "--players", "Ana Lee,Ben")
    assert [call.split()[0] for call in calls] == [
        "apt-get",
        "apt-get",
        "python",
        "facilitator",
        "facilitator",
    ]
    assert calls[1].endswith("--no-remove espeak-ng")
    assert calls[2].endswith(".[piper]")
    assert calls[3:] == ["facilitator setup", "facilitator play --players Ana Lee,Ben"]
    assert first.stdout == "next\n"

    second, calls = run(checkout, "play", "resume")
    assert (calls, second.stderr) == (["facilitator resume"], "")

    (checkout / "pyproject.toml").write_text("# a new dependency")
    assert "pip install" in run(checkout, "play")[1][0]


@pytest.mark.parametrize("failing", ["[piper]", "apt-get"])
def test_a_game_starts_without_piper_or_the_right_to_install_packages(checkout, failing):
    finished, calls = run(checkout, "play", "resume", failing=failing)
    assert (finished.returncode, calls[-1]) == (0, "facilitator resume")


NO_RELEASE = "ERROR: No matching distribution found for piper-tts"
OFFLINE = f"WARNING: Retrying (Retry(total=0)) after connection broken by 'NewConnectionError'\n{NO_RELEASE}"


@pytest.mark.parametrize(
    ("complaint", "cause"),
    [(NO_RELEASE, "has no release for Python 3."), (OFFLINE, "network"), ("gcc failed", "would not build")],
)
def test_what_cannot_be_installed_is_named_with_its_cause_and_tried_again_when_asked(
    checkout, complaint, cause
):
    python = checkout / ".venv/bin/python"
    python.write_text(python.read_text().replace('*"$FAILING"*', '*"[$FAILING]"*|*" $FAILING"*'))
    finished, calls = run(checkout, "play", "resume", failing="piper", complaint=complaint)
    (lack,) = (line for line in finished.stderr.splitlines() if line.startswith("  "))
    assert lack.startswith("  piper-tts: ") and cause in lack
    assert ("network" in finished.stderr) == (cause == "network")
    assert any(" vosk>=" in call for call in calls) and calls[-1] == "facilitator resume"

    assert run(checkout, "play", "resume")[1] == ["facilitator resume"]
    assert run(checkout, "play", "setup")[1][0].endswith(".[piper]")
    assert run(checkout, "play", "setup")[1] == ["facilitator setup"]


@pytest.mark.parametrize("failing", ["pip", "setup"])
def test_a_step_that_failed_stops_the_game_and_is_tried_again(checkout, failing):
    finished, calls = run(checkout, "play", failing=failing)
    assert finished.returncode == 2
    assert failing in calls[-1]
    assert failing in run(checkout, "play")[1][0]


def test_a_typed_game_fetches_only_the_encoder_and_plays_even_if_that_fails(checkout):
    fetching = ["python -m facilitator.cli.free_speech", "facilitator --text"]
    finished, calls = run(checkout, "play", "--text", failing="free_speech")
    assert (finished.returncode, calls[-2:]) == (0, fetching)
    assert "facilitator setup" not in calls
    assert run(checkout, "play", "--text")[1] == fetching
    assert run(checkout, "play", "--text")[1] == ["facilitator --text"]


def test_a_new_model_in_the_manifest_is_fetched(checkout):
    run(checkout, "play")
    (checkout / MANIFEST).write_text("# another model")
    assert run(checkout, "play")[1][0] == "facilitator setup"


def test_the_tests_run_in_two_parts_and_either_can_fail_the_run(checkout):
    finished, calls = run(checkout, "test", failing="not realtime")
    assert calls[-2:] == [
        "python -m pytest -n2 --dist=worksteal -m not realtime",
        "python -m pytest -m realtime",
    ]
    assert finished.returncode == 2
    finished, calls = run(checkout, "test", "-k", "tones")
    assert (finished.returncode, calls) == (0, ["python -m pytest -k tones"])

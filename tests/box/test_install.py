"""scripts/pi under a scratch root. A stand-in plays venv and pip, which need minutes and a network."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import needs

SCRIPTS = Path(__file__).parents[2] / "scripts" / "pi"

PYTHON = f"""#!/bin/sh
case "$1 $2" in
"-m venv") mkdir -p "$4/bin" "$4/lib" && cp "$0" "$4/bin/python" ;;
"-m pip")
    echo "$*" >>"$CALLS"
    case "$*" in *"${{UNAVAILABLE:-nothing}}"*) exit 1 ;; esac
    printf '#!/bin/sh\\necho "$* $XDG_DATA_HOME" >>"$CALLS"\\n' >"$(dirname "$0")/facilitator"
    chmod +x "$(dirname "$0")/facilitator" ;;
*platlib*) echo "$(dirname "$0")/../lib" ;;
"-c import pip") ;;
*) exec {sys.executable} "$@" ;;
esac
"""


@pytest.fixture
def root(tmp_path, monkeypatch):
    needs.program("systemd-sysusers")
    python = tmp_path / "python"
    python.write_text(PYTHON)
    python.chmod(0o755)
    monkeypatch.setenv("PYTHON", str(python))
    monkeypatch.setenv("CALLS", str(tmp_path / "calls"))
    monkeypatch.delenv("FACILITATOR_MODEL", raising=False)
    (tmp_path / "a root").mkdir()
    return tmp_path / "a root"


def script(name, root, *arguments):
    return subprocess.run([SCRIPTS / name, *arguments, "--root", root], capture_output=True, text=True)


def contents(root):
    files = (path for path in root.rglob("*") if path.is_symlink() or path.is_file())
    return {
        str(p.relative_to(root)): p.readlink() if p.is_symlink() else p.read_bytes()
        for p in files
        if p.name[-6:] != "shadow"
    }


def add_a_save(root):
    save = root / "var/lib/facilitator/saves/timelines-1.sqlite"
    save.parent.mkdir(parents=True)
    save.write_text("a game")
    return save


def test_installing_again_changes_nothing_and_keeps_saves_and_options(root):
    assert script("install", root).returncode == 0
    assert "etc/systemd/system/multi-user.target.wants/facilitator.service" in contents(root)
    assert "nologin" in (root / "etc/passwd").read_text()
    assert (root / "etc/group").read_text().count(":facilitator") == 2
    calls = Path(os.environ["CALLS"]).read_text()
    assert "[piper,pi]" in calls
    assert f"setup {root}/opt/facilitator/share" in calls

    add_a_save(root)
    (root / "etc/default/facilitator").write_text('OPTIONS="--button none"')
    before = contents(root)
    assert script("install", root).returncode == 0
    assert contents(root) == before


def test_systemd_finds_no_fault_in_the_service(root):
    script("install", root)
    system = next(
        path for path in map(Path, ("/usr/lib/systemd/system", "/lib/systemd/system")) if path.is_dir()
    )
    for folder in ("lib", "usr/lib"):
        (root / folder / "systemd/system").mkdir(parents=True)
        for target in system.glob("*.target"):
            shutil.copy(target, root / folder / "systemd/system")
    unit = root / "etc/systemd/system/facilitator.service"

    def verify():
        command = [needs.program("systemd-analyze"), "verify", f"--root={root}", "--man=no", unit.name]
        done = subprocess.run(command, capture_output=True, text=True)
        return done.returncode, done.stdout + done.stderr

    assert verify() == (0, "")
    unit.write_text(unit.read_text().replace("WatchdogSec", "WatchdogSecs"))
    assert "WatchdogSecs" in verify()[1]


def test_it_does_without_piper_but_enables_nothing_if_the_program_will_not_install(root, monkeypatch):
    monkeypatch.setenv("UNAVAILABLE", "pi]")
    assert script("install", root).returncode == 2
    assert not (root / "etc").exists()
    monkeypatch.setenv("UNAVAILABLE", "piper")
    assert script("install", root).returncode == 0


def test_an_own_model_and_the_systems_lgpio_are_put_within_the_services_reach(root, tmp_path, monkeypatch):
    (tmp_path / "model" / "am").mkdir(parents=True, mode=0o700)
    (root / "usr/lib/python3/dist-packages").mkdir(parents=True)
    (root / "usr/lib/python3/dist-packages/lgpio.py").touch()
    monkeypatch.setenv("FACILITATOR_MODEL", str(tmp_path / "model"))
    script("install", root)
    monkeypatch.delenv("FACILITATOR_MODEL")
    script("install", root)
    program = root / "opt/facilitator"
    assert (program / "model/am").stat().st_mode & 0o777 == 0o755
    assert "FACILITATOR_MODEL=/opt/facilitator/model" in (program / "environment").read_text()
    assert (program / "venv/lib/lgpio.py").readlink() == Path("/usr/lib/python3/dist-packages/lgpio.py")


def test_uninstalling_keeps_the_saves_until_it_is_told_to_purge(root):
    script("install", root)
    save = add_a_save(root)
    for _ in range(2):
        assert script("uninstall", root).returncode == 0
    left = {name for name in contents(root) if "facilitator" in name}
    assert left == {"etc/default/facilitator", str(save.relative_to(root))}

    if os.geteuid():
        pytest.skip("only root can remove a user")
    assert script("uninstall", root, "--purge").returncode == 0
    assert not [name for name in contents(root) if "facilitator" in name]
    assert "facilitator" not in (root / "etc/passwd").read_text()


@pytest.mark.parametrize("name", ["install", "uninstall"])
def test_a_root_that_is_no_folder_is_refused(root, name):
    done = script(name, root / "missing")
    assert done.returncode == 2
    assert "not a folder" in done.stderr

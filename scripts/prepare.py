"""What scripts/play and scripts/test do, on every system, with nothing but Python.

    prepare.py play [ARGUMENT...]   set up for the command `facilitator ARGUMENT...`
    prepare.py test [ARGUMENT...]   set up, and run the tests
    prepare.py packages             only the system packages that a game needs

Each step is done once. Setting up prints only to standard error, and never reads standard input.
"""

from __future__ import annotations

import hashlib
import os
import platform
import re
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent
VENV = PROJECT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")

NEED_NO_MODEL = {"--help", "-h", "--version", "saves", "export", "import-book", "settings", "setup"}
NO_NETWORK = "the network failed"
WITHOUT_THEM = (
    "Whatever does not need them will work: piper-tts is only the natural voice, and onnxruntime and "
    "tokenizers only understand your own words. To try again, run: scripts/play setup\n"
    "Python 3.13 has them all. To change to it, delete .venv and name it in PYTHON."
)


class SetupError(Exception):
    pass


def tell(news: str) -> None:
    print(news, file=sys.stderr, flush=True)


def succeeds(*command: str | Path) -> bool:
    try:
        return subprocess.call(command, stdin=subprocess.DEVNULL, stdout=sys.stderr, cwd=PROJECT) == 0
    except OSError:
        return False


def check_python() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 - this is the one file that an older Python runs
        raise SetupError("Facilitator needs Python 3.11 or newer. Install it, or name one in PYTHON.")
    if sys.maxsize < 2**32:
        raise SetupError("Facilitator needs a 64-bit Python. On a Pi, install 64-bit Raspberry Pi OS.")


def system_packages(*groups: str) -> list[str]:
    rows = [line.split() for line in (PROJECT / "scripts" / "packages.txt").read_text().splitlines()]
    return [row[1] for row in rows if row and row[0] in groups]


def missing(packages: list[str]) -> list[str]:
    query = ["dpkg-query", "--show", "--showformat=${Package} ${db:Status-Status}\n", *packages]
    known = subprocess.run(query, capture_output=True, text=True).stdout.splitlines()
    return [package for package in packages if f"{package} installed" not in known]


def install_system_packages(*groups: str) -> bool:
    """A failure is not fatal: a typed game needs none of them, and the box names what it lacks."""
    if sys.platform != "linux":
        return True  # the wheels bring their own libraries, and the system has a voice
    packages = system_packages(*groups)
    if not find_spec("ensurepip"):
        packages.append("python{}.{}-venv".format(*sys.version_info))
    if not shutil.which("apt-get"):
        if not VENV.exists():
            tell(f"This is not Debian. Install your system's equivalents of: {' '.join(packages)}")
        return True
    packages = missing(packages)
    if not packages:
        return True

    tell(f"Installing system packages: {' '.join(packages)}")
    sudo = ["sudo"] if os.geteuid() else []
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", "-o", "DPkg::Lock::Timeout=120"]
    succeeds(*apt, "update")
    # --no-remove: never trade someone's desktop sound system for one of ours.
    if succeeds(*apt, "install", "--yes", "--no-install-recommends", "--no-remove", *packages):
        return True
    tell(f"They did not install. As root, run: apt-get install {' '.join(packages)}")
    return False


def done(step: str, state: str) -> bool:
    stamp = VENV / f"{step}.done"
    return stamp.is_file() and stamp.read_bytes() == os.fsencode(state)


def mark_done(step: str, state: str) -> None:
    (VENV / f"{step}.done").write_bytes(os.fsencode(state))


def make_venv() -> None:
    # A virtual environment breaks when its folder moves or its Python is replaced.
    if done("venv", str(VENV)) and shutil.which("python", path=PROGRAMS):
        return
    tell(f"Making {VENV}")
    ours = (VENV / "venv.done").exists()  # one that the user made keeps what is in it
    if not succeeds(sys.executable, "-m", "venv", *(["--clear"] if ours else []), VENV):
        raise SetupError(f"Could not make {VENV}. The cause is above.")
    mark_done("venv", str(VENV))


def pip_fault(*arguments: str) -> str | None:
    """What pip said, if it failed."""
    pip = [str(PROGRAMS / "python"), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    command = [*pip, "--prefer-binary", "--only-binary=piper-tts,onnxruntime", *arguments]
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, cwd=PROJECT)
    return (done.stdout + done.stderr).decode(errors="replace") if done.returncode else None


def cause_of(fault: str) -> str:
    # With no network, pip also says that it found no distribution.
    if re.search("Retrying|ConnectionError|SSLError|timed out", fault):
        return NO_NETWORK
    if "No space left" in fault:
        return "the disk is full"
    here = "Python {}.{} on {} {}".format(*sys.version_info[:2], platform.system(), platform.machine())
    if re.search("No matching distribution|ResolutionImpossible|requires a different Python", fault):
        return f"it, or something that it needs, has no release for {here}"
    return f"it has no ready-made release for {here}, and would not build"


def requirements(*extras: str) -> list[str]:
    import tomllib  # which an older Python lacks

    project = tomllib.loads((PROJECT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return [
        *project["dependencies"],
        *(each for extra in extras for each in project["optional-dependencies"][extra]),
    ]


def install_singly(*extras: str) -> list[str]:
    """pip installs nothing if one package is not to be had. Gives each of those, with the reason."""
    if fault := pip_fault("--no-deps", "--editable", "."):
        cause = "Check the network, and run this again." if cause_of(fault) == NO_NETWORK else "See above."
        raise SetupError(f"{fault}The Python packages did not install. {cause}")
    tell("Not all of them would install, so each is being tried alone.")
    faults = ((re.split("[<>=;]", each)[0], pip_fault(each)) for each in requirements(*extras))
    return [f"{name}: {cause_of(fault)}." for name, fault in faults if fault]


def install_project(*extras: str, again: bool = False) -> None:
    step = "-".join(["project", *extras])
    state = hashlib.sha256((PROJECT / "pyproject.toml").read_bytes()).hexdigest()
    note = VENV / "not-installed.txt"
    if done(step, state) and not (again and note.exists()):
        return
    tell("Installing the Python packages. This takes a few minutes, once.")
    extras = ("piper", *extras)
    lacking = install_singly(*extras) if pip_fault("--editable", f".[{','.join(extras)}]") else []
    for stale in (note, VENV / "models.done", VENV / "encoder.done"):  # a new package may need its model
        stale.unlink(missing_ok=True)
    if lacking:
        note.write_text("\n".join(lacking), encoding="utf-8")
        tell("\n  ".join(["These did not install:", *lacking]))
        tell(WITHOUT_THEM)
    mark_done("project", state)
    mark_done(step, state)


def manifest_digest() -> str:
    return hashlib.sha256((PROJECT / "facilitator" / "store" / "models.yaml").read_bytes()).hexdigest()


def fetch_encoder() -> None:
    """All that a typed game can use. It plays without, so a failure is only tried again next time."""
    if not done("encoder", manifest_digest()) and succeeds(
        PROGRAMS / "python", "-m", "facilitator.cli.free_speech"
    ):
        mark_done("encoder", manifest_digest())


def fetch_models() -> bool:
    state = manifest_digest() + os.environ.get("FACILITATOR_MODEL", "")
    if not done("models", state):
        # From the caller's folder, which a relative FACILITATOR_MODEL is relative to.
        if subprocess.call([PROGRAMS / "facilitator", "setup"], stdin=subprocess.DEVNULL, stdout=sys.stderr):
            return False
        mark_done("models", state)
    return True


def play(arguments: list[str]) -> int:
    install_system_packages("play")
    make_venv()
    install_project(again="setup" in arguments)
    if NEED_NO_MODEL.intersection(arguments):
        return 0
    if "--text" in arguments:
        fetch_encoder()
        return 0
    return 0 if fetch_models() or "doctor" in arguments else 2


def test(arguments: list[str]) -> int:
    install_system_packages("play", "test")
    make_venv()
    install_project("test", "lint")
    if not fetch_models():
        tell("Going on without a speech model: the tests that need one will say so.")

    environment = os.environ | {"PATH": f"{PROGRAMS}{os.pathsep}{os.environ.get('PATH', '')}"}
    for name in ("FACILITATOR_MODEL", "FACILITATOR_SHARED"):
        if environment.get(name):
            environment[name] = str(Path(environment[name]).expanduser().resolve())
    runs = (
        [arguments] if arguments else [["-n2", "--dist=worksteal", "-m", "not realtime"], ["-m", "realtime"]]
    )
    pytest = [str(PROGRAMS / "python"), "-m", "pytest"]
    statuses = [subprocess.call(pytest + run, cwd=PROJECT, env=environment) for run in runs]
    return next((status for status in statuses if status), 0)


def main(arguments: list[str]) -> int:
    try:
        check_python()
        if arguments[:1] == ["play"]:
            return play(arguments[1:])
        if arguments[:1] == ["test"]:
            return test(arguments[1:])
        if arguments == ["packages"]:
            return 0 if install_system_packages("play") else 2
        raise SetupError(__doc__)
    except (SetupError, OSError) as error:
        tell(str(error))
        return 2
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

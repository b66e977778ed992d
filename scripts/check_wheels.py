"""Shows that installing needs no compiler on any system. It needs uv and the network.

python scripts/check_wheels.py [PYTHON...]
"""

import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent
PYTHONS = ("3.11", "3.12", "3.13")
PLATFORMS = {
    "Arm64 Linux": "aarch64-manylinux_2_36",  # Raspberry Pi OS Bookworm
    "x86-64 Linux": "x86_64-manylinux_2_36",
    "Apple silicon": "aarch64-apple-darwin",
    "Intel Mac": "x86_64-apple-darwin",
    "Windows": "x86_64-pc-windows-msvc",
}
PURE_WITH_NO_WHEEL = ("srt",)  # one module, which Vosk imports


def resolve(uv: str, platform: str, python: str) -> subprocess.CompletedProcess[str]:
    command = [uv, "pip", "compile", "pyproject.toml", "--extra=piper", "--extra=pi", "--only-binary=:all:"]
    command += ["--no-python-downloads", *(f"--no-binary={name}" for name in PURE_WITH_NO_WHEEL)]
    command += [f"--python-platform={platform}", f"--python-version={python}", "--no-header", "--no-annotate"]
    return subprocess.run(command, cwd=PROJECT, capture_output=True, text=True)


def main(pythons: Sequence[str]) -> int:
    uv = shutil.which("uv")
    if not uv:
        print("This needs uv: pip install uv", file=sys.stderr)
        return 2
    faults = []
    print(f"| system | {' | '.join(f'Python {python}' for python in pythons)} |")
    for system, platform in PLATFORMS.items():
        results = [resolve(uv, platform, python) for python in pythons]
        faults += [f"{system}: {result.stderr}" for result in results if result.returncode]
        cells = ("FAILS" if each.returncode else f"{each.stdout.count('==')} packages" for each in results)
        print(f"| {system} | {' | '.join(cells)} |", flush=True)
    print(*faults, sep="\n", end="")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or PYTHONS))

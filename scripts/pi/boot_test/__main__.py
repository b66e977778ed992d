"""Installs the box in a new Debian system, and boots that in QEMU with no network. Run it as root.

The installer gets this computer's PIP_ variables, proxies, trusted certificates and FACILITATOR_MODEL.
"""

import argparse
import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

from scripts.pi.boot_test.machine import Failure
from scripts.pi.boot_test.stages import Stages

STAGES = ("build", "install", "evening", "power", "upgrade")
TOOLS = {  # and the Debian package of each
    "mmdebstrap": "mmdebstrap",
    "qemu-system-x86_64": "qemu-system-x86",
    "mke2fs": "e2fsprogs",
    "mkfs.vfat": "dosfstools",
    "mkfs.exfat": "exfatprogs",
    "sfdisk": "fdisk",
    "git": "git",
}


def main() -> int:
    about = "\n".join(f"  {stage:9}{getattr(Stages, stage).__doc__}" for stage in STAGES)
    parser = argparse.ArgumentParser(
        "boot-test", None, __doc__, f"stages:\n{about}", formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", type=Path, help="for its systems and disks, which take 6 GB")
    parser.add_argument("--only", nargs="+", choices=STAGES, default=STAGES, metavar="STAGE")
    parser.add_argument("--cuts", type=int, choices=range(1, 21), default=10, metavar="N", help="default: 10")
    parser.add_argument("--suite", default="bookworm", help="Debian's release (default: bookworm)")
    parser.add_argument("--mirror", help="of Debian (default: mmdebstrap's)")
    options = parser.parse_args()
    if os.geteuid():
        parser.error("run this with sudo")
    if lacking := [package for tool, package in TOOLS.items() if not shutil.which(tool)]:
        parser.error(f"first run: apt-get install {' '.join(lacking)}")
    folder, model = options.folder.resolve(), os.environ.get("FACILITATOR_MODEL")
    mark = folder / "made-by-boot-test"
    if folder.exists() and any(folder.iterdir()) and not mark.exists():
        parser.error(f"{folder} has other things in it. Name a new folder")
    folder.mkdir(parents=True, exist_ok=True)
    mark.touch()

    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that QEMU is not left running
    stages = Stages(
        folder, options.suite, options.mirror, Path(model).resolve() if model else None, options.cuts
    )
    began = time.monotonic()
    for stage in sorted(options.only, key=STAGES.index):
        print(f"== {stage}, at {(time.monotonic() - began) / 60:.1f} minutes")
        try:
            getattr(stages, stage)()
        except (Failure, subprocess.CalledProcessError) as error:
            print(f"boot-test: {stage} failed. {error}", file=sys.stderr)
            return 1
    spent = os.times()
    cpu = (spent.children_user + spent.children_system) / 60
    print(f"Passed, in {(time.monotonic() - began) / 60:.1f} minutes and {cpu:.1f} of CPU.")
    return 0


if __name__ == "__main__":
    sys.exit(main())

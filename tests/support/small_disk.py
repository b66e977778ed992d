"""Running a program with a small disk that only it can see, which really fills or is really read-only."""

import shutil
import subprocess

from tests.support import needs

_ALONE = ["unshare", "--map-root-user", "--mount"]


def with_disk(folder, program, *, size="1m", holding=None, read_only=False):
    """The command that runs `program` with a disk on `folder`, which starts as a copy of `holding`."""
    folder.mkdir(parents=True, exist_ok=True)
    trial = [*_ALONE, "mount", "-t", "tmpfs", "disk", folder]
    if not shutil.which("unshare") or subprocess.run(trial, capture_output=True).returncode:
        needs.lacking("Linux, with user namespaces")
    steps = [f'mount -t tmpfs -o size={size} disk "$1"']
    steps += ['cp -R "$2"/. "$1"'] if holding else []
    steps += ['mount -o remount,ro "$1"'] if read_only else []
    script = " && ".join([*steps, "shift 2", 'exec "$@"'])
    return [*_ALONE, "sh", "-c", script, "sh", str(folder), str(holding), *program]

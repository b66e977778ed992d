"""Running programs with the network cut off, and seeing whether they try to use it.

with Offline(tmp_path) as offline:
    with Running("resume", program=offline.command(*PROGRAM)) as box:
        ...
    assert offline.attempts() == []

The programs share a network namespace that has only loopback. A virtual card still reaches them.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from tests.support import needs

_ALONE = ["unshare", "--map-root-user", "--net"]
_PROXIES = ("http_proxy", "https_proxy", "all_proxy")
# Any of these would keep a library quiet that is not quiet in a player's home.
_SILENCERS = (
    *("ORT_DISABLE_TELEMETRY", "ORT_RUNNING_UNIT_TESTS", "HF_HUB_OFFLINE", "DO_NOT_TRACK"),
    *("CI", "GITHUB_ACTIONS", "GITLAB_CI", "TF_BUILD", "no_proxy", "NO_PROXY"),
)


class Offline:
    def __init__(self, folder):
        needs.program("unshare")
        needs.program("nsenter")
        self.ip = shutil.which("ip", path="/usr/sbin:/sbin") or needs.program("ip")
        trial = subprocess.run([*_ALONE, self.ip, "link", "set", "lo", "up"], capture_output=True, text=True)
        if trial.returncode:
            needs.lacking(f"user namespaces, to cut the network off ({trial.stderr.strip()})")

        self._home = Path(folder, "offline-user")
        self._home.mkdir()
        self._log = Path(folder, "offline-requests")
        self._log.touch()
        proxy = [sys.executable, "-P", Path(__file__).with_name("stand_in_proxy.py"), self._log, self.ip]
        self._proxy = subprocess.Popen([*_ALONE, *proxy], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.proxy_port = int(self._proxy.stdout.readline())

    def command(self, *program):
        """`program` behind a prefix that cuts it off. It keeps its process id, so signals reach it."""
        variables = {
            "HOME": self._home,
            "XDG_CACHE_HOME": self._home / ".cache",
            "XDG_DATA_HOME": os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share",  # the models
        }
        for name in _PROXIES:
            variables[name] = variables[name.upper()] = f"http://127.0.0.1:{self.proxy_port}"
        return [
            *("nsenter", f"--target={self._proxy.pid}", "--user", "--net", "--preserve-credentials", "env"),
            *(f"--unset={name}" for name in _SILENCERS),
            *(f"{name}={value}" for name, value in variables.items()),
            *map(str, program),
        ]

    def attempts(self):
        """Each sign so far of reaching out: by the proxy, round it, or by making an id to report under."""
        signs = self._log.read_text(encoding="utf-8").splitlines()
        signs += [f"{name}: {count}" for name, count in self._undelivered().items() if count]
        files = (file.relative_to(self._home) for file in self._home.rglob("*") if file.is_file())
        return signs + [f"wrote {file}" for file in files if "onnxruntime" in str(file).lower()]

    def _undelivered(self):
        """The kernel's counts of packets with nowhere to go. NoPorts is for a name server on loopback."""
        tables = Path(f"/proc/{self._proxy.pid}/net")
        rows = [line.split() for line in (tables / "snmp").read_text().splitlines()]
        counts = {
            names[0].rstrip(":") + name: count
            for names, numbers in zip(rows[::2], rows[1::2], strict=True)
            for name, count in zip(names, numbers, strict=True)
        }
        if (tables / "snmp6").exists():
            counts |= dict(line.split() for line in (tables / "snmp6").read_text().splitlines())
        wanted = ("IpOutNoRoutes", "Ip6OutNoRoutes", "UdpNoPorts", "Udp6NoPorts")
        return {name: int(counts.get(name, 0)) for name in wanted}

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._proxy.communicate(timeout=20)

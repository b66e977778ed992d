"""A Debian system in a folder: building it, running the installer in it, and making a disk of it."""

import os
import shutil
import ssl
import subprocess
from dataclasses import dataclass
from pathlib import Path

# What Raspberry Pi OS Lite has too, and curl to work the page with. The installer must bring the rest.
PACKAGES = (
    "systemd-sysv udev dbus kmod e2fsprogs python3 ca-certificates curl linux-image-amd64 tiny-initramfs"
)
BOOT_MODULES = "virtio_pci,virtio_blk,crc32c_generic,ext4"
TRUSTED = "/etc/ssl/certs/ca-certificates.crt"
_PASSED_ON = ("PIP_", "HTTP_PROXY", "HTTPS_PROXY", "NO_PROXY")

# The mounts live in a namespace of their own, so none outlasts the command, however that ends.
_ENTER = """
root=$1; shift
mount -t proc proc "$root/proc"
while [ "$1" != -- ]; do
    if [ -d "$1" ]; then mkdir -p "$root$2"; else touch "$root$2"; fi
    mount --bind -o ro "$1" "$root$2"
    shift 2
done
shift
exec chroot "$root" "$@"
"""


@dataclass(frozen=True)
class System:
    root: Path

    def build(self, suite: str, mirror: str | None) -> None:
        draft = self.root.with_suffix(".unfinished")
        shutil.rmtree(draft, ignore_errors=True)
        command = ["mmdebstrap", "--variant=apt", "--architectures=amd64", f"--include={PACKAGES}"]
        command += ["--dpkgopt=path-exclude=/usr/share/doc/*", "--dpkgopt=path-exclude=/usr/share/locale/*"]
        subprocess.run([*command, suite, draft, *filter(None, [mirror])], check=True)
        (kernel,) = (draft / "lib/modules").iterdir()
        modules = f"--include-modules={BOOT_MODULES}"
        System(draft).run("mktirfs", "-o", "/boot/initrd", "-m", "no", "-M", "no", modules, kernel.name)
        draft.rename(self.root)

    def copy(self, root: Path) -> "System":
        shutil.rmtree(root, ignore_errors=True)
        subprocess.run(["cp", "--archive", "--reflink=auto", self.root, root], check=True)
        return System(root)

    def run(self, *command: str, lent: dict[str, Path] | None = None) -> str:
        with self.start(*command, lent=lent) as process:
            output, _ = process.communicate()
        if process.returncode:
            raise subprocess.CalledProcessError(process.returncode, command)
        return output

    def start(
        self, *command: str, stdin: int = subprocess.DEVNULL, lent: dict[str, Path] | None = None
    ) -> "subprocess.Popen[str]":
        """It has this computer's network, pip settings and the `lent` paths, read-only."""
        paths = {name: Path(name) for name in ("/etc/hosts", "/etc/resolv.conf")} | (lent or {})
        environment = {
            name: value for name, value in os.environ.items() if name.upper().startswith(_PASSED_ON)
        }
        environment |= {"PATH": "/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin", "LANG": "C.UTF-8"}
        trusted = os.environ.get("PIP_CERT") or ssl.get_default_verify_paths().cafile
        if trusted and self.path(TRUSTED).exists():
            paths[TRUSTED] = Path(trusted)
            environment |= {"PIP_CERT": TRUSTED, "REQUESTS_CA_BUNDLE": TRUSTED}
        mounts = [str(each) for inside, outside in paths.items() for each in (outside, inside)]
        enter = ["unshare", "--mount", "sh", "-euc", _ENTER, "enter", str(self.root), *mounts, "--", *command]
        return subprocess.Popen(enter, env=environment, stdin=stdin, stdout=subprocess.PIPE, text=True)

    def install(self, project: Path, model: Path | None) -> None:
        lent = {"/mnt/project": project} | ({"/mnt/model": model} if model else {})
        named = ["FACILITATOR_MODEL=/mnt/model"] if model else []
        print(self.run("env", *named, "/mnt/project/scripts/pi/install", lent=lent), end="")

    def path(self, inside: str) -> Path:
        return self.root / inside.lstrip("/")

    def write(self, inside: str, text: str) -> None:
        self.path(inside).write_text(text)

    def make_disk(self, disk: Path) -> None:
        disk.unlink(missing_ok=True)
        # Nothing is left to be set up lazily, which the emulated processor would have to do.
        eager = "lazy_itable_init=0,lazy_journal_init=0"
        subprocess.run(["mke2fs", "-q", "-t", "ext4", "-E", eager, "-d", self.root, disk, "4G"], check=True)

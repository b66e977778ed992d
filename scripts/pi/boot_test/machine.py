"""An emulated computer with no network: its power, its USB ports, and a root shell on a serial line."""

import json
import shlex
import socket
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

PATIENCE_S = 900  # for any one event, since the emulator may have only a sliver of a core
SPEAKERPHONE = "QEMU USB Audio"
RATE = 16_000  # of the captured sound, which is mono and 16-bit

SHELL_UNIT = """\
[Unit]
DefaultDependencies=no
After=basic.target
[Service]
ExecStart=/bin/sh -c 'stty raw -echo; echo @@0; cat | bash'
TTYPath=/dev/ttyS1
StandardInput=tty
StandardOutput=tty
"""
# Nothing that the box uses, and each costs the emulator seconds at every boot.
_IDLE_UNITS = (
    "timers.target getty.target e2scrub_reap.service systemd-logind.service systemd-binfmt.service "
    "modprobe@.service systemd-pstore.service kmod-static-nodes.service proc-sys-fs-binfmt_misc.automount "
    "sys-kernel-debug.mount sys-kernel-tracing.mount dev-hugepages.mount dev-mqueue.mount"
)
_KERNEL = (
    "root=/dev/vda ro console=ttyS0 quiet panic=-1 mitigations=off cryptomgr.notests tsc=reliable "
    "init_on_alloc=0 initcall_blacklist=tracer_init_tracefs,trace_eval_init"
)


class Failure(Exception):
    """The box did not do as it should."""


def expect(holds: object, otherwise: str) -> None:
    if not holds:
        raise Failure(otherwise)


class Machine:
    def __init__(self, root: Path, disk: Path, sound: Path, spare_disks: Sequence[Path]) -> None:
        """Switches it on, with the kernel in `root`. What the speakerphone plays goes to `sound`."""
        (kernel,) = (root / "boot").glob("vmlinuz-*")
        units = ["systemd.wants=boot-test.service", *(f"systemd.mask={unit}" for unit in _IDLE_UNITS.split())]
        (monitor, their_monitor), (shell, their_shell) = socket.socketpair(), socket.socketpair()
        options = [
            # No AVX, as on many Celerons. The clock counts instructions, a thousand million to the second,
            # so that the box's own time limits mean the same however slow or busy this computer is.
            "-accel tcg -cpu Westmere -icount shift=0 -smp 1 -m 2048",
            "-nodefaults -no-user-config -no-reboot -display none -nic none",
            f"-chardev socket,id=monitor,fd={their_monitor.fileno()} -mon monitor,mode=control",
            f"-serial {shlex.quote(f'file:{disk.parent}/console.log')}",
            f"-chardev socket,id=shell,fd={their_shell.fileno()} -serial chardev:shell",
            "-device virtio-rng-pci -device qemu-xhci",
            # QEMU's USB sound card has no microphone, so another card gives one, which hears silence.
            "-audiodev none,id=silence -device intel-hda -device hda-micro,audiodev=silence",
            shlex.join(["-audiodev", f"wav,id=room,out.frequency={RATE},out.channels=1,path={sound}"]),
            shlex.join(["-kernel", str(kernel), "-initrd", str(root / "boot/initrd")]),
            shlex.join(["-append", " ".join([_KERNEL, *units])]),
            *(shlex.join(["-drive", f"if=virtio,{_drive(each)}"]) for each in (disk, *spare_disks)),
        ]
        with their_monitor, their_shell:
            self._qemu = subprocess.Popen(
                ["qemu-system-x86_64", *shlex.split(" ".join(options))],
                stdin=subprocess.DEVNULL,
                pass_fds=(their_monitor.fileno(), their_shell.fileno()),
            )
        with monitor, shell:
            monitor.settimeout(PATIENCE_S)
            shell.settimeout(PATIENCE_S)
            self._monitor, self._shell = monitor.makefile("rwb"), shell.makefile("rwb")

    def __enter__(self) -> Self:
        try:
            self._order("qmp_capabilities")
            self.reply()
        except BaseException:
            self.cut_power()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.cut_power()

    def cut_power(self) -> None:
        self._qemu.kill()
        self._qemu.wait()

    def plug_in_speakerphone(self) -> None:
        self._order("device_add", driver="usb-audio", audiodev="room")

    def plug_in_stick(self, image: Path) -> None:
        self._order(
            "human-monitor-command", **{"command-line": f"drive_add 0 if=none,id=stick,{_drive(image)}"}
        )
        self._order("device_add", driver="usb-storage", id="port", drive="stick", removable=True)

    def pull_out_stick(self) -> None:
        self._order("device_del", id="port")

    def run(self, command: str) -> str:
        self.start(command)
        return self.reply(command)

    def start(self, command: str) -> None:
        self._shell.write(f"( {command}\n) </dev/null 2>&1; printf '\\n@@%s\\n' $?\n".encode())
        self._shell.flush()

    def reply(self, command: str = "booting") -> str:
        lines = []
        try:
            while not (line := self._shell.readline().decode(errors="replace")).startswith("@@"):
                expect(line, f"The machine stopped during: {command}")
                lines.append(line)
        except TimeoutError:
            raise Failure(f"No end to: {command}") from None
        output = "".join(lines).strip()
        expect(line.strip() == "@@0", f"This failed: {command}\n{output}")
        return output

    def wait_until(self, command: str, seconds: int = 240) -> str:
        """The seconds are the machine's own."""
        return self.run(f"SECONDS=0; until {command}; do (( SECONDS < {seconds} )) || exit 1; sleep 1; done")

    def _order(self, name: str, **arguments: Any) -> None:
        self._monitor.write(json.dumps({"execute": name, "arguments": arguments}).encode())
        self._monitor.flush()
        for line in self._monitor:
            answer = json.loads(line)
            expect("error" not in answer, f"QEMU refused {name}: {answer}")
            if "return" in answer:
                return
        raise Failure("QEMU has stopped.")


def _drive(image: Path) -> str:
    """Unlocked, since a stick is also a spare disk, through which it is filled and read."""
    return f"format=raw,file.filename={image},file.locking=off"

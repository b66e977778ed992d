"""USB sticks as shops sell them, with one partition, and what a table would do with one."""

import shlex
import subprocess
from dataclasses import dataclass
from pathlib import Path

from scripts.pi.boot_test.machine import expect
from scripts.pi.boot_test.table import GAME, HOME, Table

_MEGABYTE = 1 << 20
_BOOK = ("Queen of Hearts: Who came first?", "King of Hearts: Who stayed behind?")


@dataclass(frozen=True)
class Stick:
    name: str
    partition_type: str
    make: tuple[str, ...]
    device: str  # as a spare disk, which the box leaves alone
    questions: int  # in its book. Each has more than the last, or the box would keep the one that it has

    def image(self, folder: Path) -> Path:
        return folder / f"{self.name}.img"

    def format(self, folder: Path) -> Path:
        image = self.image(folder)
        image.write_bytes(bytes(63 * _MEGABYTE))
        subprocess.run([*self.make, image], check=True, stdout=subprocess.DEVNULL)
        image.write_bytes(bytes(_MEGABYTE) + image.read_bytes())
        layout = f"start=2048, type={self.partition_type}".encode()
        subprocess.run(["sfdisk", "--no-tell-kernel", image], input=layout, capture_output=True, check=True)
        return image

    def try_at(self, table: Table, folder: Path, story: str) -> str:
        """Gives what the box said. `story` must reach the stick."""
        machine, book = table.machine, "\n\n".join(_BOOK[: self.questions])
        machine.run(self._mounted(f"echo {shlex.quote(book)} >book.txt"))
        table.news()
        machine.plug_in_stick(self.image(folder))
        said = table.wait_for("You can pull it out now")
        machine.pull_out_stick()
        expect("copied one journal" in said, f"Of the {self.name} stick, the box said: {said}")
        for form in ("html", "md"):
            journal = machine.run(self._mounted(f"cat 'Facilitator journals/{GAME}-1.{form}'"))
            expect(story in journal, f"The {form} journal on the {self.name} stick lacks the story.")
        question = _BOOK[self.questions - 1].partition(": ")[2]
        expect(question in machine.run(f"cat {HOME}/books/{GAME}.json"), "The book was not taken.")
        machine.wait_until("! grep -q /media/facilitator /proc/self/mounts", seconds=30)
        machine.run("sleep 2")  # the box looks once a second, and the next stick gets the same name
        return said

    def _mounted(self, command: str) -> str:
        return f"mount {self.device} /mnt && (cd /mnt && {command}) && umount /mnt"


STICKS = (
    Stick("FAT", "c", ("mkfs.vfat", "-F", "32", "-n", "STICK"), "/dev/vdb1", questions=1),
    Stick("exFAT", "7", ("mkfs.exfat", "-L", "My stick"), "/dev/vdc1", questions=2),
)

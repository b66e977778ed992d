"""What is tried, a stage at a time. Each leaves in the folder what the next one needs."""

import random
import re
import shutil
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from scripts.pi.boot_test.machine import RATE, SHELL_UNIT, SPEAKERPHONE, Failure, Machine, expect
from scripts.pi.boot_test.sticks import STICKS
from scripts.pi.boot_test.system import System
from scripts.pi.boot_test.table import HOME, PRESETS, TITLE, Move, Table, rehearse

PROJECT = Path(__file__).resolve().parents[3]
RELEASE = "fe78c38"
VENV = "/opt/facilitator/venv/bin"
OPTIONS = f"--web --voice pyttsx3 --microphone HDA --loudspeaker '{SPEAKERPHONE}' {' '.join(PRESETS)}"
OPENING = 5  # moves, the fourth of which is story

_TRANSCRIBE = f"""
import glob, json, vosk
vosk.SetLogLevel(-1)
(model,) = glob.glob("/opt/facilitator/model") or glob.glob("/opt/facilitator/share/*/models/vosk-*[0-9]")
recogniser = vosk.KaldiRecognizer(vosk.Model(model), {RATE})
recogniser.AcceptWaveform(open("/mnt/sound", "rb").read())
print(json.loads(recogniser.FinalResult())["text"])
"""


@dataclass
class Stages:
    folder: Path
    suite: str
    mirror: str | None
    model: Path | None
    cuts: int

    def build(self) -> None:
        """A bare system, which is kept."""
        if not self._system("bare").root.exists():
            self._system("bare").build(self.suite, self.mirror)

    def install(self) -> None:
        """The installer, on a copy of the bare system."""
        self._system("bare").copy(self.folder / "box").install(PROJECT, self.model)

    def evening(self) -> None:
        """The first boot: a late speakerphone, the greeting, a game, two sticks, and the first cut."""
        box = self._system("box")
        moves = self._rehearse(box, OPENING)
        self._configure(box)
        box.make_disk(self.folder / "evening.img")
        sticks = [stick.format(self.folder) for stick in STICKS]
        with self._boot(box, self.folder / "evening.img", sticks) as machine:
            machine.wait_until("systemctl is-active --quiet facilitator")
            expect(_service(machine, "StatusText") == "deaf", "It is not waiting for the speakerphone.")
            user = machine.run(f"stat --format %U /proc/{_service(machine, 'MainPID')}")
            expect(user == "facilitator", f"The service runs as {user}.")
            machine.plug_in_speakerphone()
            table = Table(machine)
            greeting = table.wait_for("can you hear me")
            machine.run("sleep 9")  # for it to be said
            self._hear(box, greeting)
            table.say("yes")  # to the sound check
            table.say(f"play {TITLE}")
            for move in moves[:-1]:
                table.say(move.line, is_story=move.is_story)
            expect(table.saved() == moves[-2].saved, "The save differs from that of the same game typed.")
            print("Its save holds the same steps and story as that game typed.")
            for stick in STICKS:
                print(f"{stick.name}: {stick.try_at(table, self.folder, moves[-1].saved[1][0])}")
            expect(_service(machine, "NRestarts") == "0", "The service had to be restarted.")
            table.say(moves[-1].line)

    def power(self) -> None:
        """Cuts in mid-game: the evening's, then in turn amid a step, in a pause, and just after a step."""
        box, chance = self._system("box"), random.Random(1)
        moves = self._rehearse(box, OPENING + 2 * self.cuts)
        subprocess.run(["cp", "--sparse=always", self.folder / "evening.img", self._disk], check=True)
        made, amid_step, paused = OPENING, False, False
        for cut in range(1, self.cuts + 1):
            with self._boot(box, self._disk) as machine:
                machine.plug_in_speakerphone()
                table, announced = Table(machine), made
                made = _carry_on(table, moves, made, amid_step, paused)
                how = " It came back paused." * paused
                how += (
                    f" The step that was under way is {'there' if made > announced else 'not'}." * amid_step
                )
                print(f"Cut {cut}: all {announced} announced steps are there.{how}")
                table.send(moves[made].line, is_story=moves[made].is_story)
                began = time.monotonic()
                table.expect_taken(moves[made].line)
                took, made = time.monotonic() - began, made + 1
                amid_step, paused = cut % 3 == 1, cut % 3 == 2
                if amid_step:
                    table.send(moves[made].line, is_story=moves[made].is_story)
                    time.sleep(took * chance.uniform(0.3, 1))
                elif paused:
                    table.pause()

    def upgrade(self) -> None:
        """The release, a game saved with it, the installer over that, and a boot."""
        release = self.folder / "release"
        shutil.rmtree(release, ignore_errors=True)
        release.mkdir()
        archive = subprocess.run(
            ["git", "-C", PROJECT, "archive", RELEASE], stdout=subprocess.PIPE, check=True
        )
        subprocess.run(["tar", "-x", "-C", release], input=archive.stdout, check=True)
        box = self._system("bare").copy(self.folder / "upgraded")
        box.install(release, self.model)
        box.run("install", "-d", "-o", "facilitator", "-g", "facilitator", HOME)  # as its first start does
        played = rehearse(box, HOME, OPENING, "facilitator-box")
        box.run("facilitator-box", "settings", "wake-word", "narrator")
        self._configure(box)
        before = _packages(box)

        box.install(PROJECT, None)
        box.run(f"{VENV}/pip", "check")
        installed = next(box.path(VENV).parent.glob("lib/*/site-packages/facilitator"))
        differences = ["diff", "--recursive", "--brief", "--exclude=__pycache__", f"{PROJECT}/facilitator"]
        expect(not subprocess.call([*differences, installed]), "The upgrade left some of the old program.")
        print(f"The upgrade brought: {' '.join(sorted(_packages(box) - before))}")
        expect("narrator" in box.run("facilitator-box", "settings"), "The upgrade lost a setting.")
        moves = self._rehearse(box, OPENING + 1)
        box.make_disk(self._disk)
        with self._boot(box, self._disk) as machine:
            machine.plug_in_speakerphone()
            table = Table(machine)
            _carry_on(table, played, OPENING, amid_step=False, paused=False)
            table.say(moves[-1].line)
            expect(table.saved()[0] == [*played[-1].saved[0], moves[-1].saved[0][-1]], "It lost a step.")
            table.say("could you remind me whose go it is")  # no fixed phrase, so it needs the new packages
            print(f"The release's game goes on: {table.news()}")

    @property
    def _disk(self) -> Path:
        return self.folder / "disk.img"

    def _system(self, name: str) -> System:
        return System(self.folder / name)

    def _rehearse(self, box: System, moves: int) -> list[Move]:
        home = "/tmp/rehearsal"
        shutil.rmtree(box.path(home), ignore_errors=True)
        return rehearse(box, home, moves, "env", f"FACILITATOR_HOME={home}", f"{VENV}/facilitator")

    def _configure(self, box: System) -> None:
        box.write("/etc/default/facilitator", f'OPTIONS="{OPTIONS}"\n')
        box.write("/etc/systemd/system/boot-test.service", SHELL_UNIT)
        box.write("/etc/fstab", "/dev/vda / ext4 defaults,noatime 0 1\n")  # as on a Pi

    @contextmanager
    def _boot(self, box: System, disk: Path, sticks: Sequence[Path] = ()) -> Iterator[Machine]:
        with Machine(box.root, disk, self.folder / "sound.wav", sticks) as machine:
            try:
                yield machine
            except Failure:
                with suppress(Failure, OSError):
                    print(machine.run("journalctl --boot --no-pager --lines 60 --output short-monotonic"))
                raise

    def _hear(self, box: System, greeting: str) -> None:
        sound = shutil.copyfile(self.folder / "sound.wav", self.folder / "greeting.wav")
        heard = box.run(f"{VENV}/python", "-c", _TRANSCRIBE, lent={"/mnt/sound": sound}).split()
        print(f"It said: {greeting}\nVosk hears in its sound: {' '.join(heard)}")
        words = set(re.findall(r"[a-z']+", greeting.lower()))
        expect(len(words.intersection(heard)) >= len(words) / 2, "The greeting did not reach the sound card.")


def _service(machine: Machine, fact: str) -> str:
    return machine.run(f"systemctl show facilitator --value --property {fact}")


def _packages(box: System) -> set[str]:
    return set(box.run(f"{VENV}/pip", "list", "--format=freeze").split())


def _carry_on(table: Table, moves: list[Move], made: int, amid_step: bool, paused: bool) -> int:
    """Gives how many moves are saved. One that the cut fell into is there whole, or not at all."""
    if "can you hear me" in table.news().lower():
        table.say("yes")
    table.say("carry on")
    said, saved = table.news(), table.saved()
    expect("damage" not in said, f"The box said: {said}")
    allowed = [move.saved for move in moves[made - 1 : made + amid_step]]
    expect(saved in allowed, f"After {made} moves, the save holds {saved}")
    expect(table.view()["paused"] == paused, f"It came back {'un' * paused}paused, saying: {said}")
    if paused:
        table.resume()
    return made + allowed.index(saved)

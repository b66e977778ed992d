"""What a long game costs: memory over three hours or one kept scene, and resume and undo at length."""

import itertools
import os
import random
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from statistics import median
from typing import Any

import numpy as np
import psutil

from facilitator.audio.files import read_blocks
from facilitator.core.intents import Intent
from facilitator.core.sound import BLOCK, RATE, Samples, silence, to_pcm
from facilitator.games import all_games
from facilitator.host.host import Host
from facilitator.host.inputs import Enter, Greet, Input, Meant, Presets, Recorded, Reopen, Typed
from facilitator.host.saved_game import SavedGame
from facilitator.store.settings import Settings
from facilitator.store.sound import seconds as length_of
from scripts.bench.box_on_card import support

running = support("running")
program = support("program")
voices = support("voices")
needs = support("needs")

NAMES = ("Ana", "Ben", "Cy")
SCENE_S = 50
STORY_S = (10, 20, 20, 40, 100)
ROW_MINUTES = 10
SCENE_ROW_MINUTES = 4
USUAL_STEPS = 150
MOST_ENDINGS = 20


class Feeder:
    """Real talk, with a command now and then, written to the program as fast as it listens."""

    def __init__(self, box: Any) -> None:
        self.seconds = 0.0
        self._box = box
        self._talk = self._endless_talk()
        self._voices = itertools.cycle(voices.FLITE)

    def _endless_talk(self) -> Iterator[Samples]:
        for path in itertools.cycle(sorted(needs.shared("speech", "talk").glob("*.opus"))):
            yield from read_blocks(str(path))

    def feed(self, sound: Samples) -> None:
        self._box.process.stdin.write(to_pcm(sound))
        self._box.process.stdin.flush()
        self.seconds += len(sound) / RATE

    def talk(self, seconds: int) -> None:
        for _ in range(seconds):
            self.feed(np.concatenate(list(itertools.islice(self._talk, RATE // BLOCK))))

    def say(self, words: str) -> None:
        """The quiet after it outlasts the pipe, so the answer has come by the time that this returns."""
        self.feed(np.concatenate([silence(0.6), voices.speak(words, next(self._voices)), silence(4.5)]))


def memory(voice: str, game: str, minutes: int) -> None:
    """Resident sizes, added up, so a library that two processes share counts twice."""
    arguments = ("play", game, "--players", ",".join(NAMES), "--seed", 1, "--voice", voice, "--audio-in", "-")
    print(f"Memory: {game}, with {voice} and answers kept")
    print(
        "| up to minute | median MB | peak MB | peak without the voice | commands | recordings |", flush=True
    )
    with running.Running(*arguments, "--keep-answers") as box:
        box.expect("ready")
        table, chance = Feeder(box), random.Random(1)
        for end in (*range(ROW_MINUTES, minutes, ROW_MINUTES), minutes):
            with _sizes(box.family()) as sizes:
                _play_until(box, table, chance, end * 60)
            totals = [sum(each) for each in sizes]
            heard = [message["intent"] for message in box.messages if message["type"] == "heard"]
            print(
                f"| {end} | {median(totals):.0f} | {max(totals):.0f} | {max(each[0] for each in sizes):.0f} "
                f"| {len(heard)} | {heard.count('done')} |",
                flush=True,
            )


def scene(folder: Path, minutes: int = 20) -> None:
    """One kept answer of real talk, and then "next"."""
    start = ("play", "ground-itself", "--players", ",".join(NAMES), "--keep-answers", "--text")
    program.run(*start, typed="begin\n")
    print("| up to | median MB | peak MB |", flush=True)
    with running.Running("resume", "--voice", "pyttsx3", "--audio-in", "-") as box:
        box.expect("ready")
        table = Feeder(box)
        table.say("facilitator, record")
        for minute in range(SCENE_ROW_MINUTES, minutes + 1, SCENE_ROW_MINUTES):
            with _sizes(box.family()) as sizes:
                table.talk(60 * SCENE_ROW_MINUTES)
            _scene_row(f"minute {minute}", sizes)
        with _sizes(box.family()) as sizes:
            table.say("facilitator, next")
            table.feed(silence(5))
        _scene_row("saved and transcribed", sizes)
    with closing(SavedGame.open(all_games(), None, to_read=True)) as saved:
        parts = [part for answer in saved.table.play.kept_answers for part in saved.parts(answer.story)]
    kept, words = (
        sum(length_of(part.sound or b"") for part in parts),
        sum(len(p.told.text.split()) for p in parts),
    )
    size = sum(save.stat().st_size for save in folder.glob("saves/*.sqlite")) / 1e6
    print(f"{kept / 60:.1f} minutes and {words} words, in {size:.2f} MB: {size * 3600 / kept:.1f} MB an hour")


def _scene_row(label: str, sizes: list[list[float]]) -> None:
    totals = [sum(each) for each in sizes]
    print(f"| {label} | {median(totals):.0f} | {max(totals):.0f} |", flush=True)


@contextmanager
def _sizes(family: list[psutil.Process]) -> Iterator[list[list[float]]]:
    sizes: list[list[float]] = []
    finished = threading.Event()

    def watch() -> None:
        nonlocal family
        while not finished.wait(0.1):
            with suppress(psutil.Error):
                if len(sizes) % 50 == 0 or not all(each.is_running() for each in family):
                    family = [family[0], *family[0].children(recursive=True)]
                sizes.append([each.memory_info().rss / 1e6 for each in family])

    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    try:
        yield sizes
    finally:
        finished.set()
        watcher.join()


def _play_until(box: Any, table: Feeder, chance: random.Random, seconds: int) -> None:
    table.say("safe word")
    while table.seconds < seconds:
        ready = box.ready
        if ready["state"]["paused"]:
            table.say("facilitator, resume the game")
            table.say("facilitator, everyone is ready")
        elif ready["state"]["over"]:
            table.say("facilitator, undo")  # and on by another road, so that it stays one game
            table.say("facilitator, take a note")
        elif ready["expects"] == "story":
            table.say("facilitator, record")
            table.talk(chance.choice(STORY_S))
            table.say("facilitator, done")
        else:
            table.talk(SCENE_S)
            table.say(f"facilitator, {chance.choice(box.ready['options'] or ['where are we'])}")


def growth(folder: Path) -> None:
    """In CPU time, which leaves out the start of Python and the wait for the disk: neither grows."""
    print("| game | steps | save | resume | undo |")
    for game in all_games():
        for steps in (USUAL_STEPS, 10 * USUAL_STEPS):
            os.environ["FACILITATOR_HOME"] = str(home := folder / f"{game}-{steps}")
            _lengthy_game(game, steps)
            resumes, undos = zip(*(_resume_and_undo() for _ in range(7)), strict=True)
            (save,) = home.glob("saves/*.sqlite")
            size = save.stat().st_size / 1e6
            print(
                f"| {game} | {steps} | {size:.0f} MB | {median(resumes):.0f} ms | {median(undos):.1f} ms |",
                flush=True,
            )
            save.unlink()


def _lengthy_game(game: str, steps: int) -> None:
    """Played at random. Endings are undone, and after many of them the table takes notes instead."""
    host, chance = Host(all_games(), Settings(), Presets(1, NAMES), spoken=False), random.Random(1)
    ready = host.take(Enter(all_games()[game])).ready
    recording: list[Input] = [Recorded(chance.randbytes(10 * RATE * 2)), Meant("done", Intent("done"))]
    endings, taken = 0, 1
    while taken < steps:
        inputs: list[Input] = [Typed(chance.choice(ready["options"] or [""]))]
        if ready["state"]["over"]:
            endings, taken, inputs = endings + 1, taken - 1, [Typed("undo")]
        elif endings >= MOST_ENDINGS:  # so that a quarter of the steps are recordings, as in play
            inputs = [Typed("take a note"), *recording, Typed("use our own dice"), Typed("use your dice")]
        elif ready["expects"] == "story":
            inputs = [*recording]
        for response in map(host.take, inputs):
            ready, taken = response.ready, taken + response.stepped
    host.close()


def _resume_and_undo() -> tuple[float, float]:
    host = Host(all_games(), Settings(), Presets(), spoken=False)
    began = time.process_time()
    host.take(Enter(Reopen()))
    host.take(Greet())
    resumed = time.process_time()
    response = host.take(Meant("undo", Intent("undo")))
    undone = time.process_time()
    assert response.events == [{"name": "undone"}]
    host.close()
    return (resumed - began) * 1000, (undone - resumed) * 1000

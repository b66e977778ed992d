"""The waits that a table feels, measured on the live program."""

import itertools
import os
import random
import tempfile
import time
from collections.abc import Sequence
from contextlib import nullcontext
from typing import Any

import numpy as np

from facilitator.core.sound import RATE
from facilitator.core.tones import Tone
from facilitator.voice.tones import tone
from scripts.bench.box_on_card import LiveTable, cpu_seconds, every_core_busy, throttled, voices

NAMES = ("Ana", "Ben", "Cy")
SAFE_WORDS = ("safe word", "pause the game")
STORY = "There is an old lighthouse on a cold rock."
FREE_REQUESTS = {
    "remind me who is in this game": "players",
    "I have lost track of where we are": "where",
    "could you tell me what I am allowed to say": "help",
    "are there any settings that we could change": "options",
}
CALLS_ON_A_QUARTER = 6
SHORT_SEED = 63  # its tens come early
MOST_ALARMS = 5  # after which the verdict is plain


def _game(voice: str, seed: int = 1) -> tuple[object, ...]:
    return "play", "ground-itself", "--players", ",".join(NAMES), "--seed", seed, "--voice", voice


def _report(what: str, seconds: Sequence[float], trials: int, target: str) -> None:
    figures = "no figures"
    if seconds:
        middle, high = np.percentile(seconds, [50, 95]) * 1000
        figures = f"median {middle:.0f} ms, 95th percentile {high:.0f} ms, worst {max(seconds) * 1000:.0f} ms"
    print(f"| {what} | {figures} | {len(seconds)} of {trials} | {target} |", flush=True)


def _opening(table: LiveTable, box: Any, seconds: float) -> None:
    """Lets it speak for a while, as a table would, and the echo canceller learn the room."""
    box.expect("ready")
    table.loudspeaker.next_sound(box.began, patience=90)
    time.sleep(seconds)


def start(voice: str, trials: int) -> None:
    home = os.environ["FACILITATOR_HOME"]
    with LiveTable() as table:
        for what, afresh in (("nothing cached", True), ("a later run", False)):
            waits = []
            for _ in range(3 if afresh else 4):
                os.environ["FACILITATOR_HOME"] = tempfile.mkdtemp(dir=home) if afresh else home
                with table.start(*_game(voice)) as box:
                    waits.append(table.loudspeaker.next_sound(box.began, patience=60) - box.began)
                time.sleep(0.3)
            _report(f"start to first word, {voice}, {what}", waits[-3:], 3, "at most 3000 ms")


def unplug(voice: str, trials: int) -> None:
    """To the first word after the tone, so it also includes finding out."""
    waits = []
    with LiveTable() as table, table.start(*_game(voice)) as box:
        _opening(table, box, 0)
        for _ in range(3):
            time.sleep(3)
            unplugged = time.monotonic()
            table.card.unplug_microphone()
            warned = box.expect("say", "I can't hear")["at"]
            waits.append(_word_after(table, warned + 0.2, Tone.PAUSED) - unplugged)
            table.card.plug_in_microphone()
            box.expect("say", "I can hear again")
    _report("microphone lost to first word", waits, 3, "at most 3000 ms")


def hush(voice: str, trials: int) -> None:
    """Each call is made over the box's answer to "what can I say"."""
    chance = random.Random(0)
    with LiveTable() as table, table.start(*_game(voice)) as box:
        _opening(table, box, 5)
        table.say("safe word")
        for what, load in (("idle", nullcontext), ("every core busy", every_core_busy)):
            calls = zip(
                itertools.cycle(np.repeat(SAFE_WORDS, 4)), itertools.cycle(voices.FLITE), range(trials)
            )
            with load():
                delays = [_hush_delay(table, box, str(words), who, chance) for words, who, _ in calls]
            heard = [delay for delay in delays if delay is not None]
            _report(f"safe word to silence, {what}", heard, trials, "median 100 ms, 95th percentile 300 ms")


def _hush_delay(table: LiveTable, box: Any, words: str, voice: str, chance: random.Random) -> float | None:
    """Below zero when the box was silent before the phrase had ended. None for a call that was missed."""
    for _ in range(3):
        box.catch_up()
        _, asked = table.say("facilitator, what can I say", "rms")
        if box.next("heard", seconds=4):
            break
    _word_after(table, asked, Tone.HEARD)
    time.sleep(chance.uniform(0, 0.6))
    began, ended = table.say(words, voice)
    if not box.next("safe_word", seconds=3):
        return None
    time.sleep(1.0)
    moments = table.loudspeaker.sounding(began - 1)
    before_the_tone = moments[moments < table.loudspeaker.start_of(tone(Tone.PAUSED), began) - 0.1]
    return float(before_the_tone[-1]) - ended if len(before_the_tone) else None


def _word_after(table: LiveTable, moment: float, cue: Tone) -> float:
    chime = table.loudspeaker.next_sound(moment)
    if chime == float("inf"):
        return chime
    return table.loudspeaker.next_sound(chime + len(tone(cue)) / RATE + 0.03)


def reply(voice: str, trials: int) -> None:
    chance, waits = random.Random(0), []
    with LiveTable() as table, table.start(*_game(voice)) as box:
        _opening(table, box, 3)
        for _ in range(trials):
            box.catch_up()
            phrase = "skip this" if box.ready["expects"] == "story" else chance.choice(box.ready["options"])
            _, ended = table.say(f"facilitator, {phrase}")
            if (heard := box.next("heard", seconds=4)) and heard["intent"]:
                waits.append(_word_after(table, heard["at"], Tone.HEARD) - ended)
            time.sleep(0.7)
    _report(f"command to first word, {voice}", waits, trials, "median 600 ms")


def free(voice: str, trials: int) -> None:
    """Requests that no fixed phrase fits, so that each is heard again and then guessed at."""
    waits = []
    with LiveTable() as table, table.start(*_game(voice)) as box:
        _opening(table, box, 5)
        for request in itertools.islice(itertools.cycle(FREE_REQUESTS), trials):
            box.catch_up()
            _, ended = table.say(f"facilitator, {request}")
            if (heard := box.next("heard", seconds=6)) and heard["intent"] == FREE_REQUESTS[request]:
                waits.append(_word_after(table, heard["at"], Tone.HEARD) - ended)
            time.sleep(0.7)
    _report(f"free request to first word, {voice}", waits, trials, "median 1200 ms")


def quarter(voice: str, trials: int) -> None:
    """A short game, with no scenes: commands, the costliest thing to hear, throughout."""
    with LiveTable() as table, table.start(*_game(voice, SHORT_SEED)) as box:
        _opening(table, box, 2)
        lag = _lag(table, box)
        began, cpu = time.monotonic(), cpu_seconds(box)
        with throttled(box, 0.25):
            delays = _calls(table, box)
            commands = _play_out(table, box, deadline=began + 600)
            delays += _calls(table, box)
        seconds, cpu = time.monotonic() - began, cpu_seconds(box) - cpu
        time.sleep(2)
        lost = _lag(table, box) - lag
        alarms = _alarms(box)
        understood = sum(bool(message["intent"]) for message in box.messages if message["type"] == "heard")
        ending = "finished" if box.ready["state"]["over"] else "NOT FINISHED"
    print(
        f"| a game on a quarter of a core, {voice} | {ending} in {seconds:.0f} s, using {cpu / seconds:.2f} "
        f"cores; {lost:+.2f} s of audio lost; {alarms} pauses for falling behind or deafness "
        f"| {understood} of {commands} | none lost |"
    )
    _report("safe word to pause, on that quarter", delays, CALLS_ON_A_QUARTER, "reported")


def _alarms(box: Any) -> int:
    return sum("so I've paused" in text for text in box.said())


def _lag(table: LiveTable, box: Any) -> float:
    """How far the stream's count of audio is behind the wall clock. It grows by whatever is lost."""
    for _ in range(3):
        box.catch_up()
        table.say("safe word", "rms")
        if paused := box.next("safe_word", seconds=5):
            return float(paused["at"] - paused["t"])
    return float("nan")


def _calls(table: LiveTable, box: Any) -> list[float]:
    delays = []
    for words in itertools.islice(itertools.cycle(SAFE_WORDS), CALLS_ON_A_QUARTER // 2):
        box.catch_up()
        _, ended = table.say(words)
        if paused := box.next("safe_word", seconds=6):
            delays.append(paused["at"] - ended)
        time.sleep(1.0)
    return delays


def _quickest(options: Sequence[str]) -> str:
    return "the place is established" if "the place is established" in options else options[0]


def _play_out(table: LiveTable, box: Any, deadline: float) -> int:
    commands, last = 0, ("", 0.0)
    while not box.ready["state"]["over"] and time.monotonic() < deadline and _alarms(box) < MOST_ALARMS:
        story = box.ready["expects"] == "story"
        for phrase in ("record", "done") if story else [_quickest(box.ready["options"])]:
            if phrase == "done":
                time.sleep(0.5)
                table.say(STORY)
            if phrase == last[0]:  # or it would count as two people saying it together
                time.sleep(max(last[1] + 1.2 - time.monotonic(), 0))
            box.catch_up()
            table.say(f"facilitator, {phrase}")
            box.next("ready", seconds=15)
            commands, last = commands + 1, (phrase, time.monotonic())
    return commands

"""Measure how commands and answers are heard.

    FACILITATOR_MODEL=... FACILITATOR_SHARED=... python -m scripts.bench.commands [PART ...]

answers   real voices say yes, no and a die's faces, with and without the wake word
orders    real coffee orders in kitchen noise, through the product's templates
phrases   what each game offers, in synthetic voices: quiet, in noise and over talk
remarks   the wake word and then table talk, which should mean nothing
talk      an hour of table talk and a real meeting, with answer windows opening

It prints Markdown tables. Delays are on the recording's clock, from the end of the speech to the report,
so other load does not matter. It needs scipy, flite and espeak-ng.
"""

import argparse
import importlib
import itertools
import json
import random
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from facilitator.core.intents import ASIDE, LOST, THANKS, Intent
from facilitator.core.phrases import Sayable
from facilitator.core.sound import RATE, Samples, silence
from facilitator.games import all_games
from facilitator.hearing.listener import Utterance
from facilitator.hearing.sentry import Noticed
from facilitator.hearing.vosk.model import load_model
from facilitator.language.understanding import understand
from facilitator.language.vocabulary import Vocabulary
from scripts.bench.command_trials import (
    SECOND_HEARINGS,
    WAKE_WORD,
    HearingOnTrial,
    asking,
    coffee_shop,
    command_trials,
    in_play,
    moments,
    spoken,
)
from scripts.bench.reporting import heading, row, run_parts
from scripts.bench.synthetic_voices import SyntheticVoice, synthetic_voices

PARTS = ["answers", "orders", "phrases", "remarks", "talk"]
FACES = ["one", "two", "three", "four", "five", "six"]
BACKGROUNDS = {"quiet": ("noise", -30), "noise": ("noise", -10), "over talk": ("talk", -10)}
LEAD_S = 1.0
TAIL_S = 2.0
WINDOW_EVERY_S = 90


@dataclass
class Tally:
    """Only what is right and sure counts as right. Only what is wrong and sure would change a game."""

    COLUMNS = ("said", "right", "asked back", "missed", "wrong", "median ms", "95th ms")

    said: int = 0
    asked: int = 0
    wrong: int = 0
    delays: list[float] = field(default_factory=list)

    def count(self, heard: Sequence[Utterance], meant: Intent | None, ended: float) -> bool:
        self.said += 1
        first = next((each for each in heard if each.intent), None)
        if first and first.unsure:
            self.asked += 1
        elif first and first.intent != meant:
            self.wrong += 1
        elif first:
            self.delays.append(first.t - ended)
            return True
        return first is None and meant is None

    def cells(self) -> list[object]:
        right = len(self.delays)
        missed = self.said - right - self.asked - self.wrong
        delays = [round(ms) for ms in np.percentile(self.delays or [0], [50, 95]) * 1000]
        return [self.said, f"{right / self.said:.1%}", self.asked, missed, self.wrong, *delays]


class CommandBench:
    def __init__(self, args: argparse.Namespace, shared: Path, model_folder: Path) -> None:
        sys.path.insert(0, str(shared / "tools"))
        self.scenes = importlib.import_module("scenes")
        self.speech = shared / "speech"
        self.args = args
        self.model = load_model(model_folder)
        self.chance = np.random.default_rng(args.seed)
        self.games = [rules for name, rules in all_games().items() if name in (args.game or [name])]
        self.speakers = synthetic_voices(args.piper)
        self.plain_speakers = [each for each in self.speakers if each.pace == each.size == 1]
        self.ear = HearingOnTrial(self.model, args.told, args.second_hearing)

    def level(self, sound: Samples) -> Samples:
        return np.asarray(self.scenes.at_level(sound, self.scenes.SPEECH_DBFS))

    def clip(self, path: Path) -> tuple[Samples, float]:
        """From just before its speech, with every pause that the speaker made; and the silence at its end."""
        sound = self.scenes.read(path)
        power = np.convolve(self.scenes.frame_power(sound), np.ones(5) / 5, mode="same")
        loud = np.flatnonzero(
            power > min(max(power.max() / 1000, np.percentile(power, 10) * 4), power.max() / 10)
        )
        return self.level(sound[max(loud[0] - 30, 0) * 160 :]), len(sound) / RATE - loud[-1] / 100

    def backgrounds(self, name: str) -> Samples:
        folder, decibels = BACKGROUNDS[name]
        sound = self.scenes.background(self.speech / folder, 120 * RATE, self.chance)
        return np.asarray(self.scenes.in_room(sound, self.chance) * 10 ** (decibels / 20))

    def trial(self, said: Samples, background: Samples, wake_s: float | None, room: bool) -> list[Utterance]:
        """Without `wake_s`, the length of the wake word that `said` begins with, it is an answer."""
        sound = np.concatenate([silence(LEAD_S), said, silence(TAIL_S)])
        start = self.chance.integers(len(background) - len(sound))
        sound = (self.scenes.in_room(sound, self.chance) if room else sound) + background[start:][
            : len(sound)
        ]
        if wake_s:
            return self.ear.hear(sound, (LEAD_S, LEAD_S + wake_s))
        self.ear.hear(sound[: RATE // 2])
        self.ear.listener.open_window()
        heard = self.ear.hear(sound[RATE // 2 :])
        self.ear.listener.close_window()
        return [Utterance(each.t + 0.5, each.text, each.intent, each.unsure) for each in heard]

    def after_wake(self, clip: Samples, turn: int) -> tuple[Samples, float]:
        """Nobody recorded the wake word, so a synthetic voice says it for them."""
        wake = self.level(spoken(self.plain_speakers[turn % 4], WAKE_WORD))
        return np.concatenate([wake, silence(0.05), clip]), len(wake) / RATE

    def score(
        self, tally: Tally, heard: list[Utterance], meant: Intent | None, said_s: float, label: str
    ) -> None:
        if not tally.count(heard, meant, LEAD_S + said_s) and self.args.misses:
            print("   ", label, "->", [(each.text, bool(each.intent), each.unsure) for each in heard])

    def some_moment(self) -> Sayable:
        return in_play(next(itertools.islice(moments(self.games[0], 0), 12, None)))

    def answers(self) -> None:
        heading("answers", "background", *Tally.COLUMNS)
        meanings = {"yes": Intent("yes"), "no": Intent("no")}
        meanings |= {face: Intent("rolled", {"pips": pips}) for pips, face in enumerate(FACES, start=1)}
        clips = [path for word in meanings for path in sorted(self.speech.glob(f"words/{word}/*nohash*"))]
        moment = self.some_moment()
        for name, woken in itertools.product(self.args.background or ("quiet", "noise"), (False, True)):
            tally, background = Tally(), self.backgrounds(name)
            for turn, path in enumerate(clips[:: self.args.every]):
                meant = meanings[path.parent.name]
                self.ear.attend(asking(moment, ("roll", "rolled") if meant.slots else ("yes", "no")))
                clip, after_s = self.clip(path)
                said, wake_s = self.after_wake(clip, turn) if woken else (clip, None)
                heard = self.trial(said, background, wake_s, room=name != "quiet")
                self.score(tally, heard, meant, len(said) / RATE - after_s, f"{path.parent.name}/{path.stem}")
            row("after the wake word" if woken else "in a window", name, *tally.cells())

    def orders(self) -> None:
        heading("orders in kitchen noise", *Tally.COLUMNS)
        labels = json.loads((self.speech / "commands" / "labels.json").read_text(encoding="utf-8"))
        kitchen = self.level(self.scenes.read(self.speech / "noise" / "kitchen.opus"))
        self.ear.attend(coffee_shop())
        for decibels in self.args.snr:
            tally = Tally()
            for turn, (name, label) in enumerate(list(labels.items())[:: self.args.every]):
                clip, after_s = self.clip(self.speech / "commands" / name)
                said, wake_s = self.after_wake(clip, turn)
                heard = self.trial(said, kitchen * 10 ** (-decibels / 20), wake_s, room=False)
                meant = Intent(label["intent"], label["slots"])
                self.score(tally, heard, meant, len(said) / RATE - after_s, f"{name[:8]} {label['slots']}")
            row(f"{decibels} dB", *tally.cells())

    def phrases(self) -> None:
        heading("game", "background", *Tally.COLUMNS)
        for rules in self.games:
            offered = command_trials(rules, self.args.games)
            offered = random.Random(self.args.seed).sample(offered, min(len(offered), self.args.most))
            voices = itertools.cycle(self.plain_speakers)
            trials = [(next(voices), saying) for saying in offered for _ in range(self.args.voices)]
            trials.sort(key=lambda trial: trial[0].voice)  # a Piper voice is slow to load
            for name in self.args.background or BACKGROUNDS:
                tally, background = Tally(), self.backgrounds(name)
                for speaker, saying in trials:
                    self.ear.attend(saying.sayable)
                    said = self.level(spoken(speaker, f"{WAKE_WORD}, {saying.phrase}"))
                    wake_s = len(spoken(speaker, WAKE_WORD)) / RATE
                    heard = self.trial(said, background, wake_s, room=name != "quiet")
                    label = f"{Path(speaker.voice).stem}: {saying.phrase}"
                    self.score(tally, heard, saying.intent, len(said) / RATE, label)
                row(rules.title, name, *tally.cells())

    def table_talk(self) -> Iterator[tuple[SyntheticVoice, str]]:
        choices = random.Random(self.args.seed)
        voices = [speaker for speaker in self.speakers if speaker.engine == "flite"]
        paths = sorted(self.speech.glob("tabletalk/*.txt"))
        lines = paths[self.args.seed % len(paths)].read_text(encoding="utf-8").splitlines()
        for line in lines[100:]:
            if any(letter.isalpha() for letter in line):
                yield choices.choice(voices), line

    def remarks(self) -> None:
        heading("wake word, then table talk", "said", "taken for a move", "for another intent", "asked back")
        background = self.backgrounds("quiet")
        for rules in self.games:
            states = itertools.cycle([in_play(table) for table in moments(rules, 0)])
            # Without their commas, for "facilitator, no, I think..." is an answer.
            lines = [(who, line.replace(",", "")) for who, line in self.table_talk() if "." not in line[:-1]]
            chosen = [each for each in lines if 2 <= len(each[1].split()) <= 10][: 200 : self.args.every]
            said = moves = others = asked = 0
            for (speaker, line), sayable in zip(chosen, states, strict=False):
                if understand(line, Vocabulary.after_wake(sayable)):
                    continue
                self.ear.attend(sayable)
                sound = self.level(spoken(speaker, f"{WAKE_WORD}, {line}"))
                said += 1
                for heard in self.trial(sound, background, len(spoken(speaker, WAKE_WORD)) / RATE, room=True):
                    if heard.intent and heard.intent.name not in (ASIDE, LOST, THANKS):
                        asked += heard.unsure
                        moves += not heard.unsure and heard.intent.name in sayable.moves
                        others += not heard.unsure and heard.intent.name not in sayable.moves
                        if self.args.misses:
                            print("   ", line, "->", heard.text, heard.unsure)
            row(rules.title, said, moves, others, asked)

    def talk(self) -> None:
        heading("talk", "minutes", "windows", "intents", "asked back", "not understood", "pauses", "wakes")
        meeting = self.level(self.scenes.read(self.speech / "meeting" / "ami-01.opus"))
        self.overhear(
            "real meeting", iter(np.array_split(meeting, len(meeting) // RATE)), len(meeting) / RATE
        )
        turns = (
            np.concatenate([self.level(spoken(speaker, line)), silence(self.chance.uniform(0.1, 0.8))])
            for speaker, line in self.table_talk()
        )
        self.overhear("synthetic role-play", turns, self.args.minutes * 60)

    def overhear(self, name: str, turns: Iterator[Samples], seconds: float) -> None:
        """A table that ignores the box: each question ends at an arbitrary moment of their talk."""
        states = [in_play(table) for rules in self.games for table in moments(rules, 0)]
        questions = [sayable for sayable in states if sayable.answers]
        background = self.backgrounds("quiet")
        heard: list[Utterance] = []
        windows, done, due = 0, 0, 10 * RATE
        self.ear.attend(questions[0])
        self.ear.noticed.clear()
        for turn in turns:
            sound = self.scenes.in_room(turn, self.chance) + np.resize(background, len(turn))
            while due < done + len(sound):
                heard += self.ear.hear(sound[: due - done])
                sound, done = sound[due - done :], due
                self.ear.attend(questions[self.chance.integers(len(questions))])
                self.ear.listener.open_window()
                windows, due = windows + 1, due + self.args.window_every * RATE
            heard += self.ear.hear(sound)
            done += len(sound)
            if done >= seconds * RATE:
                break
        intents = [each.text for each in heard if each.intent and not each.unsure]
        missed = sum(bool(each.text) and not each.intent for each in heard)
        asked = sum(each.unsure for each in heard)
        alarms = (self.ear.noticed[kind] for kind in (Noticed.SAFE_WORD, Noticed.WAKE))
        row(name, round(done / RATE / 60), windows, intents or 0, asked, missed, *alarms)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("parts", nargs="*", help=f"default: {' '.join(PARTS)}")
    parser.add_argument("--told", action="store_true", help="leave the spotter out: say where wake words lie")
    parser.add_argument(
        "--second-hearing", choices=SECOND_HEARINGS, default="moonshine", help="none: fixed phrases only"
    )
    parser.add_argument("--every", type=int, default=1, help="take only every Nth clip")
    parser.add_argument("--misses", action="store_true", help="print each one")
    parser.add_argument("--game", action="append")
    parser.add_argument("--games", type=int, default=3, help="random games to gather phrases from")
    parser.add_argument("--most", type=int, default=1000, help="phrases of each game, chosen at random")
    parser.add_argument("--voices", type=int, default=3, help="for each phrase, taken in rotation")
    parser.add_argument("--piper", type=Path, help="a folder of Piper voices")
    parser.add_argument("--background", action="append", choices=BACKGROUNDS)
    parser.add_argument("--snr", type=int, nargs="+", default=[6, 12, 18, 24])
    parser.add_argument("--minutes", type=float, default=60)
    parser.add_argument("--window-every", type=int, default=WINDOW_EVERY_S, help="seconds")
    parser.add_argument("--seed", type=int, default=0)
    run_parts(parser, PARTS, CommandBench)


if __name__ == "__main__":
    main()

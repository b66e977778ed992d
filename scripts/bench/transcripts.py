"""How well speech is written down, in a simulated room.

    python -m scripts.bench.transcripts [words] [names] [--files 2] [--rooms quiet noise] [--piper FILE...]

words   word error rates of Moonshine and Vosk, on real voices reading (LibriSpeech), five minutes a file
names   first names said alone, in synthetic voices, with and without the list of given names

Needs FACILITATOR_MODEL, and FACILITATOR_SHARED for the speech and the rooms.
"""

import argparse
import sys
import time
from collections import Counter
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

import numpy as np

from facilitator.core.names import heard_name
from facilitator.core.sound import RATE, Samples, from_pcm, silence, to_pcm
from facilitator.core.text import bare
from facilitator.hearing.open_vocabulary import load_moonshine
from facilitator.hearing.recognition import Transcriber
from facilitator.hearing.story.given_names import respelt
from facilitator.hearing.story.transcripts import transcribe
from facilitator.hearing.vosk.model import load_model
from facilitator.hearing.vosk.transcriber import VoskTranscriber
from facilitator.store.models import downloaded
from facilitator.store.sound import pack, pieces, unpack
from scripts.bench.box_on_card import support
from scripts.bench.reporting import heading, row, run_parts

ROOMS = ("quiet", "noise")
IN_FULL = {"mr": "mister", "mrs": "missus", "dr": "doctor", "st": "saint"}  # as LibriSpeech has them
# None of these was used in choosing the thresholds.
NAMES = {
    "on the list": "Bob Jess Nick Beth Greg Sue Pete Liz Finn Meg Josh Amy Leo Nina Ravi Ellen Carlos Megan",
    "not on it": "Thor Juno Cosmo Indigo Marisol Fenwick Tabitha Orson",
}


def word_errors(said: Sequence[str], written: Sequence[str]) -> int:
    row = list(range(len(written) + 1))
    for count, word in enumerate(said, start=1):
        above, row = row, [count]
        for at, other in enumerate(written):
            row.append(min(above[at] + (word != other), above[at + 1] + 1, row[at] + 1))
    return row[-1]


def words_of(text: str) -> list[str]:
    return [IN_FULL.get(word, word) for word in bare(text).split()]


class Bench:
    def __init__(self, args: argparse.Namespace, shared: Path, model: Path) -> None:
        sys.path.insert(0, str(shared / "tools"))
        self._args, self._speech, self._scenes = args, shared / "speech", import_module("scenes")
        self._model = load_model(model)
        self._moonshine = load_moonshine(downloaded("moonshine")) or sys.exit("Run: facilitator setup")

    def words(self) -> None:
        """Each file is packed as a kept scene is, and written down as the box would."""
        paths = self._scenes.recordings(self._speech / "talk")
        paths = paths[:: max(len(paths) // self._args.files, 1)][: self._args.files]
        said = [words_of(path.with_suffix(".txt").read_text(encoding="utf-8")) for path in paths]
        sounds = [self._scenes.read(path) for path in paths]
        count, seconds = sum(map(len, said)), sum(map(len, sounds)) / RATE
        print(f"{count} words, {seconds:.0f} s")
        heading("room", "recogniser", "word errors", "CPU per second heard")
        both: dict[str, Transcriber] = {"Moonshine": self._moonshine, "Vosk": VoskTranscriber(self._model)}
        for room in self._args.rooms:
            rng = np.random.default_rng(0)
            kept = [pack(to_pcm(self._in_room(sound, room, rng))) for sound in sounds]
            for name, transcriber in both.items():
                began = time.process_time()
                texts = [transcribe(transcriber, (from_pcm(unpack(p)) for p in pieces(k))) for k in kept]
                cost = (time.process_time() - began) / seconds
                errors = sum(map(word_errors, said, map(words_of, texts)))
                row(room, name, f"{errors / count:.1%}", f"{cost:.2f}")

    def names(self) -> None:
        voices, rng = support("voices"), np.random.default_rng(0)
        heading("names", "said", "spelt rightly by Moonshine", "with the list")
        for kind, names in NAMES.items():
            tally: Counter[str] = Counter()
            for voice in (*voices.FLITE, *self._args.piper):
                for name in names.split():
                    dry = np.concatenate([silence(0.2), voices.speak(f"{name}.", voice), silence(0.3)])
                    sound = self._scenes.in_room(dry, rng).astype(np.float32)
                    alone = transcribe(self._moonshine, [sound])
                    listed = respelt(self._model, sound, alone)
                    tally.update(said=1, alone=heard_name(alone) == name, listed=heard_name(listed) == name)
            row(kind, tally["said"], tally["alone"], tally["listed"])

    def _in_room(self, sound: Samples, room: str, rng: np.random.Generator) -> Samples:
        scenes = self._scenes
        noise = scenes.background(self._speech / "noise", len(sound), rng)
        voice = scenes.in_room(scenes.at_level(sound, scenes.SPEECH_DBFS), rng)
        return np.asarray(voice + noise * 10 ** (scenes.CONDITIONS[room][1] / 20), np.float32)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("parts", nargs="*")
    parser.add_argument("--files", type=int, default=2, help="for words")
    parser.add_argument("--rooms", nargs="+", choices=ROOMS, default=ROOMS, help="for words")
    parser.add_argument("--piper", nargs="*", default=[], help="further voices, for names")
    run_parts(parser, ("words", "names"), Bench)

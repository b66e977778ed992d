"""What the synthetic speakers are given to say, and a folder that keeps what they have said."""

import hashlib
import random
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from importlib import resources
from pathlib import Path

import numpy as np
import yaml

from facilitator.core.sound import Samples
from scripts.train.watchwords.delivery import MOODS, retold
from scripts.train.watchwords.sources import WORK, fetch_voices
from scripts.train.watchwords.voices import say

# Takes by each engine. Kokoro has the most voices, and is ten times as slow.
CALLS = {"kokoro": 90, "piper": 70, "espeak": 30}
NEAR_RHYMES = {"kokoro": 25, "piper": 110, "espeak": 50}
REMARKS = {"kokoro": 130, "piper": 700, "espeak": 300}
LEAD_INS = ("and then", "sorry", "wait", "can we", "no", "I think", "okay so", "please", "hey", "it was dark")


@dataclass(frozen=True)
class Take:
    engine: str
    text: str
    number: int
    retellings: int
    voice: str = ""

    @property
    def digest(self) -> str:
        return hashlib.sha256(repr(self).encode()).hexdigest()[:15]

    @property
    def file(self) -> Path:
        return WORK / "clips" / f"{self.digest}.npz"


def calls(phrase: str) -> list[Take]:
    """Each ends with the phrase, so that the end of the clip is the end of the call."""
    chance = random.Random(phrase)
    return [Take(engine, _in_passing(phrase, chance), n, 3) for engine, n in _numbered(CALLS)]


def near_rhymes(phrase: str) -> list[Take]:
    """Those that are listed, or else the phrase with a word changed."""
    chance, words = random.Random(phrase), phrase.split()
    listed = yaml.safe_load(Path(__file__).with_name("near_rhymes.yaml").read_bytes()).get(phrase) or [
        " ".join([*words[:place], other, *words[place + 1 :]])
        for place in range(len(words))
        for other in chance.sample(_common_words(), 12)
        if other != words[place]
    ]
    return [
        Take(engine, _in_passing(listed[n % len(listed)], chance), n, 2)
        for engine, n in _numbered(NEAR_RHYMES)
    ]


def remarks(phrases: Sequence[str]) -> list[Take]:
    """Common words in no order, so that a synthetic voice is no sign of a call."""
    chance, words = random.Random(0), _common_words()
    odds = [rank**-0.6 for rank in range(1, len(words) + 1)]
    takes = []
    for engine, n in _numbered(REMARKS):
        text = " ".join(chance.choices(words, odds, k=chance.randint(1, 5 if engine == "kokoro" else 7)))
        takes.append(Take(engine, text + chance.choice(".,!?"), n, 1))
    return [take for take in takes if not any(phrase in take.text for phrase in phrases)]


def recorded(takes: Sequence[Take]) -> list[list[Samples]]:
    """For each take, the clip as it was said and then its retellings."""
    if missing := [take for take in takes if not take.file.exists()]:
        fetch_voices()
        with ProcessPoolExecutor() as pool:
            list(pool.map(_record, missing, chunksize=8))
    return [list(np.load(take.file).values()) for take in takes]


def _record(take: Take) -> None:
    seed = int(take.digest, 16)
    rng = np.random.default_rng(seed)
    said = say(take.engine, take.voice, take.text, seed)
    clips = [said, *retold(said, list(rng.choice(MOODS, take.retellings)), rng)]
    take.file.parent.mkdir(parents=True, exist_ok=True)
    unfinished = take.file.with_suffix(".part.npz")
    np.savez(unfinished, *(clip / np.abs(clip).max() for clip in clips))
    unfinished.rename(take.file)


def _numbered(counts: dict[str, int]) -> Iterator[tuple[str, int]]:
    return ((engine, number) for engine, count in counts.items() for number in range(count))


def _in_passing(text: str, chance: random.Random) -> str:
    lead_in = f"{chance.choice(LEAD_INS)} " if chance.random() < 0.2 else ""
    return lead_in + text + chance.choice("..,,!!?")


def _common_words() -> list[str]:
    listing = resources.files("facilitator.hearing.vosk").joinpath("common_words.txt").read_text("utf-8")
    return [line.split()[0] for line in listing.splitlines() if not line.startswith("#")]

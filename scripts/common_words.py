"""Write facilitator/hearing/vosk/common_words.txt from a Vosk model's own language model.

    python scripts/common_words.py MODEL_FOLDER > facilitator/hearing/vosk/common_words.txt

graph/Gr.fst is in OpenFst's n-gram layout. Its single-word weights apply only after backing off, which
understates words that usually come in set pairs, so shares are found by running the word-pair model.
"""

import argparse
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

COUNT = 6_000
CREDIT = """\
# Words and their uses per million, from the language model in vosk-model-small-en-us
# (copyright 2020 Alpha Cephei Inc, Apache-2.0). Made by scripts/common_words.py."""


class GraphReader:
    def __init__(self, data: bytes) -> None:
        self._data = data
        self._position = 0

    def take(self, size: int) -> bytes:
        self._position += size
        return self._data[self._position - size : self._position]

    def number(self, size: int) -> int:
        return int.from_bytes(self.take(size), "little")

    def text(self) -> str:
        return self.take(self.number(4)).decode()

    def array(self, kind: str, count: int) -> NDArray[Any]:
        return np.frombuffer(self.take(4 * count), dtype=kind)

    def zero_bits(self, count: int) -> NDArray[np.intp]:
        packed = np.frombuffer(self.take((count + 63) // 64 * 8), dtype=np.uint8)
        return np.flatnonzero(np.unpackbits(packed, bitorder="little")[:count] == 0)

    def symbols(self) -> dict[int, str]:
        self.take(4)
        self.text()
        self.take(8)
        pairs = [(self.text(), self.number(8)) for _ in range(self.number(8))]
        return {label: word for word, label in pairs}


def shares(graph: bytes) -> dict[str, float]:
    reader = GraphReader(graph)
    reader.take(4)
    if reader.text() != "ngram":
        raise SystemExit("This model's Gr.fst is not in the n-gram layout.")
    reader.text()
    reader.take(40)
    reader.symbols()
    words = reader.symbols()

    states, arcs, finals = (reader.number(8) for _ in range(3))
    one_word_states = reader.zero_bits(2 * states + 1)[1] - 2
    first_arc = (reader.zero_bits(arcs + states + 1) - np.arange(states + 1))[1 : one_word_states + 2]
    reader.zero_bits(states)
    previous = reader.array("<i4", states + 1)[1 : one_word_states + 1]
    labels = reader.array("<i4", arcs)
    backoff_costs = reader.array("<f4", states + 1)[1 : one_word_states + 1]
    reader.array("<f4", finals)
    chances = np.exp(-reader.array("<f4", arcs))

    alone = np.zeros(max(words) + 1)
    alone[labels[: first_arc[0]]] = chances[: first_arc[0]]
    backoff = np.ones(len(alone))
    backoff[previous] = np.exp(-backoff_costs)
    pairs = slice(first_arc[0], first_arc[-1])
    firsts, seconds = np.repeat(previous, np.diff(first_arc)), labels[pairs]
    beyond_backoff = chances[pairs] - backoff[firsts] * alone[seconds]

    share = alone
    for _ in range(8):
        share = alone * (share @ backoff) + np.bincount(seconds, share[firsts] * beyond_backoff, len(alone))
        share /= share.sum()
    return {word: float(share[label]) for label, word in words.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description="List a Vosk model's commonest words.")
    parser.add_argument("model", type=Path)
    found = shares((parser.parse_args().model / "graph" / "Gr.fst").read_bytes())
    plain = [word for word in found if word.isascii() and word.replace("'", "").isalpha()]
    print(CREDIT)
    for word in sorted(plain, key=lambda word: -found[word])[:COUNT]:
        print(word, round(found[word] * 1e6))


if __name__ == "__main__":
    main()

"""One package's share of the classifier: a score for each of its labels, from a line's features."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, fields
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from facilitator.language.free.encoder import Vector

FILE = "weights.npz"


@dataclass(frozen=True)
class Label:
    """A heading in `examples.yaml`: "travel", "travel direction=forward", or "no if roll"."""

    intent: str
    source: str = ""  # a list, and the value in it that these examples name
    value: str = ""
    given: str = ""  # a move that must be legal for them to mean this

    @classmethod
    def of(cls, heading: str) -> "Label":
        found = re.fullmatch(r"(\w+)(?: (\w+)=(.+?))?(?: if (\w+))?", heading)
        if not found:
            raise ValueError(f"{heading!r} is not a heading for examples")
        return cls(*found.groups(""))


@dataclass(frozen=True, eq=False)
class Weights:
    digest: NDArray[np.str_]  # of the examples that they were trained on
    headings: NDArray[np.str_]
    bias: NDArray[np.float16]
    dense: NDArray[np.float16]  # for each label, on the encoder's vector
    terms: NDArray[np.bytes_]
    # Each term has a weight only for the labels whose examples hold it: a sparse matrix, by rows.
    starts: NDArray[np.int32]
    columns: NDArray[np.int16]
    values: NDArray[np.float16]
    familiar: NDArray[np.bytes_]  # words that several examples use

    @classmethod
    def load(cls, path: Path) -> "Weights":
        with np.load(path) as arrays:
            return cls(**arrays)

    def save(self, path: Path) -> None:
        arrays: dict[str, Any] = {each.name: getattr(self, each.name) for each in fields(self)}
        np.savez_compressed(path, **arrays)

    @cached_property
    def labels(self) -> list[Label]:
        return [Label.of(heading) for heading in self.headings.tolist()]

    def scores(self, vector: Vector, terms: Iterable[str]) -> Vector:
        scores: Vector = self._dense @ vector + self.bias
        for row in sorted(self._rows[term] for term in terms if term in self._rows):
            span = slice(self.starts[row], self.starts[row + 1])
            scores[self.columns[span]] += self.values[span]
        return scores

    def intents_using(self, word: str) -> set[str]:
        row = self._rows.get(word)
        columns = [] if row is None else self.columns[self.starts[row] : self.starts[row + 1]].tolist()
        return {self.labels[column].intent for column in columns}

    @cached_property
    def _dense(self) -> Vector:
        return self.dense.astype(np.float32)

    @cached_property
    def _rows(self) -> dict[str, int]:
        return {term.decode(): row for row, term in enumerate(self.terms.tolist())}

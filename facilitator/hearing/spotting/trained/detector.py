"""A small network on the embedding, which says how likely it is that each of its phrases has just ended."""

from pathlib import Path

import numpy as np

from facilitator.core.errors import UserError
from facilitator.core.sound import Samples
from facilitator.hearing.spotting.trained.convolution import Convolution
from facilitator.hearing.spotting.trained.embedding import LateLayers

SHIPPED = Path(__file__).with_name("defaults.npz")
RETRAINED = "embedding."  # begins the names of its weights for the late layers


class Detector:
    def __init__(self, file: Path) -> None:
        try:
            with np.load(file) as weights:
                self.phrases: list[str] = weights["phrases"].tolist()
                self._late = LateLayers(
                    {
                        name.removeprefix(RETRAINED): weights[name].astype(np.float32)
                        for name in weights
                        if name.startswith(RETRAINED)
                    }
                )
                self._layers = [
                    Convolution(weights[f"kernel{n}"].astype(np.float32), weights[f"bias{n}"])
                    for n in range(sum(name.startswith("kernel") for name in weights))
                ]
        except Exception as error:  # numpy, zipfile and zlib each raise their own
            raise UserError(f"The trained phrases in {file} cannot be read. Remove that file.") from error

    def follow(self, early: Samples) -> Samples:
        """Log odds, with a row for each frame and a column for each phrase."""
        first, *middle, last = self._layers
        rows = np.maximum(first.follow(self._late.follow(early)[:, None]), 0)
        for layer in middle:
            rows = np.maximum(layer.follow(rows), 0)
        return last.follow(rows)[:, 0]

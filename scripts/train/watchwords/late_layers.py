"""The embedding's late layers in PyTorch, so that they can be retrained for calls made over talk."""

from typing import Any

import numpy as np
import torch
from torch.nn import functional

from facilitator.hearing.spotting.trained.detector import RETRAINED
from facilitator.hearing.spotting.trained.embedding import FLOOR, LATE, LEAK, POOLS, TAP, published


class TrainableLateLayers:
    def __init__(self) -> None:
        self._kernels = {n: _parameter(f"kernel{n}") for n in LATE}
        self._biases = {n: _parameter(f"bias{n}") for n in LATE}

    def parameters(self) -> list[Any]:
        return [*self._kernels.values(), *self._biases.values()]

    def embed(self, early: np.ndarray) -> Any:
        """As `LateLayers.follow`, for several scenes at once."""
        rows, taps = torch.from_numpy(early).float().permute(0, 3, 1, 2), []
        for number, kernel in self._kernels.items():
            times, bands = kernel.shape[:2]
            rows = functional.pad(rows, (0, 0, times - 1, 0)) if times > 1 else rows
            rows = functional.conv2d(
                rows, kernel.permute(3, 2, 0, 1), self._biases[number], padding=(0, bands // 2)
            )
            if number in POOLS:
                rows = functional.max_pool2d(rows, POOLS[number])
            if number != LATE[-1]:
                rows = functional.leaky_relu(rows, LEAK).clamp(min=FLOOR)
            if number == TAP:
                taps.append(rows[:, :, 1::2])
        return torch.cat([tap.permute(0, 2, 3, 1).flatten(2) for tap in (*taps, rows)], dim=2)

    def weights(self) -> dict[str, np.ndarray]:
        return {
            f"{RETRAINED}{kind}{number}": numbers.detach().numpy().astype(np.float16)
            for kind, layers in (("kernel", self._kernels), ("bias", self._biases))
            for number, numbers in layers.items()
        }


def _parameter(name: str) -> Any:
    return torch.tensor(published()[name], requires_grad=True)

"""Fits a detector to scenes. Each step leans on the places where it is most wrongly sure."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from torch.nn import functional

from scripts.train.watchwords.late_layers import TrainableLateLayers
from scripts.train.watchwords.scenes import Scene

WIDTH = 64
SPANS = (1, 5, 5, 5, 1)  # frames that each layer takes in
DUE = (-1, 4)  # frames from a call's end, in which it should be found
EXCUSED = (-4, 10)  # frames in which it may be
SCENES_A_STEP = 8
HARDEST = 48
EVERY_ALARM, HARD_ALARM = 0.04, 0.2  # against a miss
SHIFT, DROPOUT = 0.3, 0.2
LEARNING_RATES = [3e-3, 7e-4]  # of the new layers, and of the embedding's


def fit(scenes: Sequence[Scene], phrases: Sequence[str], epochs: int, seed: int) -> dict[str, np.ndarray]:
    torch.manual_seed(seed)
    rng = np.random.default_rng(seed)
    late = TrainableLateLayers()
    with torch.no_grad():
        sample = late.embed(np.stack([each.early for each in scenes[:100]])).flatten(0, 1)
    mean, spread = sample.mean(dim=0), sample.std(dim=0) + 0.05
    widths = [len(mean), *[WIDTH] * (len(SPANS) - 1), len(phrases)]
    layers = torch.nn.ModuleList(map(torch.nn.Conv1d, widths, widths[1:], SPANS))
    steps = epochs * len(scenes) // SCENES_A_STEP
    optimiser = torch.optim.AdamW(
        [{"params": layers.parameters(), "weight_decay": 0.1}, {"params": late.parameters()}], weight_decay=0
    )
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, LEARNING_RATES, total_steps=steps, pct_start=0.1
    )
    difficulty = np.ones(len(scenes))
    for step in range(steps):
        # In the second round, the scenes that it still gets wrong come up more often.
        odds = difficulty + difficulty.mean() if step > steps // 2 else np.ones(len(scenes))
        chosen = rng.choice(len(scenes), SCENES_A_STEP, p=odds / odds.sum())
        batch = [scenes[number] for number in chosen]
        embedded = (late.embed(np.stack([each.early for each in batch])) - mean) / spread
        loss, difficulty[chosen] = _loss(_log_odds(layers, embedded), batch)
        optimiser.zero_grad()
        loss.backward()
        for group in optimiser.param_groups:
            torch.nn.utils.clip_grad_norm_(group["params"], 1.0)
        optimiser.step()
        schedule.step()
    return {"phrases": np.array(phrases), **late.weights(), **_weights(layers, mean, spread)}


def _log_odds(layers: Any, embedded: Any) -> Any:
    # A new voice or room shifts every frame alike, and synthetic voices have too few such shifts.
    rows = (embedded + SHIFT * torch.randn(len(embedded), 1, embedded.shape[2])).transpose(1, 2)
    for layer in layers[:-1]:
        rows = functional.relu(layer(functional.pad(rows, (layer.kernel_size[0] - 1, 0))))
        rows = functional.dropout(rows, DROPOUT)
    return layers[-1](rows)


def _loss(log_odds: Any, batch: Sequence[Scene]) -> tuple[Any, np.ndarray]:
    """And how wrong it is about each scene."""
    barred = np.ones(log_odds.shape, np.float32)
    calls = [(number, phrase, end) for number, each in enumerate(batch) for phrase, end in each.ends]
    for number, phrase, end in calls:
        barred[number, phrase, end + EXCUSED[0] : end + EXCUSED[1]] = 0
    alarms = functional.softplus(log_odds) * torch.from_numpy(barred)
    loss = alarms.sum() * EVERY_ALARM + alarms.flatten().topk(HARDEST).values.sum() * HARD_ALARM
    if calls:
        numbers, phrases, ends = torch.tensor(calls).T[:, :, None]
        due = log_odds[numbers, phrases, ends + torch.arange(*DUE)]
        loss = loss + functional.softplus(-due.amax(dim=1)).sum() + 0.05 * functional.softplus(-due).sum()
    return loss / SCENES_A_STEP, alarms.detach().amax(dim=(1, 2)).numpy()


def _weights(layers: Any, mean: Any, spread: Any) -> dict[str, np.ndarray]:
    """The first layer takes over the scaling of the input."""
    weights = {}
    for number, layer in enumerate(layers):
        kernel, bias = layer.weight.detach().permute(2, 1, 0), layer.bias.detach()
        if number == 0:
            kernel = kernel / spread[:, None]
            bias = bias - mean @ kernel[0]
        weights[f"kernel{number}"] = np.ascontiguousarray(kernel[:, None].numpy(), np.float16)
        weights[f"bias{number}"] = bias.numpy()
    return weights

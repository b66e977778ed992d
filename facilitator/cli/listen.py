"""`facilitator listen`: the safe words and wake words in a recording, heard as a game would hear them."""

import itertools
import json
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from facilitator.audio.files import read_blocks
from facilitator.core.errors import UserError
from facilitator.core.sound import BLOCK, Samples
from facilitator.hearing.sentry import Noticed, Sentry, Spot
from facilitator.hearing.vosk.model import load_model


def listen(
    file: str,
    played: str | None,
    *,
    model_folder: Path,
    safe_words: Sequence[str],
    wake_word: str,
    sensitivity: str,
    as_json: bool,
) -> None:
    if file == played == "-":
        raise UserError("Standard input can carry the recording or what was played, but not both.")
    microphone = read_blocks(file)
    loudspeaker = _then_silence(read_blocks(played) if played else iter(()))
    sentry = Sentry(load_model(model_folder), safe_words, wake_word, sensitivity)
    for heard, sent in zip(microphone, loudspeaker, strict=False):
        _, spots = sentry.feed(heard, sent)
        _report(spots, as_json)
    _report(sentry.finish(), as_json)


def _then_silence(blocks: Iterator[Samples]) -> Iterator[Samples]:
    return itertools.chain(blocks, itertools.repeat(np.zeros(BLOCK, dtype=np.float32)))


def _report(spots: list[Spot], as_json: bool) -> None:
    for spot in spots:
        t = round(spot.t, 3)
        if spot.kind is Noticed.SAFE_WORD:
            event = {"type": "safe_word", "t": t, "phrase": spot.phrase}
            line = f"Safe word at {t:.2f} seconds: {spot.phrase}"
        elif spot.kind is Noticed.WAKE:
            event = {"type": "wake", "t": t}
            line = f"Wake word at {t:.2f} seconds: {spot.phrase}"
        else:
            continue
        print(json.dumps(event) if as_json else line, flush=True)

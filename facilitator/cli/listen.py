"""`facilitator listen`: the safe words and wake words in a recording, heard as a game would hear them."""

import itertools
import json
import sys
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

import numpy as np

from facilitator.audio.files import read_blocks
from facilitator.core.errors import UserError
from facilitator.core.sound import BLOCK, Samples, silence
from facilitator.hearing.heard import PoorLevel
from facilitator.hearing.level_watch import ADVICE, LevelWatch
from facilitator.hearing.sentry import Noticed, Sentry, Spot, best_first_stage
from facilitator.hearing.vosk.model import load_model
from facilitator.store.folders import watchwords_folder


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
    first_stage = partial(best_first_stage, own=watchwords_folder())
    sentry = Sentry(load_model(model_folder), safe_words, wake_word, sensitivity, first_stage)
    levels = LevelWatch()
    for heard, sent in zip(microphone, loudspeaker, strict=False):
        clean, spots = sentry.feed(heard, sent)
        _report(spots, as_json)
        _warn(levels.feed(clean, spots, speaking=bool(sent.any())))
    spots = sentry.finish()
    _report(spots, as_json)
    _warn(levels.feed(silence(1), spots, speaking=False))


def _then_silence(blocks: Iterator[Samples]) -> Iterator[Samples]:
    return itertools.chain(blocks, itertools.repeat(np.zeros(BLOCK, dtype=np.float32)))


def _warn(levels: list[PoorLevel]) -> None:
    for level in levels:
        print(
            f"The microphone is too {level.fault}, so calls may be missed. {ADVICE[level.fault]}",
            file=sys.stderr,
        )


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

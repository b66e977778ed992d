"""How much room this computer has, by the wall clock, so that a busy or throttled one shows as slow."""

import time

import numpy as np

from facilitator.core.errors import UserError
from facilitator.core.sound import BLOCK, RATE, Samples
from facilitator.hearing.recognition import SpeechModel
from facilitator.hearing.sentry import Sentry
from facilitator.store.settings import Settings

SECONDS = 6
COMMAND_WORDS = 2000

# How many times faster than the sound it must be heard.
AMPLE = 3.0
BARELY = 1.2


def room(model: SpeechModel, speech: Samples) -> float:
    """At the busiest moment of a game: a command, while the box's own echo is being cancelled."""
    settings = Settings()
    sentry = Sentry(model, settings.safe_words, settings.wake_word)
    commands = model.recogniser(list(model.word_shares)[:COMMAND_WORDS])
    blocks = np.resize(speech, SECONDS * RATE).reshape(-1, BLOCK)
    began = time.perf_counter()
    for played, echo in zip(blocks, np.roll(blocks, 3, axis=0) / 2, strict=True):
        sentry.feed(echo, played)
        commands.hear(echo)
    commands.finish()
    return SECONDS / (time.perf_counter() - began)


def remark_on(room: float) -> str:
    if room < BARELY:
        raise UserError(
            "This computer can barely hear as fast as people talk, so the box will often pause. "
            "Close other programs, or use a faster one."
        )
    pace = f"At its busiest, hearing runs {room:.1f} times as fast as it must."
    if room >= AMPLE:
        return f"{pace} That leaves room for everything else."
    return f"{pace} Transcripts will come late, and at times the box may know only its fixed phrases."

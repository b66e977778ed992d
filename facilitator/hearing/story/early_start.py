"""Where an answer began, if the player did not wait for the question to end."""

import math

from facilitator.hearing.activity import Activity, Frame
from facilitator.hearing.voice_detector import FRAME_S

LOOK_BACK_S = 12.0
BREATH_S = 1.0  # a shorter silence is part of the answer
BRIEF_S = 2.5  # a brief answer that is already over began no longer ago than this
LEAST_S = 0.19  # less may be a burst of the box's own echo


def early_start(activity: Activity, not_before: float, *, brief: bool) -> float | None:
    now = activity.now
    speech = _last_speech(activity.frames(max(not_before, now - LOOK_BACK_S)))
    if not speech:
        return None
    began, going_on = speech[0].start, now - speech[-1].end < BREATH_S
    if not (going_on or (brief and now - began < BRIEF_S)):
        return None
    if len(speech) * FRAME_S < LEAST_S and now - speech[-1].end > 2 * FRAME_S:
        return None
    for frame in speech:
        frame.echo_level = -math.inf
    activity.was_a_player(began)
    return began


def _last_speech(frames: list[Frame]) -> list[Frame]:
    """Whoever talks over the box for long is learnt as its echo, so they are held to the level before."""
    speech: list[Frame] = []
    held = math.inf
    for frame in frames:
        gap = frame.start - speech[-1].end if speech else math.inf
        established = len(speech) * FRAME_S >= LEAST_S
        goes_on = gap < (BREATH_S if established else LEAST_S)
        if frame.spoken and not goes_on:
            speech, held = [frame], frame.echo_level
        elif goes_on and (frame.spoken or (established and frame.voiced and frame.level >= held)):
            speech.append(frame)
    return speech

"""The way out of a pause, the same in the lobby and in a game."""

from collections.abc import Sequence
from dataclasses import replace

from facilitator.core.intents import Intent, Refusal
from facilitator.core.lines import Line
from facilitator.table.attention import held_attention
from facilitator.table.data import say
from facilitator.table.guide import offered
from facilitator.table.hold import Hold, Question


def answer(hold: Hold, intent: Intent, prompt: Sequence[Line]) -> tuple[Hold, list[Line]]:
    """`prompt` is what waits beneath the pause."""
    assert hold.question
    now = held_attention(hold.question, paused=True)
    if intent.name == "help":
        return hold, offered(now.offers)
    if intent.name == "resume":
        return hold.pause().asking(Question("resume")), [say("pause.check")]
    if intent.name not in now.moves:
        raise Refusal(*([say("pause.only_ready")] if hold.question.kind == "resume" else now.prompt))
    if intent.name == "ready":
        lines = [say("pause.resumed"), *(prompt if hold.unheard else [say("pause.lost")])]
        return replace(hold.unpaused(), unheard=False), lines
    return hold.pause(), [say("pause.stay")]

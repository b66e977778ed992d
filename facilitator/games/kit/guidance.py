"""Replies for a newcomer: how to play, "give me an example" and "what does that mean"."""

from collections.abc import Callable
from typing import Any

from facilitator.core.game import HOW_TO_PLAY
from facilitator.core.lines import Line, Script, Value
from facilitator.core.phases import Explanation
from facilitator.core.phrases import Phrases


def how_to_play(phrases: Phrases) -> dict[str, Explanation]:
    return {HOW_TO_PLAY: lambda _: [Script.template(phrases.topics["game"].text)]}


def guidance(
    script: Script, key: Callable[[Any], str], **values: Callable[[Any], Value]
) -> dict[str, Explanation]:
    """For a phase whose example or meaning depends on the state. With no line "a.b", line "a" serves."""

    def said(kind: str, state: object) -> Line:
        name = f"{kind}.{key(state)}"
        filled = {slot: value(state) for slot, value in values.items()}
        return script(name if name in script else name.rpartition(".")[0], **filled)

    return {"example": lambda s: [said("example", s)], "meaning": lambda s: [said("meaning", s)]}

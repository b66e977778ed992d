"""The table can overrule the box: the next move then stands, whichever rule it breaks."""

from collections.abc import Callable, Iterable

from facilitator.core.intents import Refusal
from facilitator.core.lines import Line, Lines
from facilitator.core.phases import Doings, Move

from . import events
from .abilities import Fault
from .data import say
from .scene import Scene


def stopped_by(fault: Fault, way_forward: Line) -> Refusal:
    hint = [] if fault.firm else [say("hint.overrule")]
    return Refusal(say(f"rule.{fault.rule}", **fault.values), way_forward, *hint)


def waive(faults: Iterable[Fault]) -> Doings:
    for fault in faults:
        yield from (events.Overruled(fault.rule), say("news.overruled"))


def overrule(scene: Scene) -> Doings:
    if scene.now.overruling:
        raise Refusal(say("overrule"))
    yield events.OverruleCalled()


def call_it_off(otherwise: Callable[[Scene], Lines]) -> Move:
    """A "no", where an overrule is all that it could refer to. Without one, the prompt is said again."""

    def withdraw(scene: Scene) -> Doings:
        if not scene.now.overruling:
            raise Refusal(*otherwise(scene))
        yield events.OverruleCalled(False)

    return Move(withdraw)


def unless_overruling(ask: Callable[[Scene], Lines]) -> Callable[[Scene], Iterable[Line]]:
    return lambda scene: [say("overrule")] if scene.now.overruling else ask(scene)


OVERRULE = Move(overrule, offers="overrule", offered=lambda scene: not scene.now.overruling, aside=True)

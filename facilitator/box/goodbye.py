"""A box has nothing to quit to. So "goodbye" closes the game, and it waits in the lobby for "hello"."""

from facilitator.box.data import say
from facilitator.core.intents import Intent
from facilitator.host.inputs import Ask, Enter, Errand
from facilitator.runner.gate import Gate


def errands(gate: Gate) -> dict[str, Errand]:
    return {
        "quit": lambda _: [Ask([say("goodbye.ask")], Intent("box.leave"))],
        "box.leave": lambda _: [Enter(), say("goodbye.done")],
        "hello": lambda _: gate.snapshot.attention.prompt,
    }

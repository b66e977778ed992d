"""Every kind of event is found, and comes back from a save as it went in."""

import json
from dataclasses import fields
from types import NoneType, UnionType
from typing import get_args, get_origin

import pytest

from facilitator.core.events import Bookkeeping, Event
from facilitator.games import all_games
from facilitator.table.events import TABLE_EVENTS, Step


def kinds_under(parent):
    for kind in parent.__subclasses__():
        yield from (kind, *kinds_under(kind))


def example(annotation):
    inner = [each for each in get_args(annotation) if each not in (NoneType, ...)]
    if get_origin(annotation) is UnionType:
        return example(inner[0])
    return tuple(map(example, inner)) if inner else {int: 3, str: "Zo\u00eb", bool: True}[annotation]


def test_no_kind_of_event_is_unknown_to_saves():
    known = {*TABLE_EVENTS, *(kind for game in all_games().values() for kind in game.events)}
    defined = {kind for kind in kinds_under(Event) if kind.__module__.startswith("facilitator.")}
    assert defined - {Bookkeeping} == known


@pytest.mark.parametrize("game", all_games().values(), ids=all_games())
def test_every_event_comes_back_from_a_save(game):
    events = [kind(*(example(each.type) for each in fields(kind))) for kind in (*TABLE_EVENTS, *game.events)]
    step = Step("next", tuple(events), 1)
    assert Step.restore(json.loads(json.dumps(step.stored())), game) == step

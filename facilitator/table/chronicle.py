"""The story of a game, told from its steps. What was undone is no longer among them."""

from collections.abc import Iterator

from facilitator.core.lines import Story, line
from facilitator.core.views import Passage
from facilitator.table.events import TABLE_EVENTS, NoteTaken
from facilitator.table.play import Play


def chronicle(play: Play) -> Iterator[Passage]:
    retold = Play(play.game, play.seed, play.book)
    for step in play.steps:
        for event in step.events:
            retold.apply(event)
            if isinstance(event, NoteTaken):
                yield Passage("note", line(Story(event.story)))
            elif not isinstance(event, TABLE_EVENTS):
                yield from play.game.chronicle(retold.world, event, play.world)
    if retold.begun:
        yield from play.game.afterword(retold.world)

"""What a piece of story is for: a name, a note, a topic to avoid, a kept answer or a move of the game."""

from dataclasses import dataclass
from itertools import chain

from facilitator.core.game import STORY
from facilitator.core.intents import Intent
from facilitator.table import answers, players, steps
from facilitator.table.data import say
from facilitator.table.events import AnswerKept, Settled
from facilitator.table.play import Doings, Play


@dataclass(frozen=True)
class Telling:
    """The step that it makes."""

    move: str
    doings: Doings
    story: int | None  # None for a typed name, which an event holds
    in_passing: bool = False  # the table goes back to what it was doing


def telling(play: Play, intent: Intent) -> Telling:
    story, typed = play.last_story + 1, intent.word("text") if "text" in intent.slots else None
    clip = story if typed is None else None
    match play.question:
        case "name":
            return Telling("table.name", players.name(play, typed, clip), clip)
        case "note":
            return Telling("table.noted", steps.noted(play, story), story, in_passing=True)
        case "topics":
            doings = chain([Settled()], steps.kept_out(play, story))
            return Telling("table.kept_out", doings, story, in_passing=True)
        case str(renaming):
            doings = chain([Settled()], players.renamed(play, int(renaming.split()[1]), typed, clip))
            return Telling("table.renamed", doings, clip, in_passing=True)
    if answers.narrating(play):
        kept: Doings = [AnswerKept(story), say("answers.kept"), say("answers.commands")]
        return Telling("table.answered", kept, story, in_passing=True)
    return Telling(STORY, play.move(Intent(STORY, {"story": story})), story)

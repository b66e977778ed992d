"""The book's first chapter: five questions about Jamie Titor and the time machine."""

from facilitator.core.intents import Intent
from facilitator.core.lines import Lines
from facilitator.core.phases import SKIP, STAY, STORY, Doings, Move, Phase, nothing
from facilitator.games.kit.guidance import guidance

from . import events
from .data import say
from .history import History
from .regrets import next_regret

# Each with the name that its recording goes by.
QUESTIONS = {
    "age": "Jamie's age",
    "gender": "Jamie's gender",
    "machine": "the time machine",
    "invention": "the invention",
    "skills": "Jamie's skills",
}


WELCOME = Phase(
    "welcome",
    asks=[say("welcome.premise"), say("welcome.begin")],
    moves={"begin": Move(nothing, to="opening_question", offers="begin", answer=True, also=("next",))},
    skip="begin",
)


def unanswered(history: History) -> list[str]:
    return [question for question in QUESTIONS if question not in history.described]


def ask_about_jamie(history: History) -> Lines:
    yield say(f"opening.{unanswered(history)[0]}")


def describe_jamie(history: History, story: int, intent: Intent) -> Doings:
    yield events.JamieDescribed(unanswered(history)[0], story, skipped=intent.name == SKIP)
    if not unanswered(history):
        yield from next_regret(history)


OPENING_QUESTION = Phase(
    "opening_question",
    asks=ask_about_jamie,
    moves={STORY: Move(describe_jamie, to=("title", STAY))},
    skip=STORY,
    brief=lambda history: unanswered(history)[0] in ("age", "gender", "invention"),
    commands=guidance(say, lambda history: f"opening_question.{unanswered(history)[0]}"),
)

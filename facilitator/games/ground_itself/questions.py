"""The fifty-eight questions, and which card asks which."""

from dataclasses import dataclass

from facilitator.core.data import read_data
from facilitator.core.numbers import ordinal

from .cards import Card, rank_name


@dataclass(frozen=True)
class Question:
    text: str
    meaning: str
    example: str
    title: str = ""
    people: str = ""


QUESTIONS = {key: Question(**entry) for key, entry in read_data(__package__, "questions.yaml").items()}
TEN_QUESTIONS = ("garden", "victory", "loss", "death", "storm", "ease")
CHANGES = ("who remains", "how it looks", "what it is called")
CLOSING = "tomorrow"


def topic(card: Card) -> str:
    return QUESTIONS[card.name()].title


def number_question(rank: int, nth: int) -> str:
    return f"{ordinal(nth)} {rank_name(rank)}"

"""Finding the questions in an owner's copy of the book, by its layout and not by its sentences."""

import html
import re
from collections.abc import Iterator

from facilitator.core.game import Book
from facilitator.core.text import tidy
from facilitator.games.ground_itself.cards import FACES
from facilitator.games.ground_itself.questions import (
    CHANGES,
    CLOSING,
    QUESTIONS,
    TEN_QUESTIONS,
    face_question,
    number_question,
)

MAX_QUESTION = 500  # characters; anything longer has run on into the rules

_RANKS = ("aces", "twos", "threes", "fours", "fives", "sixes", "sevens", "eights", "nines")
_MARK = r" ?[-\u2010-\u2015:;.]"
_NTH = rf"(?:\b([1-4]) ?(?:st|nd|rd|th){_MARK}|^([1-4])[.)] )"
_FACE = rf"\b(?:jack|queen|king)\sof\s(?:clubs|hearts|diamonds|spades){_MARK}"
_HEADING = (
    rf"^(?:(?:clubs|hearts|diamonds|spades|tens|{'|'.join(_RANKS)})(?:{_MARK})?$|main\sgameplay|summary\sof)"
)
_NEXT_ENTRY = re.compile(f"{_NTH}|{_FACE}|{_HEADING}", re.I | re.M)
_RUN_OF_QUESTIONS = re.compile(r"[^?]+\?(?:[^.?:;]+\?)*")
_TEN_CLUES = dict(zip(TEN_QUESTIONS, ("garden", "victor", "loss", "dies", "horizon", "secure"), strict=True))
_CHANGE_CLUES = dict(zip(CHANGES, (r"do\sour", r"what\sdoes\sthe", r"does\sthe\splace\sstill"), strict=True))


def read(text: str) -> Book:
    plain = _plain(text)
    found = [*_faces(plain), *_numbers(plain), *_tens(plain), *_changes(plain), *_closing(plain)]
    wording = {key: question for key, passage in found if (question := _question(passage))}
    return Book(wording, [_described(key) for key in QUESTIONS if key not in wording])


def _described(key: str) -> str:
    if key in TEN_QUESTIONS:
        return f"the ten-question on {QUESTIONS[key].title.removeprefix('before ')}"
    if key in CHANGES:
        return f"the question after a gap on {key}"
    return "the closing question" if key == CLOSING else f"the {key}"


def _plain(text: str) -> str:
    """The lines without markup, bullets, page numbers or blanks."""
    text = re.sub(r"<!--.{0,200}?-->|</?[a-zA-Z][^<>\n]{0,80}>", "", html.unescape(text))
    text = re.sub(r"[*_\\`\u00ad\u200b]", "", text)
    lines = (
        tidy(line).lstrip("#>-+|\u2022\u25cf\u25e6\u00b7\u2013\u2014 ").rstrip("#| ")
        for line in text.splitlines()
    )
    return "\n".join(line for line in lines if line and not re.fullmatch(r"\d+|=+", line))


def _question(passage: str) -> str | None:
    passage = re.sub(r"(?<=[?)])\s+or(?:\s?[-\u2010-\u2015:]+\s*|\n)", " Or: ", passage, flags=re.I)
    passage = tidy(re.sub(r"(?<=\w-)\n", "", passage)).lstrip("-\u2013\u2014 ")
    # What follows the last question mark is a running head, or the next part of the book.
    asked = re.match(r".*\?[)\"'\u2019\u201d]?", passage[:MAX_QUESTION])
    return asked.group() if asked and re.search(r"\w", asked.group()) else None


def _entry(text: str, start: int) -> str:
    following = _NEXT_ENTRY.search(text, start, start + MAX_QUESTION)
    return text[start : following.start() if following else start + MAX_QUESTION]


def _section(text: str, heading: str, length: int) -> str:
    found = re.search(rf"^{heading}(?:{_MARK})?$", text, re.I | re.M)
    return text[found.end() : found.end() + length] if found else ""


def _faces(text: str) -> Iterator[tuple[str, str]]:
    for card in FACES:
        if found := re.search(card.name().replace(" ", r"\s") + _MARK, text, re.I):
            yield face_question(card), _entry(text, found.end())


def _numbers(text: str) -> Iterator[tuple[str, str]]:
    for rank, name in enumerate(_RANKS, 1):
        section = re.split(_HEADING, _section(text, name, 5 * MAX_QUESTION), maxsplit=1, flags=re.I | re.M)[0]
        last = 0
        for found in re.finditer(_NTH, section, re.I | re.M):
            nth = int(found[1] or found[2])
            if nth <= last:  # the next rank's, under a heading that was lost
                break
            last = nth
            yield number_question(rank, last), _entry(section, found.end())


def _tens(text: str) -> Iterator[tuple[str, str]]:
    """Each opens with a statement and closes with questions, which is how they are told apart."""
    section = re.split(r"after\sanswering", _section(text, "tens", 6 * MAX_QUESTION), maxsplit=1, flags=re.I)[
        0
    ]
    section = re.sub(r"^[^?]*?:\n", "", section, count=1)
    passages = _RUN_OF_QUESTIONS.findall(section)
    if len(passages) == len(TEN_QUESTIONS):
        yield from zip(TEN_QUESTIONS, passages, strict=True)
        return
    for key, clue in _TEN_CLUES.items():
        yield from [(key, passage) for passage in passages if clue in passage.lower()][:1]


def _changes(text: str) -> Iterator[tuple[str, str]]:
    """The book prints these twice; either printing will do."""
    for heading in ("tens", r"after\severy\scycle"):
        section = _section(text, heading, 6 * MAX_QUESTION)
        for key, clue in _CHANGE_CLUES.items():
            others = "|".join(other for other in _CHANGE_CLUES.values() if other != clue)
            if found := re.search(rf"^{clue}(?:(?!^(?:{others}))[^.])*\?", section, re.I | re.M):
                yield key, found.group()


def _closing(text: str) -> Iterator[tuple[str, str]]:
    section = _section(text, r"ending\sthe\sgame", 4 * MAX_QUESTION)
    if found := re.search(r"(?:[-\u2013\u2014:.]|following)\n((?:[^.:\u2014?]+\?)+)", section):
        yield CLOSING, found[1]

"""Finding the questions in an owner's copy of the book, by its layout and not by its sentences."""

import itertools
import re
from collections.abc import Iterator

from facilitator.core.books import MAX_QUESTION, BookLayout, Clipping
from facilitator.core.data import read_data

from .cards import FACES
from .questions import CHANGES, CLOSING, QUESTIONS, TEN_QUESTIONS, number_question

_RANKS = ("aces", "twos", "threes", "fours", "fives", "sixes", "sevens", "eights", "nines", "tens")
_MARK = r" ?[-\u2010-\u2015:;.]"
_NTH = rf"(?:\b([1-4]) ?(?:st|nd|rd|th){_MARK}|^([1-4])[.)]\s)"
_AFTER_FACE = rf"(?:{_MARK}|(?=\s?(?-i:[A-Z][a-z])))"  # its dash is lost where it began or ended a line
_FACE = rf"\b(?:jack|queen|king)\sof\s(?:clubs|hearts|diamonds|spades){_AFTER_FACE}"
_HEADING = (
    rf"^(?:(?:clubs|hearts|diamonds|spades|{'|'.join(_RANKS)})(?:{_MARK})?$|main\sgameplay|summary\sof)"
)
_NEXT_ENTRY = re.compile(f"{_NTH}|{_FACE}|{_HEADING}", re.I | re.M)
_RUN_OF_QUESTIONS = re.compile(r"[^?]+\?(?:[^.?:;]+\?)*")
_TEN_CLUES = dict(zip(TEN_QUESTIONS, ("garden", "victor", "loss", "dies", "horizon", "secure"), strict=True))
_CHANGE_CLUES = dict(zip(CHANGES, (r"do\sour", r"what\sdoes\sthe", r"does\sthe\splace\sstill"), strict=True))


def _described(key: str) -> str:
    if key in TEN_QUESTIONS:
        return f"the ten-question on {QUESTIONS[key].title.removeprefix('before ')}"
    if key in CHANGES:
        return f"the question after a gap on {key}"
    return "the closing question" if key == CLOSING else f"the {key}"


def _entry(text: str, start: int) -> str:
    following = _NEXT_ENTRY.search(text, start, start + MAX_QUESTION)
    return text[start : following.start() if following else start + MAX_QUESTION]


def _section(text: str, heading: str, length: int) -> str:
    found = re.search(rf"^{heading}(?:{_MARK})?$", text, re.I | re.M)
    return text[found.end() : found.end() + length] if found else ""


def _faces(text: str) -> Iterator[Clipping]:
    suits = [found.group().lower().split()[2][:4] for found in re.finditer(_FACE, text, re.I)]
    orderly = len(list(itertools.groupby(suits))) == len(set(suits))
    for card in FACES:
        if found := re.search(card.name().replace(" ", r"\s") + _AFTER_FACE, text, re.I):
            yield Clipping(card.name(), _entry(text, found.end()), orderly)


def _numbers(text: str) -> Iterator[Clipping]:
    headings = re.findall(rf"^({'|'.join(_RANKS)})(?:{_MARK})?$", text, re.I | re.M)
    order = [_RANKS.index(heading.lower()) for heading in headings]
    for rank, name in enumerate(_RANKS[:-1], 1):
        section = re.split(_HEADING, _section(text, name, 5 * MAX_QUESTION), maxsplit=1, flags=re.I | re.M)[0]
        marks = [
            (int(found[1] or found[2]), found.end()) for found in re.finditer(_NTH, section, re.I | re.M)
        ]
        nths = [nth for nth, _ in marks]
        # A fifth mark is the next rank's, under a heading that was lost.
        orderly = order == sorted(order) and (nths == sorted(set(nths)) or nths[:4] == [1, 2, 3, 4])
        for place, (nth, start) in enumerate(marks[:12]):
            yield Clipping(number_question(rank, nth), _entry(section, start), orderly and place < 4)


def _tens(text: str) -> Iterator[Clipping]:
    """Each opens with a statement and closes with questions, which is how they are told apart."""
    section = _section(text, "tens", 6 * MAX_QUESTION)
    section = re.split(r"after\san-?\n?swer", section, maxsplit=1, flags=re.I)[0]
    section = re.sub(r"^[^?]*?:\n", "", section, count=1)
    passages = [passage[: 2 * MAX_QUESTION] for passage in _RUN_OF_QUESTIONS.findall(section)]
    clued = {
        key: [each for each in passages if clue in each.lower().replace("-\n", "")][:1]
        for key, clue in _TEN_CLUES.items()
    }
    if len(passages) == len(TEN_QUESTIONS):
        for key, passage in zip(TEN_QUESTIONS, passages, strict=True):
            yield Clipping(key, passage, orderly=clued[key] in ([], [passage]))
    else:
        yield from (Clipping(key, passage) for key in TEN_QUESTIONS for passage in clued[key])


def _changes(text: str) -> Iterator[Clipping]:
    """The book prints these twice; either printing will do."""
    for heading in ("tens", r"after\severy\scycle"):
        section = _section(text, heading, 6 * MAX_QUESTION)
        for key, clue in _CHANGE_CLUES.items():
            others = "|".join(other for other in _CHANGE_CLUES.values() if other != clue)
            if found := re.search(rf"^{clue}(?:(?!^(?:{others}))[^.])*\?", section, re.I | re.M):
                yield Clipping(key, found.group())


def _closing(text: str) -> Iterator[Clipping]:
    section = _section(text, r"ending\sthe\sgame", 4 * MAX_QUESTION)
    if found := re.search(r"(?:(?<![a-z])-|[\u2013\u2014:.]|lowing)\n((?:[^.:\u2014?]+\?)+)", section):
        yield Clipping(CLOSING, found[1])


LAYOUT = BookLayout(
    questions={key: _described(key) for key in QUESTIONS},
    checksums=read_data(__package__, "checksums.yaml"),
    headings=_RANKS,
    next_entry=_NEXT_ENTRY,
    clippings=lambda text: [*_faces(text), *_numbers(text), *_tens(text), *_changes(text), *_closing(text)],
)

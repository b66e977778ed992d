"""Finding the questions in an owner's copy of the book, by its layout and not by its sentences."""

import hashlib
import html
import itertools
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from facilitator.core.data import read_data
from facilitator.core.game import Book
from facilitator.core.text import tidy

from .cards import FACES
from .questions import CHANGES, CLOSING, QUESTIONS, TEN_QUESTIONS, number_question

MAX_QUESTION = 500  # characters; anything longer has run on into the rules
CHECKSUMS = read_data(__package__, "checksums.yaml")

_FEWEST_KNOWN = 3  # questions with the right checksum, which show a copy to be that edition
_LONGEST_BOOK = 100_000  # characters that are searched line by line; the book has under a third of that
_MOST_LINES = 25  # of a question, in the narrowest column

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
_BROKEN_WORD = re.compile(r"\b([^\W\d]+)-\n([a-z]+)")
_TEN_CLUES = dict(zip(TEN_QUESTIONS, ("garden", "victor", "loss", "dies", "horizon", "secure"), strict=True))
_CHANGE_CLUES = dict(zip(CHANGES, (r"do\sour", r"what\sdoes\sthe", r"does\sthe\splace\sstill"), strict=True))


@dataclass(frozen=True)
class _Passage:
    """The lines where a question should be."""

    key: str
    text: str
    orderly: bool = True  # nothing around it suggests that columns or pages have been mixed up


def read(text: str) -> Book:
    plain = _plain(text)
    passages = [*_faces(plain), *_numbers(plain), *_tens(plain), *_changes(plain), *_closing(plain)]
    mended = _mender(plain)
    likely = {
        passage.key: question
        for passage in passages
        if passage.orderly and _looks_whole(whole := mended(passage.text)) and (question := _question(whole))
    }
    proven = _proven(part for passage in passages for part in _less_stray_lines(passage.text))
    # In printed lines, to differ from the known edition is to be misread. Elsewhere it is the owner's edit.
    printed = "\f" in text or sum("\n" in each.text.strip() for each in passages) > len(passages) / 2
    if printed and len(proven) >= _FEWEST_KNOWN:
        wording = _proven(_stretches(plain)) | proven
    elif printed and not all(passage.orderly for passage in passages):
        wording = proven
    else:
        wording = proven | likely
    return Book(wording, [_described(key) for key in QUESTIONS if key not in wording])


def checksum(question: str) -> str:
    """Of its words alone, since quotes and dashes differ from copy to copy."""
    words = re.findall(r"\w+|[\ufffd\ue000-\uf8ff]", question.casefold())
    return hashlib.sha256(" ".join(words).encode()).hexdigest()[:16]


def _described(key: str) -> str:
    if key in TEN_QUESTIONS:
        return f"the ten-question on {QUESTIONS[key].title.removeprefix('before ')}"
    if key in CHANGES:
        return f"the question after a gap on {key}"
    return "the closing question" if key == CLOSING else f"the {key}"


def _plain(text: str) -> str:
    """The lines without markup, ligatures, bullets, page numbers or blanks."""
    text = re.sub(r"<!--.{0,200}?-->|</?[a-zA-Z][^<>\n]{0,80}>", "", html.unescape(text))
    text = re.sub(r"[\ufb00-\ufb06]", lambda ligature: unicodedata.normalize("NFKC", ligature.group()), text)
    text = re.sub(r"\u00ad$|[\u2010\u2011]", "-", text, flags=re.M)
    text = re.sub(r"[*_\\`\u00ad\u200b]", "", text)
    # pdftotext takes a dash at the end of a line for a broken word, and runs the next line on.
    text = re.sub(rf"(?im)^\W{{0,9}}({'|'.join(_RANKS)})-? ?(?=1 ?st|(?-i:[A-Z][a-z]))", "\\1\n", text)
    text = re.sub(r"(?m)(^|(?<=\?) )or(?=[A-Z'\u2018])", "\nor\n", text)
    bullets = "#>-+|\u2022\u25cf\u25e6\u25aa\u25a0\u00b7\u2013\u2014\uf0b7 "
    lines = (tidy(line).lstrip(bullets).rstrip("#| ") for line in text.splitlines())
    return "\n".join(line for line in lines if line and not re.fullmatch(r"\d+|=+", line))


def _mender(text: str) -> Callable[[str], str]:
    """A hyphen at a line's end is the printer's, if this copy breaks words and never spells this one so."""
    words = set(re.findall(r"\w+(?:-\w+)?", text.casefold()))
    breaks_words = any(f"{start}{end}".casefold() in words for start, end in _BROKEN_WORD.findall(text))

    def mended(broken: re.Match[str]) -> str:
        spelt = f"{broken[1]}-{broken[2]}"
        return broken[1] + broken[2] if breaks_words and spelt.casefold() not in words else spelt

    return lambda passage: _BROKEN_WORD.sub(mended, passage)


def _looks_whole(passage: str) -> bool:
    """Words after the last question mark are a question cut short, unless they stand as a heading does."""
    asked, _, rest = passage.rpartition("?")
    return (
        bool(re.fullmatch(r"[)\"'\u2019\u201d]*(?:\n[A-Z][^\n]{0,40})?\s*", rest))
        and not re.match(r"\n(?:Wh|How|Do|Is|Are|If|Has|Was|Or)", rest)
        and not re.search(r"[\ufffd\ue000-\uf8ff]", asked)
        and not ("\n" in asked.strip() and re.search(r"^\W*[a-z]|\?\s+(?!or\b)[a-z]|\d|[:\u2014]\n", asked))
        and passage.count("(") == passage.count(")")
    )


def _proven(passages: Iterable[str]) -> dict[str, str]:
    """Those that have a question's checksum, once any one hyphen at a line's end may be the author's own."""
    keys = {expected: key for key, expected in CHECKSUMS.items()}
    proven = {}
    for passage in dict.fromkeys(passages):
        hyphens = [broken.end(1) for broken in _BROKEN_WORD.finditer(passage)]
        for spelling in (passage, *(f"{passage[:at]}-{passage[at + 2 :]}" for at in hyphens)):
            question = _question(re.sub(r"(?<=[^\W\d])-\n(?=[a-z])", "", spelling))
            if question and (key := keys.get(checksum(question))):
                proven[key] = question
    return proven


def _less_stray_lines(passage: str) -> Iterator[str]:
    lines = passage.strip().split("\n")[:_MOST_LINES]
    for start, end in [(0, 0), *itertools.combinations(range(len(lines) + 1), 2)]:
        yield "\n".join(lines[:start] + lines[end:])


def _stretches(text: str) -> Iterator[str]:
    """All lines that might be a question, for columns that are so mixed that headings are no guide."""
    lines = _NEXT_ENTRY.sub("\n", text[:_LONGEST_BOOK]).split("\n")
    for end, last in enumerate(lines, 1):
        if last.rstrip(") ").endswith("?"):
            stretches = ("\n".join(lines[start:end]).strip() for start in reversed(range(end)))
            yield from itertools.islice(
                itertools.takewhile(lambda each: len(each) < MAX_QUESTION, stretches), _MOST_LINES
            )


def _question(passage: str) -> str | None:
    passage = re.sub(r"(?<=[?)])\s+or(?:\s?[-\u2010-\u2015:]+\s*|\n)", " Or: ", passage, flags=re.I)
    passage = tidy(re.sub(r"(?<=\w[-/])\n|\n(?=/\w)", "", passage)).lstrip("-\u2013\u2014 ")
    # What follows the last question mark is a running head, or the next part of the book.
    asked = re.match(r".*\?[)\"'\u2019\u201d]?", passage[:MAX_QUESTION])
    return asked.group() if asked and re.search(r"\w", asked.group()) else None


def _entry(text: str, start: int) -> str:
    following = _NEXT_ENTRY.search(text, start, start + MAX_QUESTION)
    return text[start : following.start() if following else start + MAX_QUESTION]


def _section(text: str, heading: str, length: int) -> str:
    found = re.search(rf"^{heading}(?:{_MARK})?$", text, re.I | re.M)
    return text[found.end() : found.end() + length] if found else ""


def _faces(text: str) -> Iterator[_Passage]:
    suits = [found.group().lower().split()[2][:4] for found in re.finditer(_FACE, text, re.I)]
    orderly = len(list(itertools.groupby(suits))) == len(set(suits))
    for card in FACES:
        if found := re.search(card.name().replace(" ", r"\s") + _AFTER_FACE, text, re.I):
            yield _Passage(card.name(), _entry(text, found.end()), orderly)


def _numbers(text: str) -> Iterator[_Passage]:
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
            yield _Passage(number_question(rank, nth), _entry(section, start), orderly and place < 4)


def _tens(text: str) -> Iterator[_Passage]:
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
            yield _Passage(key, passage, orderly=clued[key] in ([], [passage]))
    else:
        yield from (_Passage(key, passage) for key in TEN_QUESTIONS for passage in clued[key])


def _changes(text: str) -> Iterator[_Passage]:
    """The book prints these twice; either printing will do."""
    for heading in ("tens", r"after\severy\scycle"):
        section = _section(text, heading, 6 * MAX_QUESTION)
        for key, clue in _CHANGE_CLUES.items():
            others = "|".join(other for other in _CHANGE_CLUES.values() if other != clue)
            if found := re.search(rf"^{clue}(?:(?!^(?:{others}))[^.])*\?", section, re.I | re.M):
                yield _Passage(key, found.group())


def _closing(text: str) -> Iterator[_Passage]:
    section = _section(text, r"ending\sthe\sgame", 4 * MAX_QUESTION)
    if found := re.search(r"(?:(?<![a-z])-|[\u2013\u2014:.]|lowing)\n((?:[^.:\u2014?]+\?)+)", section):
        yield _Passage(CLOSING, found[1])

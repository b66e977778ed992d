"""A rulebook's questions out of its text: cleaned, mended, and checked against the known edition."""

import hashlib
import html
import itertools
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator

from facilitator.core.books import MAX_QUESTION, BookLayout
from facilitator.core.game import Book
from facilitator.core.text import tidy

_FEWEST_KNOWN = 3  # questions with the right checksum, which show a copy to be that edition
_LONGEST_BOOK = 100_000  # characters that are searched line by line; the book has under a third of that
_MOST_LINES = 25  # of a question, in the narrowest column
_BROKEN_WORD = re.compile(r"\b([^\W\d]+)-\n([a-z]+)")


def read(text: str, layout: BookLayout) -> Book:
    plain = _plain(text, layout.headings)
    passages = list(layout.clippings(plain))
    mended = _mender(plain)
    likely = {
        passage.key: question
        for passage in passages
        if passage.orderly and _looks_whole(whole := mended(passage.text)) and (question := _question(whole))
    }
    proven = _proven(layout, (part for passage in passages for part in _less_stray_lines(passage.text)))
    # In printed lines, to differ from the known edition is to be misread. Elsewhere it is the owner's edit.
    printed = "\f" in text or sum("\n" in each.text.strip() for each in passages) > len(passages) / 2
    if printed and len(proven) >= _FEWEST_KNOWN:
        wording = _proven(layout, _stretches(plain, layout)) | proven
    elif printed and not all(passage.orderly for passage in passages):
        wording = proven
    else:
        wording = proven | likely
    return Book(wording, [name for key, name in layout.questions.items() if key not in wording])


def checksum(question: str) -> str:
    """Of its words alone, since quotes and dashes differ from copy to copy."""
    words = re.findall(r"\w+|[\ufffd\ue000-\uf8ff]", question.casefold())
    return hashlib.sha256(" ".join(words).encode()).hexdigest()[:16]


def _plain(text: str, headings: Iterable[str]) -> str:
    """The lines without markup, ligatures, bullets, page numbers or blanks."""
    text = re.sub(r"<!--.{0,200}?-->|</?[a-zA-Z][^<>\n]{0,80}>", "", html.unescape(text))
    text = re.sub(r"[\ufb00-\ufb06]", lambda ligature: unicodedata.normalize("NFKC", ligature.group()), text)
    text = re.sub(r"\u00ad$|[\u2010\u2011]", "-", text, flags=re.M)
    text = re.sub(r"[*_\\`\u00ad\u200b]", "", text)
    # pdftotext takes a dash at the end of a line for a broken word, and runs the next line on.
    text = re.sub(rf"(?im)^\W{{0,9}}({'|'.join(headings)})-? ?(?=1 ?st|(?-i:[A-Z][a-z]))", "\\1\n", text)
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


def _proven(layout: BookLayout, passages: Iterable[str]) -> dict[str, str]:
    """Those that have a question's checksum, once any one hyphen at a line's end may be the author's own."""
    keys = {expected: key for key, expected in layout.checksums.items()}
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


def _stretches(text: str, layout: BookLayout) -> Iterator[str]:
    """All lines that might be a question, for columns that are so mixed that headings are no guide."""
    lines = layout.next_entry.sub("\n", text[:_LONGEST_BOOK]).split("\n")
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

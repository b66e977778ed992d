"""How a game tells the importer where its rulebook keeps each question."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

MAX_QUESTION = 500  # characters; anything longer has run on into the rules


@dataclass(frozen=True)
class Clipping:
    """The lines where a question should be."""

    key: str
    text: str
    orderly: bool = True  # nothing around it suggests that columns or pages have been mixed up


@dataclass(frozen=True)
class BookLayout:
    questions: Mapping[str, str]  # for each key, how a report names it
    checksums: Mapping[str, str]  # of each question in the known edition
    headings: tuple[str, ...]  # one-word headings that are printed with a dash after them
    next_entry: re.Pattern[str]  # whatever ends a question
    clippings: Callable[[str], Iterable[Clipping]]  # from plain lines of text

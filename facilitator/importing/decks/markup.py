"""From a cell's HTML and Markdown to the words that a person would read out."""

import re
from collections.abc import Iterator
from functools import cache
from html.parser import HTMLParser
from itertools import pairwise

from markdown_it import MarkdownIt
from markdown_it.common.html_blocks import block_names
from markdown_it.token import Token

from facilitator.core.text import stopped, tidy

_UNREAD = {"style", "script", "svg", "iframe", "video", "audio", "object", "template", "head", "title"}
_BREAKS = {*block_names, "br", "pre"}
_INLINE = re.compile(
    r"a|abbr|b|big|button|cite|code|del|em|embed|font|i|img|input|ins|kbd|label|mark|meta|picture|q|s|small"
    r"|source|span|strike|strong|sub|sup|tt|u|wbr|.*[:@-].*"
)
# Most cards have no marks, or none but within a line, and thousands of them must load at once.
_MAY_BE_MARKED = re.compile(r"[*_`~\[\\&]")
_MAY_HAVE_BLOCKS = re.compile(r"^[ \t]*(?:[-+=#>|`~_\[]|\*[ *]*[ \n]|\d+[.)])", re.MULTILINE)
_MAY_HAVE_ADDRESS = re.compile(r"[.:][\w/]")
_ADDRESS = re.compile(
    r"(?<![\w./@-])(?:(?:https?://|www\.|mailto:|data:\w+/)\S*[^\s.,;:!?)]"
    r"|[\w./@-]+\.(?:png|jpe?g|gif|svg|webp)\b|[\w.-]+\.(?:com|org|net|io|ly)/\S*[^\s.,;:!?)])",
    re.IGNORECASE,
)
_PICTURES = re.compile(
    "[\U0001f000-\U0001faff\u2600-\u265f\u2668-\u27bf\u2b00-\u2bff\u231a-\u23ff\ufe0f\u200d]"
)
_UNSEEN = re.compile("[\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\u00ad]")
_BULLET = re.compile(r"^(?:[\u2013\u2014\u2022\u00b7\u25aa\u25e6]|-(?!\d))+\s*")
_STRAY_MARKS = re.compile(r"\*{2,}|(?<![\d ])\*|\*(?![\d ])|`+|~~|(?<!\w)__?(?=\w)|(?<=[^\W_])__?(?!\w)")
_EMPTY_BRACKETS = re.compile(r"\(\s*\)")
_LOOSE_STOP = re.compile(r" (?=[.,](?!\w))")
_A_WORD = re.compile(r"\w")
_FIRST_YEAR = 100  # a line that begins "1999." is no item of a list


@cache
def markdown() -> MarkdownIt:
    """Indented text is no code here: authors indent their HTML."""
    parser = MarkdownIt("commonmark", {"html": False}).enable(["strikethrough", "table"]).disable("code")
    parser.validateLink = lambda url: True  # type: ignore[method-assign]  # or an odd link would be read out
    return parser


def spoken(cell: str) -> str:
    return joined(lines_of(cell))


def lines_of(cell: str) -> list[str]:
    text = without_html(re.sub(r"\]\(<[^<>]*>", "](", cell)) if "<" in cell else cell
    text = re.sub(r"(?<=[^\s_]) ?_{3,}|(?<!_)_{3,}+(?= ?\w)", " blank ", text) if "___" in text else text
    if _MAY_HAVE_BLOCKS.search(text):
        text = "".join(_unmarked(markdown().parse(text)))
    elif _MAY_BE_MARKED.search(text):
        text = "".join(_unmarked(markdown().parseInline(text)))
    lines = (_cleaned(line) for line in _PICTURES.sub("", text).splitlines() if line)
    # With no words, the pictures are the prompt.
    return list(filter(_A_WORD.search, lines)) or [
        tidy(each) for each in text.split() if _PICTURES.search(each)
    ]


def joined(lines: list[str]) -> str:
    """A line break is heard as a full stop, unless the sentence plainly runs on."""
    pieces = [
        line if after[0].islower() or after[0] == "(" else stopped(line) for line, after in pairwise(lines)
    ]
    return " ".join([*pieces, *lines[-1:]])


def without_html(text: str) -> str:
    reader = _Words()
    reader.feed(text.replace("<![", "<!-"))  # the parser raises on a marked section that it does not know
    reader.close()
    return "".join(reader.words)


class _Words(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.words: list[str] = []
        self._unread: str | None = None

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in _UNREAD:
            self._unread = self._unread or tag
        elif tag in _BREAKS:
            self.handle_data("\n- " if tag == "li" else "\n")
        elif not _INLINE.fullmatch(tag) and all(value is None for _, value in attrs):
            # No HTML, but a blank to fill in, as in "<your rival> arrives".
            self.handle_data((self.get_starttag_text() or "").strip("</>"))

    def handle_endtag(self, tag: str) -> None:
        if tag == self._unread:
            self._unread = None
        elif tag in _BREAKS:
            self.handle_data("\n\n")

    def handle_data(self, data: str) -> None:
        if not self._unread:
            self.words.append(data)


def _unmarked(blocks: list[Token]) -> Iterator[str]:
    in_item = False
    for block in blocks:
        if block.type == "list_item_open":
            in_item = True
            if block.info.isdigit() and int(block.info) >= _FIRST_YEAR:
                yield f"{block.info}. "
        elif block.type == "list_item_close":
            in_item = False
        elif block.type == "fence":
            yield block.content
        elif block.children:
            kept = (each for each in block.children if each.type != "image")
            words = "".join("\n" if each.type.endswith("break") else each.content for each in kept)
            # Items that begin in lower case would otherwise run into one another.
            yield f"{words[:1].upper()}{words[1:]}\n" if in_item else f"{words}\n"


def _cleaned(line: str) -> str:
    line = _UNSEEN.sub("", line)
    if _MAY_HAVE_ADDRESS.search(line):
        line = _EMPTY_BRACKETS.sub("", _ADDRESS.sub("", line))
    if _MAY_BE_MARKED.search(line):
        line = _STRAY_MARKS.sub("", line)
    return _LOOSE_STOP.sub("", _BULLET.sub("", tidy(line)))

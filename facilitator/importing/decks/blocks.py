"""Markdown as a flat run of headings, paragraphs and items."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from markdown_it.token import Token

from facilitator.importing.decks.markup import markdown

_A_LIST = 3  # questions in a row, in a file that marks no lists


@dataclass(frozen=True)
class Block:
    line: int
    text: str  # still with its own marks
    level: int = 0  # of a heading
    depth: int = 0  # of an item, or a table's cell

    @property
    def item(self) -> bool:
        return self.depth > 0


def blocks_of(text: str) -> list[Block]:
    blocks = list(_parsed(text))
    if any(block.item for block in blocks):
        return _unnested(blocks)
    # Under such a heading each paragraph is a prompt, whether or not it asks.
    headed = any(block.level and re.search(r"(?i)prompts|questions", block.text) for block in blocks)
    return list(_questions_as_items(blocks, by_line_only=headed))


def _parsed(text: str, offset: int = 0) -> Iterator[Block]:
    tokens: list[Token] = []
    markdown().block.parse(re.sub(r"(?m)^( *)[\u2022\u2013] ?", r"\1- ", text), markdown(), {}, tokens)
    level = depth = in_header = 0
    for token in tokens:
        line = offset + (token.map[0] + 1 if token.map else 0)
        if token.type.startswith("heading"):
            level = int(token.tag[1]) if token.nesting > 0 else 0
        elif token.tag in ("li", "tbody"):
            depth += token.nesting
        elif token.tag == "thead":
            in_header += token.nesting
        elif token.type == "fence" and not offset and token.info.strip() in ("", "text", "md", "markdown"):
            yield from _parsed(token.content, line)  # some sites keep a game's layout that way
        elif token.type == "inline" and not in_header and re.search(r"[^\W\d]", token.content):
            yield Block(line, re.sub(r"^\[[ xX]\] ", "", token.content), level, depth)


def _unnested(blocks: list[Block]) -> list[Block]:
    """Items under a question follow it up, on the same card. Under anything else, each is a card about it."""
    flat: list[Block] = []
    parent = None
    for block in blocks:
        if block.depth < 2 or parent is None:
            parent = block if block.item else None
            flat.append(block)
        elif "?" in parent.text:
            flat[-1] = replace(parent, text=f"{flat[-1].text}\n{block.text}")
        else:
            if flat[-1] is parent:
                flat.pop()
            flat.append(replace(block, text=f"{parent.text}\n{block.text}"))
    return flat


def _questions_as_items(blocks: list[Block], *, by_line_only: bool) -> Iterator[Block]:
    def only_questions(block: Block) -> bool:
        return not block.level and all(line.rstrip(" *_").endswith("?") for line in block.text.split("\n"))

    for asking, group in groupby(blocks, only_questions):
        run = list(group)
        lines = [Block(b.line + n, text, depth=1) for b in run for n, text in enumerate(b.text.split("\n"))]
        listed = asking and len(lines) >= _A_LIST and not (by_line_only and len(lines) == len(run))
        yield from lines if listed else run

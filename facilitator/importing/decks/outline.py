"""A game written in Markdown: its headings say what each passage is, and its lists hold the prompts."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import groupby

import yaml

from facilitator.core.decks import Card, Deck, Part, Pile
from facilitator.core.errors import UserError
from facilitator.importing.decks.bare_list import NAMES_PROMPTS
from facilitator.importing.decks.blocks import Block, blocks_of
from facilitator.importing.decks.cards import CardMaker, as_endings, as_instructions, asks, author_in
from facilitator.importing.decks.findings import NoDeck, Notes
from facilitator.importing.decks.limits import MAX_ROWS
from facilitator.importing.decks.markup import spoken

_ROLES = {
    "unread": r".*\bcomments?|credits|licen[sc]e|about the author|acknowledge?ments|changelog"
    r"|(?:design(?:er'?s?)?|author'?s?) notes|(?:table of )?contents",
    "ending": r"(?:end(?:ings?| game)?|finales?|epilogues?|closing|conclusion)(?: \w+)?|ending the game"
    r"|(?:final|last) (?:question|card|prompt)s?",
    "rules": r"(?:instructions?|rules?|intro(?:duction)?)(?: cards)?|how to play|set ?-?up|setting|premise"
    r"|overview|about|x.card|safety(?: tools)?"
    r"|before you (?:begin|start|play)|(?:what )?you(?:.ll| will)? need|materials",
    "prompts": r"(?:prompts?|questions?|cards|deck)(?: cards| deck)?",
}
_FRONT_MATTER = re.compile(r"\A\s*--- *\n(.{0,5000}?)\n--- *\n", re.DOTALL)
_UNREAD = re.compile(r"<!--.*?(?:-->|\Z)|<(style|script)\b.*?(?:</\1>|\Z)", re.DOTALL | re.IGNORECASE)
_A_RUN = 4  # prompts, at most, under a heading that go together and keep their order
_AN_EVENING = 30  # such prompts that a game plays in full, since later ones may build on them
_A_LABEL = 12  # words, at most, in a line that heads a list


@dataclass
class _Passage:
    """The paragraphs, or the list, under one heading."""

    role: str
    heading: str
    listed: bool
    blocks: list[Block] = field(default_factory=list)


def read_outline(text: str, notes: Notes, *, certain: bool) -> Deck:
    notes.unit = "line"
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\u00a0", " ")
    if len(re.findall(r"(?m)^[ \t]*\S", text)) > MAX_ROWS:
        raise UserError(f"It is too long: a game can have {MAX_ROWS:,} lines.")
    facts = _front_matter(text)
    for unread in (_FRONT_MATTER, _UNREAD):
        text = unread.sub(lambda found: "\n" * found[0].count("\n"), text)
    blocks = blocks_of(text)
    title = facts.get("title", "")
    if blocks and _is_title(blocks):
        heading = spoken(blocks.pop(0).text[:500])
        title = title or heading
    author = facts.get("author") or author_in(
        spoken(block.text[:200]) for block in (*blocks[:3], *blocks[-3:])
    )
    if blocks and author and re.fullmatch(rf".{{0,30}}by {re.escape(author)}\W*", blocks[0].text, re.I):
        del blocks[0]
    passages = _with_roles(list(_passages(blocks, notes)), certain)
    maker = CardMaker(notes)
    parts: list[Part] = []
    for role, group in groupby((each for each in passages if each.role != "ending"), lambda each: each.role):
        parts += (_read if role == "rules" else _dealt)(list(group), maker)
    closing = [each for each in passages if each.role == "ending"]
    endings = [card for passage in closing for card in _cards(passage, maker)]
    one = len(endings) > 1 and len(closing) == 1 and closing[0].listed
    while parts and parts[-1].kind == "read":  # words after the last prompts close the game
        endings[:0], one = (replace(card, answered_by="") for card in parts.pop().piles[0].cards), False
    return Deck(
        tuple(parts),
        as_endings(endings, alternatives=one),
        ends_with="one" if one else "all",
        title=title,
        author=author,
        licence=facts.get("license", ""),
    )


def _front_matter(text: str) -> dict[str, str]:
    with suppress(yaml.YAMLError, RecursionError):
        found = _FRONT_MATTER.match(text)
        facts = yaml.load(found[1], yaml.BaseLoader) if found else None
        if isinstance(facts, dict):
            return {key.lower(): spoken(value) for key, value in facts.items() if isinstance(value, str)}
    return {}


def _is_title(blocks: list[Block]) -> bool:
    first = blocks[0]
    alone = first.level == 1 or all(block.level > first.level for block in blocks[1:] if block.level)
    return bool(first.level) and alone and not _role_named(spoken(first.text[:500]))


def _role_named(heading: str) -> str:
    name = re.sub(r"^(?:\d+\W+)?(?:the )?|\W*(?:\(.*\))?\W*$", "", heading[:200].lower())
    return next((role for role, names in _ROLES.items() if re.fullmatch(names, name)), "")


def _passages(blocks: list[Block], notes: Notes) -> Iterator[_Passage]:
    """A heading with no role of its own has that of the one above it."""
    above: list[tuple[int, str]] = []
    heading, passage = "", None
    for block, after in zip(blocks, [*blocks[1:], None], strict=False):
        if level := block.level or (7 if _heads(block, after) else 0):
            heading, passage = spoken(block.text[:500]).rstrip(":"), None
            above = [each for each in above if each[0] < level]
            above.append((level, _role_named(heading) or (above[-1][1] if above else "")))
            if _role_named(heading) == "unread":
                notes.leave_out("sections that are not part of play", heading[:40])
            heading = "" if _role_named(heading) in ("prompts", "ending") else heading
            continue
        if passage and passage.listed and not block.item and above and above[-1][0] == 7:
            heading = ""  # a label reaches only to the end of its list
            above.pop()
        role = above[-1][1] if above else ""
        if role == "unread":
            continue
        if passage is None or passage.listed != block.item:
            passage = _Passage(role, heading, block.item)
            yield passage
        passage.blocks.append(block)


def _heads(block: Block, after: Block | None) -> bool:
    """Whether a plain line serves as a heading."""
    if block.item or "\n" in block.text or len(block.text.split()) > _A_LABEL or after is None:
        return False
    words = spoken(block.text[:500])
    return bool(words) and not words.endswith((".", "?", "!")) and (after.item or bool(_role_named(words)))


def _with_roles(passages: list[_Passage], certain: bool) -> list[_Passage]:
    """Each becomes rules, prompts or ending."""

    def mostly_asks(passage: _Passage) -> bool:
        return sum(asks(block.text) for block in passage.blocks) >= len(passage.blocks) / 2

    lists = [each for each in passages if each.listed and each.role in ("", "prompts")]
    dealt = [each for each in lists if each.role or NAMES_PROMPTS.search(each.heading) or mostly_asks(each)]
    # A list that asks nothing is dealt too, once the prompts have begun.
    dealt = lists[lists.index(dealt[0]) :] if dealt else []
    dealt = dealt or [each for each in passages if each.role == "prompts"]
    if not dealt and (certain or (lists and any(each.role == "ending" for each in passages))):
        dealt = lists
    if not dealt:
        raise NoDeck(
            "It does not look like a game: it has no list of questions, and no heading called Prompts. "
            + ("If its lists are prompts, add --format markdown." if lists else "Put each prompt in a list.")
        )
    chosen = set(map(id, dealt))
    # Rules that are printed at the back are still needed before play.
    first, *_, last = [at for at, each in enumerate(passages) if id(each) in chosen] * 2
    after = passages[last + 1 :]
    passages = [
        *passages[:first],
        *(each for each in after if each.role == "rules"),
        *passages[first : last + 1],
        *(each for each in after if each.role != "rules"),
    ]
    for each in passages:
        each.role = "prompts" if id(each) in chosen else "ending" if each.role == "ending" else "rules"
    return passages


def _cards(passage: _Passage, maker: CardMaker) -> list[Card]:
    prompt = passage.role == "prompts"
    made = (maker.card(block.line, block.text, prompt=prompt) for block in passage.blocks)
    return [replace(card, heading=passage.heading) for card in made if card]


def _read(passages: list[_Passage], maker: CardMaker) -> list[Part]:
    return [Part.of("read", as_instructions(card for each in passages for card in _cards(each, maker)))]


def _dealt(passages: list[_Passage], maker: CardMaker) -> list[Part]:
    """Long lists come one after another, as acts do. Many short ones are shuffled whole."""
    piles = [Pile(tuple(cards)) for each in passages if (cards := _cards(each, maker))]
    acts = any(re.match(r"(?i)(?:act|part|chapter|round|scene|day) \w+\b", each.heading) for each in passages)
    if len(piles) > _A_RUN and not acts and all(len(pile.cards) <= _A_RUN for pile in piles):
        size = sum(len(pile.cards) for pile in piles)
        return [Part("runs", tuple(piles), size, size if size <= _AN_EVENING else None)]
    return [Part.of("shuffled", list(pile.cards)) for pile in piles]

"""For the Drama's sheets, and others that say in a word what each card is."""

from collections.abc import Sequence

from facilitator.core.decks import Card, Deck, Part
from facilitator.core.errors import UserError
from facilitator.importing.decks.cards import CardMaker, as_endings, as_instructions, without_by
from facilitator.importing.decks.findings import Notes
from facilitator.importing.decks.rows import Row

_KINDS = {
    **dict.fromkeys(("instruction", "intro", "rule"), "instruction"),
    **dict.fromkeys(("question", "prompt"), "question"),
    **dict.fromkeys(("finale", "final", "end", "ending"), "finale"),
    **{word: word for word in ("title", "author", "image")},
}


def _kind(cell: str) -> str | None:
    return _KINDS.get(cell.lower().removesuffix("s"))


def _layout(rows: Sequence[Row]) -> tuple[int, int, int, int]:
    """The header's row, and the columns of a card's kind, text and group."""
    for row in rows[:10]:
        names = row.names
        text = next((at for at, name in enumerate(names) if name in ("text", "carte", "card")), None)
        if "type" in names and text is not None:
            group = next((at for at, name in enumerate(names) if name.startswith("group")), len(names))
            return row.number, names.index("type"), text, group
    return next((row.number for row in rows if _kind(row[0]) and row[1]), 1) - 1, 0, 1, 2


def has_kinds(rows: Sequence[Row]) -> bool:
    header, kind, text, _ = _layout(rows)
    below = [row for row in rows if row.number > header and row[kind]]
    return sum(bool(_kind(row[kind]) and row[text]) for row in below) > max(1, len(below) / 2)


def read_for_the_drama(rows: Sequence[Row], notes: Notes) -> Deck:
    header, kind_at, text_at, group_at = _layout(rows)
    maker = CardMaker(notes)
    above = [row for row in rows if row.number <= header]
    names = max(above, key=lambda row: row.filled).cells if above else ()
    found: dict[str, list[Card]] = {kind: [] for kind in _KINDS.values()}
    groups: dict[int, list[Card]] = {}
    for row in (row for row in rows if row.cells != names):
        kind = _kind(row[kind_at])
        if row.number <= header or not row[kind_at] or (not kind and row.filled == 1):
            notes.leave_out("text that is not marked instruction, question or finale", row.number)
        elif not kind:
            raise UserError(
                f'Row {row.number} is marked "{row[kind_at][:40]}", and not instruction, question or finale.'
            )
        elif kind == "image":
            notes.leave_out("pictures", row.number)
        elif not row[text_at]:
            raise UserError(f"Row {row.number} is marked {row[kind_at]}, but has no text.")
        elif card := maker.card(row.number, row[text_at], prompt=kind == "question"):
            (groups.setdefault(_group(row, group_at), []) if kind == "question" else found[kind]).append(card)
    questions = (Part.of("shuffled", groups[number]) for number in sorted(groups))
    return Deck(
        (Part.of("read", as_instructions(found["instruction"])), *questions),
        as_endings(found["finale"], alternatives=True),
        ends_with="one",
        evenly=True,
        title="".join(card.text for card in found["title"][:1]),
        author=" and ".join(without_by(card.text) for card in found["author"]),
    )


def _group(row: Row, column: int) -> int:
    number = Row(row.number, (row[column] or "0",)).whole_number
    if number is None:
        raise UserError(f'In row {row.number}, the group should be a whole number, not "{row[column][:40]}".')
    return number

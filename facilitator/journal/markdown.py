"""The journal as Markdown. Whatever the table typed is shown as typed."""

import re
from collections.abc import Sequence

from facilitator.journal.account import Account, Entry
from facilitator.journal.paragraphs import paragraphs_of
from facilitator.journal.spans import Span

_SHAPES = {
    "chapter": "## {}",
    "section": "### {}",
    "question": "**{}**",
    "crossed_out": "~~{}~~",
    "aside": "*{}*",
}
_QUOTED = {"story": "", "answer": "", "crossed_out": "*Crossed out:* ", "note": "**Note:** "}
# Entities, because not every Markdown reader takes a backslash before these.
_ENTITIES = str.maketrans({"<": "&lt;", ">": "&gt;", "~": "&#126;", "$": "&#36;", "|": "&#124;"})


def as_markdown(account: Account) -> str:
    blocks = [f"# {escaped(account.title)}"]
    if account.cast:
        blocks.append(f"*{escaped(account.cast)}*")
    blocks += [_block(entry) for entry in account.entries]
    blocks += [f"*{account.ending}*", "---", f"{escaped(account.credit)} Played with Facilitator."]
    if account.has_rough:
        blocks.append("A rough transcript is a machine's guess. The HTML journal plays what was really said.")
    return "\n\n".join(blocks) + "\n"


def escaped(text: str) -> str:
    text = re.sub(r"&(?=#?\w+;)", "&amp;", " ".join(text.split()))
    text = re.sub(r"[\\`*_\[\]{}]|(?<!&)#", r"\\\g<0>", text)
    # A bare address would become a link.
    text = re.sub(r"(?i):(?=//)|(?<=www)\.|(?<=\S)@(?=\S)", lambda found: f"&#{ord(found[0])};", text)
    return text.translate(_ENTITIES)


def _block(entry: Entry) -> str:
    paragraphs = [
        _SHAPES.get(entry.kind, "{}").format(_paragraph(each)) for each in paragraphs_of(entry.spans)
    ]
    if entry.kind not in _QUOTED:
        return "\n\n".join(paragraphs)
    lead_in = f"**{escaped(entry.teller)}:** " if entry.teller else _QUOTED[entry.kind]
    return f"> {lead_in}" + "\n>\n> ".join(paragraphs)


def _paragraph(spans: Sequence[Span]) -> str:
    text = escaped("".join(map(_marked, spans)))
    text = re.sub(r"^[-+]", r"\\\g<0>", text)
    return re.sub(r"^(\d+)([.)])", r"\1\\\2", text)


def _marked(span: Span) -> str:
    return f"{span.text} {span.mark}" if span.rough else span.text

"""The rulebook set as a PDF, in the ways that a publisher or a word processor might set it."""

import re
import subprocess
from dataclasses import dataclass
from html import escape

import pyphen
from markdown_it import MarkdownIt
from reportlab.lib.pagesizes import A4
from reportlab.lib.styles import ParagraphStyle
from reportlab.platypus import BaseDocTemplate, Frame, PageTemplate, Paragraph

from tests.support import needs


@dataclass(frozen=True)
class Layout:
    page: tuple[float, float] = A4
    columns: int = 1
    size: float = 11
    font: str = "Times-Roman"
    justified: bool = False
    hyphenated: bool = False
    hanging: bool = False  # "1st:" stands apart, to the left of its question
    head: str = ""
    foot: str = "{page}"
    gutter: float = 18


def typeset(markdown, path, layout, **more):
    def furniture(canvas, document):
        canvas.setFont(layout.font, 8)
        for words, height in (layout.head, layout.page[1] - 25), (layout.foot, 20):
            left, _, right = words.format(page=document.page).rpartition("|")
            canvas.drawString(36, height, left)
            canvas.drawRightString(layout.page[0] - 36, height, right)

    step = (layout.page[0] - 72 + layout.gutter) / layout.columns
    frames = [
        Frame(36 + column * step, 40, step - layout.gutter, layout.page[1] - 84, 0, 0, 0, 0)
        for column in range(layout.columns)
    ]
    template = PageTemplate(frames=frames, onPage=furniture)
    document = BaseDocTemplate(str(path), pagesize=layout.page, pageTemplates=[template], **more)
    document.build(list(_paragraphs(markdown, layout)))
    return path


def _paragraphs(markdown, layout):
    body = ParagraphStyle("body", fontName=layout.font, fontSize=layout.size, leading=1.25 * layout.size)
    body.spaceAfter, body.alignment = 6, 4 if layout.justified else 0
    body.hyphenationLang = "en_US" if layout.hyphenated else ""
    heading = ParagraphStyle("heading", body, fontSize=1.3 * layout.size, spaceBefore=10, hyphenationLang="")
    item = ParagraphStyle("item", body, leftIndent=3 * layout.size, bulletFontSize=layout.size)
    for line in filter(str.strip, markdown.splitlines()):
        words = re.sub(r"\*\*(.+?)\*\*", r"<b>\1</b>", escape(line.lstrip("#-> "), False)).replace("*", "")
        label = layout.hanging and re.match(r"<b>(\d\w\w:)</b>(.*)", words)
        if label:
            yield Paragraph(label[2], item, bulletText=label[1])
        elif line.startswith("- "):
            yield Paragraph(words, item, bulletText="\u2022")
        else:
            yield Paragraph(words, heading if line.startswith("#") else body)


def print_from_browser(markdown, path, style):
    """With real ligatures and curly quotes, and words that may break wherever the dictionary lets them."""
    breaks = pyphen.Pyphen(lang="en_US", left=3, right=3)
    markdown = re.sub(r"(?<=[\w.?])'", "\u2019", markdown).replace("'", "\u2018").replace("- > ", "- ")
    markdown = re.sub(r"\b[a-z]{6,}", lambda word: breaks.inserted(word.group(), "\u00ad"), markdown)
    page, body = path.with_suffix(".html"), MarkdownIt().render(markdown)
    page.write_text(f"<!doctype html><meta charset=utf-8><style>{style}</style><main>{body}</main>", "utf-8")
    command = [
        needs.program("chromium"),
        "--headless",
        "--no-sandbox",
        "--host-resolver-rules=MAP * ~NOTFOUND",
    ]
    command += [f"--user-data-dir={path.parent / 'profile'}", f"--print-to-pdf={path}", page.as_uri()]
    subprocess.run(command, capture_output=True, check=True, timeout=120)
    return path


def as_text(pdf, *flags):
    text = pdf.with_suffix(f".{len(flags)}.txt")
    subprocess.run([needs.program("pdftotext"), *flags, pdf, text], check=True)
    return text

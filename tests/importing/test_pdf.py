"""The real book as a PDF, and as pdftotext gives it, held against the Markdown question by question."""

import pytest
from PIL import Image
from reportlab.lib.pagesizes import A4, A5, LETTER, landscape
from reportlab.pdfgen.canvas import Canvas

from facilitator.core.errors import UserError
from facilitator.games import all_games
from facilitator.games.ground_itself.book import LAYOUT
from facilitator.importing.book import find_book
from facilitator.importing.questions import read
from tests.importing.printing import Layout, as_text, print_from_browser, typeset
from tests.support import needs

LAYOUTS = {
    "booklet": Layout(A5, justified=True, hyphenated=True, head="The Ground Itself|", foot="Page {page}"),
    "two columns": Layout(LETTER, 2, 10, foot="The Ground Itself - {page}"),
    "hanging": Layout(A4, 2, 11, "Helvetica", True, True, True, "THE GROUND ITSELF|{page}", "2019|"),
    "gappy": Layout(landscape(A4), 3, 12, "Courier", justified=True, foot="- {page} -"),
    "browser": "@page {size: A5} main {font: 11pt serif; text-align: justify}",
}
# pdftotext without -layout shuffles the paragraphs of columns, and a question that it parts is lost.
FEWEST_WHEN_SHUFFLED = 52


@pytest.fixture(scope="module")
def markdown():
    return needs.shared("rulebooks", "the-ground-itself.md").read_text(encoding="utf-8")


@pytest.fixture(scope="module", params=LAYOUTS)
def pdf(request, markdown, tmp_path_factory):
    layout = LAYOUTS[request.param]
    make = typeset if isinstance(layout, Layout) else print_from_browser
    return make(markdown, tmp_path_factory.mktemp("book") / f"{request.param}.pdf", layout)


def levelled(wording):
    """The book's two printings of one question differ by a capital."""
    straight = str.maketrans("\u2018\u2019", "''")
    return {key: question.translate(straight).lower() for key, question in wording.items()}


def imported(path):
    return levelled(find_book(path, all_games())[1].wording)


@pytest.mark.parametrize("checksums", [LAYOUT.checksums, {}], ids=["this edition", "another"])
def test_a_pdf_gives_every_question(pdf, markdown, checksums, monkeypatch):
    monkeypatch.setitem(vars(LAYOUT), "checksums", checksums)
    assert imported(pdf) == levelled(read(markdown, LAYOUT).wording)


def test_so_does_its_text_with_the_layout_kept(pdf, markdown):
    assert imported(as_text(pdf, "-layout")) == levelled(read(markdown, LAYOUT).wording)


def test_its_bare_text_gives_no_wrong_question(pdf, markdown):
    found = imported(as_text(pdf))
    assert found.items() <= levelled(read(markdown, LAYOUT).wording).items()
    assert len(found) >= (58 if pdf.stem in ("booklet", "browser") else FEWEST_WHEN_SHUFFLED)


def test_columns_are_read_by_place_whatever_order_they_were_drawn_in(tmp_path):
    columns = [
        ["Jack of Clubs - Who was it that", "came to this place before", "anybody else did?"],
        ["King of Clubs - And who will be", "the very last of them all", "to leave it again?"],
    ]
    canvas = Canvas(str(tmp_path / "book.pdf"))
    for row in (2, 1, 0):
        for column in (1, 0):
            canvas.drawString(40 + 250 * column, 700 - 15 * row, columns[column][row])
    canvas.save()
    assert imported(tmp_path / "book.pdf") == {
        "jack of clubs": "who was it that came to this place before anybody else did?",
        "king of clubs": "and who will be the very last of them all to leave it again?",
    }


def small(path, **more):
    return typeset("Queen of Hearts - Who came first?", path, Layout(), **more)


def scanned(path):
    Image.new("L", (600, 800), 200).save(path)


def endless(path):
    canvas = Canvas(str(path))
    for _ in range(301):
        canvas.showPage()
    canvas.save()


def huge(path):
    with small(path).open("ab") as file:
        file.truncate(200_000_001)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (scanned, "as a scan does"),
        (lambda path: small(path, encrypt="secret"), "is encrypted"),
        (lambda path: path.write_bytes(small(path).read_bytes()[:700]), "damaged PDF"),
        (endless, "at most 300 pages"),
        (huge, "at most 200 MB"),
    ],
)
def test_a_pdf_that_cannot_be_used_is_refused_with_the_cause(make, cause, tmp_path):
    make(tmp_path / "book.pdf")
    with pytest.raises(UserError, match=cause):
        imported(tmp_path / "book.pdf")

"""Files as people save them, and files that are no game."""

import io
import re
import zipfile

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from facilitator.core.decks import Deck
from facilitator.core.errors import UserError
from facilitator.games.deck import make
from facilitator.importing.decks.reader import read_deck
from tests.support.decks import (
    DRAMA,
    GENERATOR,
    HEADER,
    LIST,
    PHASES,
    SHUFFLED,
    as_text,
    numbered,
    played,
    written,
)
from tests.support.sitting import Sitting

SAVED = {
    "semicolons": lambda rows: as_text(rows, ";"),
    "a byte-order mark": lambda rows: as_text(rows).encode("utf-8-sig"),
    "UTF-16 with tabs": lambda rows: as_text(rows, "\t").encode("utf-16"),
    "Windows-1252": lambda rows: as_text(rows, ";").encode("cp1252"),
    "a line for Excel": lambda rows: "sep=;\r\n" + as_text(rows, ";"),
    "empty rows": lambda rows: [each for row in rows for each in ([], row, ["", " ", ""])],
    "ragged rows": lambda rows: [[*row, *[""] * (at % 4)] for at, row in enumerate(rows)],
    "a title": lambda rows: [["Our questions, second draft"], [], *rows],
    "a margin": lambda rows: [["", *row] for row in rows] if len(rows[0]) > 1 else rows,
    "capitals": lambda rows: [[cell.upper() for cell in rows[0]], *rows[1:]],
    "no capitals": lambda rows: [[cell.lower() for cell in rows[0]], *rows[1:]],
}


def workbook(**tabs):
    book, data = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in tabs.items():
        tab = book.create_sheet(name)
        for row in rows:
            tab.append(row)
    book.save(data)
    return data.getvalue()


def ods(rows):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        table = f'<table:table table:name="Sheet1">{rows}</table:table>'
        archive.writestr("content.xml", f"<office:document-content>{table}</office:document-content>")
    return data.getvalue()


def ods_row(text, rows=1, columns=1):
    cell = f'<table:table-cell table:number-columns-repeated="{columns}" office:value-type="string">'
    row = f'<table:table-row table:number-rows-repeated="{rows}">'
    return f"{row}{cell}<text:p>{text}</text:p></table:table-cell></table:table-row>"


def refusal(folder, content, name="game.csv"):
    with pytest.raises(UserError) as raised:
        read_deck(written(folder, content, name))
    assert name in str(raised.value)
    return str(raised.value)


@pytest.mark.parametrize("way", SAVED)
def test_however_it_is_saved_it_is_the_same_game(tmp_path, way):
    for rows in (SHUFFLED, PHASES, GENERATOR, DRAMA, LIST):
        clean = read_deck(written(tmp_path, rows))
        saved = read_deck(written(tmp_path, SAVED[way](rows)))
        assert (saved.deck, saved.format) == (clean.deck, clean.format)


def test_a_list_typed_by_hand_keeps_its_commas(tmp_path):
    clean = read_deck(written(tmp_path, LIST)).deck
    for rows in (LIST, LIST[1:]):
        assert read_deck(written(tmp_path, "\n".join(row[0] for row in rows), "game.txt")).deck == clean


def test_a_workbook_is_its_first_tab_that_holds_a_game(tmp_path):
    path = written(
        tmp_path, workbook(About=[["Read me first"], ["Have fun"]], Cards=SHUFFLED, More=LIST), "g.xlsx"
    )
    reading = read_deck(path)
    assert reading.deck == read_deck(written(tmp_path, SHUFFLED)).deck
    assert "other tabs: About, More" in reading.notes.left_out()
    assert read_deck(path, tab="more").deck.prompts == 3


def test_an_ods_file_is_known_by_its_content(tmp_path):
    path = written(tmp_path, ods("".join(ods_row(row[0]) for row in LIST)), "game.dat")
    assert read_deck(path).deck == read_deck(written(tmp_path, LIST)).deck


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        (" \n,,\n", "empty"),
        ("Prompt\n", "row 1, and no prompts"),
        (SHUFFLED[:5], "no prompts"),
        ('deck,header,body\n0,a,b\n1,,"Who?\n1,,Why?\n', "row 3 has a quotation mark"),
        ('deck,header,body\n1,,"Who?\n1,,"Why, then?"\n1,,How?\n', "row 2 has a quotation mark"),
        (as_text(SHUFFLED).replace("cake 2", "ca\0ke"), "line 8 holds bytes"),
        ([*SHUFFLED, ["one", "", "Who?"]], 'Row 13 begins with "one"'),
        ([*SHUFFLED, ["option", "cardsDrawnPerDeck", "a few"]], "row 13, cardsDrawnPerDeck should be"),
        ([*SHUFFLED, ["option", "setLastCardLocation", "nan"]], "row 13, setLastCardLocation should be"),
        ([row[::-1] for row in SHUFFLED], "Row 2 is an option, but not in column A"),
        ([*DRAMA, ["qestion", "Who?"]], 'Row 14 is marked "qestion"'),
        ([*DRAMA, ["question", ""]], "Row 14 is marked question, but has no text"),
        ([*DRAMA, ["question", "Who?", "x"]], "row 14, the group"),
        ("Date,Payee,Amount\n2024-01-02,Corner shop,4.50\n2024-01-03,Bus,2.00\n", "row 2"),
        ("id,name,city\n1,Ana Diaz,Lyon\n2,Ben Okri,Leeds\n3,Cy Young,Ohio\n", "not look like a game"),
        ("sku,item,price\n1,Large red garden chair,4\n1,Small blue garden table,7\n", "not look like a game"),
        ("3.5\n4.25\n7\n", "not look like a game"),
        ("import os\nx = os.getcwd()\nprint(x)\n", "not look like a game"),
        ("<!DOCTYPE html><html><body>Sign in</body></html>", "a web page"),
        ('{"prompts": ["Who?"]}', "JSON"),
        (b"%PDF-1.7\n\xe2\xe3\xcf\xd3\n\0\0", "a PDF"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), "neither text nor a workbook"),
        (workbook(Cards=LIST)[:900], "damaged"),
        (ods("<table:table-row><table:"), "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 30 else "",
)
def test_what_is_no_game_is_refused_with_its_cause(tmp_path, content, cause):
    assert cause in refusal(tmp_path, content)


def test_the_limits(tmp_path):
    assert read_deck(written(tmp_path, [HEADER, *numbered(1, "it", 9_999)])).deck.prompts == 9_998
    assert "row 10001" in refusal(tmp_path, [HEADER, *numbered(1, "it", 10_000)])
    assert "10,000 lines" in refusal(tmp_path, "- Who?\n" * 10_001, "game.md")
    assert "5 MB" in refusal(tmp_path, "Who?" * 1_250_001)
    assert read_deck(written(tmp_path, [*LIST, ["Who" + "?" * 1_997]])).deck.prompts == 4
    for cell in ("Who" + "?" * 1_998, "<b>" * 7_000 + "Who?", "Who" * 50_000):
        assert re.search("row 5 .*too long", refusal(tmp_path, [*LIST, [cell]]))


def test_a_small_workbook_that_claims_to_be_huge_is_refused(tmp_path):
    far = openpyxl.Workbook()
    far.active["A1"] = far.active["XFD1048576"] = "Who?"
    far.save(data := io.BytesIO())
    for content in (
        ods(" " * 50_000_001),
        ods(ods_row("Who?" * 99, 900_000, 100)),
        data.getvalue(),
    ):
        assert len(content) < 100_000 and "too large" in refusal(tmp_path, content, "game.xlsx")


OPTIONS = ["cardsDrawnPerDeck", "setLastCardLocation", "numberOfRounds", "upperText", "coverImage"]
WORDS = ["", "", "option", "finale", "Who?", "a b c", "<br>", "<style>", "Prompt", "0.5", "\U0001f409"]
CELLS = st.sampled_from([*"012-#", *WORDS, *OPTIONS])
ROWS = st.builds(
    lambda first, rest: [first, *rest],
    st.sampled_from([*"01112", "option", "question"]) | CELLS,
    st.lists(CELLS, max_size=5),
)


@settings(max_examples=200)
@given(
    rows=st.lists(ROWS, max_size=9),
    format=st.sampled_from(
        [None, "shuffled", "phases", "slot-machine", "generator", "for-the-drama", "list"]
    ),
)
def test_any_table_is_refused_or_plays_to_its_end(tmp_path, rows, format):
    try:
        deck = read_deck(written(tmp_path, rows), format).deck
    except UserError:
        return
    assert Deck.restore(deck.stored()) == deck
    assert played(Sitting(make("game", deck.stored()), length="all"))

"""`import-book`, on the real book saved in the ways that people save it."""

import re
import textwrap

import pytest

from facilitator.cli.main import main
from facilitator.games import all_games
from facilitator.games.ground_itself.book import LAYOUT
from facilitator.importing.book import find_book
from facilitator.importing.questions import checksum, read
from facilitator.store.books import load_book
from tests.support import needs
from tests.support.program import Typist, run, said


@pytest.fixture(scope="module")
def text():
    return needs.shared("rulebooks", "the-ground-itself.md").read_text(encoding="utf-8")


def unmarked(text):
    return re.sub(r"(?m)^[#>\- ]+|\*", "", text)


def wrapped(text):
    return "\n".join(textwrap.fill(line, 48) for line in unmarked(text).splitlines())


SAVINGS = {
    "windows": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "old mac": lambda text: text.replace("\n", "\r").encode("mac-roman"),
    "ansi": lambda text: text.encode("cp1252"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 with no mark": lambda text: text.encode("utf-16-be"),
    "utf-16, low byte first, with no mark": lambda text: text.encode("utf-16-le"),
    "utf-32": lambda text: text.encode("utf-32"),
    "with a note in another script": lambda text: f"{text}\u543c\u9e43\u7236\u6760".encode(),
    "cut in mid-letter": lambda text: text.encode("utf-16")[:-1],
    "plain": lambda text: unmarked(text).encode(),
    "wrapped": lambda text: wrapped(text).encode(),
    "wrapped, no blank lines": lambda text: re.sub(r"\n\s*\n", "\n", wrapped(text)).encode(),
    "page numbers": lambda text: wrapped(text).replace("\n\n", "\n\n\f17\n\n").encode(),
    "bullets": lambda text: text.replace("- > ", "\u2022\t").replace(" ", "\u00a0").encode(),
    "numbered list": lambda text: re.sub(r"\*\*(\d)\w\w:\*\*", r"\1.", text).encode(),
}


def test_every_question_is_found_whole_and_alone(text):
    found = read(text, LAYOUT)
    assert len(found.wording) == 58 and not found.missing
    for question in found.wording.values():
        assert re.search(r"\?\)?$", question)
        for alternative in question.split(" Or: "):
            assert alternative in " ".join(unmarked(text).split())
    assert [key for key, question in found.wording.items() if " Or: " in question] == [
        "jack of hearts",
        "king of spades",
        "second four",
    ]


def test_the_checksums_are_those_of_the_book(text, monkeypatch):
    shipped = LAYOUT.checksums
    monkeypatch.setitem(vars(LAYOUT), "checksums", {})
    assert {key: checksum(question) for key, question in read(text, LAYOUT).wording.items()} == shipped


def test_an_owners_edit_is_kept_but_in_printed_lines_a_difference_is_doubted(text):
    edited = text.replace("monument", "cairn")
    assert "cairn" in read(edited, LAYOUT).wording["first two"]
    assert read(wrapped(edited), LAYOUT).missing == ["the first two"]


@pytest.mark.parametrize(
    "spoilt",
    [
        "Who came first? And who\nfollowed",
        "Who came first?\nWho",
        "Who came\nPage 7 of the rules\nfirst?",
        "Who came first?\nand the weather?",
        "Who came first? (A bird?",
        "Who came \ufffdrst?",
    ],
)
def test_in_another_edition_a_question_that_is_cut_or_has_strays_in_it_is_not_kept(spoilt):
    found = read(f"Queen of Hearts: {spoilt}\nKing of Hearts: Who came last?", LAYOUT)
    assert found.wording == {"king of hearts": "Who came last?"}


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "mac-roman", "utf-16-le"])
def test_curly_quotes_and_accents_survive(encoding, tmp_path):
    question = "Who\u2019s first at the \u2018caf\u00e9\u2019\u2014and why?"
    (tmp_path / "book").write_bytes(f"Queen of Hearts: {question}".encode(encoding))
    assert find_book(tmp_path / "book", all_games())[1].wording == {"queen of hearts": question}


@pytest.mark.parametrize("saving", SAVINGS)
def test_however_it_was_saved_the_wording_is_the_same(text, saving, tmp_path):
    (tmp_path / "book").write_bytes(SAVINGS[saving](text))
    assert find_book(tmp_path / "book", all_games())[1] == read(text, LAYOUT)


def test_a_copy_with_pages_missing_names_what_it_lacks_and_is_used_for_the_rest(text, tmp_path):
    torn = re.sub(r"(?s)### Fives-.*?(?=### Sixes)", "", text)
    torn = re.sub(r"(?m)^.*great loss.*$", "", torn)
    (tmp_path / "book.md").write_text(torn, encoding="utf-8")
    report = run("import-book", tmp_path / "book.md").stdout
    assert "53 of the 58" in report and "the third five" in report and "on the loss" in report
    with Typist("play", "ground-itself", "--players", "Ana,Ben") as table:
        assert read(text, LAYOUT).wording["tomorrow"] in said(table.type("end the game", "yes"))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "no questions"),
        (b"A shopping list?", "no questions"),
        (b"%PDF-1.7", "damaged PDF"),
        (bytes(range(256)), "not a text file"),
        (b"a" * 2_000_001, "at most 2 MB"),
        (b"Tens\n" + b"? " * 900_000, "no questions"),
    ],
    ids=range(6),
)
def test_what_is_not_the_book_is_refused_and_changes_nothing(content, cause, tmp_path, capsys):
    (tmp_path / "book").write_text("Queen of Hearts: Who came first?")
    assert main(["import-book", str(tmp_path / "book")]) == 0
    (tmp_path / "book").write_bytes(content)
    assert main(["import-book", str(tmp_path / "book"), "--replace"]) == 2
    assert cause in capsys.readouterr().err
    assert load_book("ground-itself") == {"queen of hearts": "Who came first?"}

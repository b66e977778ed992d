"""A poorer import does not replace a fuller one unasked."""

import os
import subprocess

import pytest

from facilitator.box import copier
from facilitator.cli.main import main
from facilitator.store.books import load_book
from tests.importing.printing import Layout, typeset
from tests.support.program import PROGRAM, run

ONE = "Queen of Hearts: Who came first?\n"


@pytest.fixture
def poorer(tmp_path):
    (tmp_path / "fuller.txt").write_text(f"{ONE}King of Hearts: Who came last?\n")
    assert main(["import-book", str(tmp_path / "fuller.txt")]) == 0
    return typeset(ONE, tmp_path / "book.pdf", Layout())


def test_with_nobody_to_ask_it_takes_the_flag(poorer):
    done = run("import-book", poorer, typed="yes\n")
    assert done.returncode == 2 and "--replace" in done.stderr and len(load_book("ground-itself")) == 2
    assert main(["import-book", str(poorer), "--replace"]) == 0 and len(load_book("ground-itself")) == 1


@pytest.mark.skipif(not hasattr(os, "openpty"), reason="needs a terminal")
@pytest.mark.parametrize(("answer", "status", "kept"), [(b"Yes\n", 0, 1), (b"\n", 2, 2)])
def test_on_a_terminal_it_asks(poorer, answer, status, kept):
    keys, terminal = os.openpty()
    os.write(keys, answer)
    done = subprocess.run([*PROGRAM, "import-book", poorer], stdin=terminal, capture_output=True, text=True)
    os.close(keys)
    os.close(terminal)
    assert "Replace it?" in done.stderr
    assert (done.returncode, len(load_book("ground-itself"))) == (status, kept)


def test_a_stick_prefers_a_pdf_to_other_forms_and_never_replaces_a_fuller_book(poorer):
    poorer.with_suffix(".docx").write_bytes(b"PK\x03\x04")
    fault = copier.visit(poorer.parent).book_fault
    assert "gives 1 of the questions" in fault and "I've kept that one" in fault
    assert len(load_book("ground-itself")) == 2

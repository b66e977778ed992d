import re
from pathlib import Path

from scripts.write_reference import pages
from tests.support.program import run

ROOT = Path(__file__).parents[1]


def test_the_phrase_tables_and_diagrams_are_those_of_the_code():
    for path, text in pages().items():
        assert path.read_text(encoding="utf-8") == text, "run: python -m scripts.write_reference"


def test_every_link_leads_somewhere():
    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("models/*.md")]:
        for target in re.findall(r"\]\((?!http|#)([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / target).exists(), f"{page.name} links to {target}"


def test_the_readmes_stretch_of_play_is_what_the_box_says():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    arguments, before = re.search(r"<!-- facilitator (.*?) after: (.*?) -->", readme).groups()
    shown = re.search(r"```text\n(.*?)```", readme, re.S)[1].splitlines()
    typed = [*before.split("; "), *(line[2:] for line in shown if line.startswith("> "))]
    said = run(*arguments.split(), typed="\n".join(typed)).stdout
    assert " ".join(said.split()).endswith(" ".join(line for line in shown if line and line[0] != ">"))

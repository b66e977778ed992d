"""Who may import whom, as docs/architecture.md has it."""

import re
from pathlib import Path

import pytest

from facilitator.games import all_games

PACKAGE = Path(__file__).parents[1] / "facilitator"
MAY_IMPORT = {
    "core": "",
    "games": "",
    "table": "games",
    "language": "",
    "hearing": "language",
    "voice": "",
    "audio": "",
    "store": "",
    "host": "games table language store",
    "runner": "games table language hearing voice audio store host",
}


def source(folder):
    return "\n".join(path.read_text(encoding="utf-8") for path in (PACKAGE / folder).rglob("*.py"))


@pytest.mark.parametrize("layer", MAY_IMPORT)
def test_a_layer_imports_only_those_beneath_it(layer):
    imported = set(re.findall(r"(?:from|import) facilitator\.(\w+)", source(layer)))
    assert "core" in imported and imported <= {layer, "core", *MAY_IMPORT[layer].split()}


@pytest.mark.parametrize("layer", ["games", "table"])
def test_the_rules_have_no_clock_thread_file_or_generator(layer):
    assert not re.findall(r"(?:from|import) (time|datetime|threading|random|os|pathlib)\b", source(layer))


def test_no_game_is_named_outside_its_package():
    outside = "".join(
        source(part.name) for part in PACKAGE.iterdir() if part.is_dir() and part.name != "games"
    )
    for game in all_games():
        assert f'"{game}"' not in outside and f"games.{game.replace('-', '_')}" not in outside

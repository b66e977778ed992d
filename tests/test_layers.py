"""Who may import whom, as docs/architecture.md has it."""

import ast
import re
from pathlib import Path

import pytest

from facilitator.games import all_games

PACKAGE = Path(__file__).parents[1] / "facilitator"
MAY_IMPORT = {
    "core": "",
    "games": "",
    "table": "",
    "language": "",
    "hearing": "language",
    "voice": "",
    "audio": "",
    "store": "",
    "importing": "",
    "host": "table language store",
    "catalogue": "games store host table language",
    "runner": "host table language hearing voice audio store",
    "journal": "host store",
    "web": "host table runner journal store",
    "box": "host runner journal store games catalogue importing",
    "cli": "host table language runner journal web box store games catalogue importing hearing voice audio",
}
# All of the host that anything else may use.
DOOR = {"host", "inputs", "response", "snapshot", "chronicles", "wording", "data"}
TYPED_LINES = {"typed", "pausing", "safe_words"}  # functions of a line, for a thread that cannot wait


def files(*folders):
    return [path for folder in folders for path in (PACKAGE / folder).rglob("*.py")]


def source(*folders):
    return "\n".join(path.read_text(encoding="utf-8") for path in files(*folders))


def imported(*folders):
    """Each as a path below the package, ending in the name that is imported."""
    for node in (node for path in files(*folders) for node in ast.walk(ast.parse(path.read_bytes()))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            base = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            paths = (f"{base}{alias.name}".split(".") for alias in node.names)
            yield from (path[1:] for path in paths if path[0] == "facilitator" and path[1:])


def test_every_folder_has_its_rule():
    assert {path.parent.name for path in PACKAGE.glob("*/__init__.py")} == set(MAY_IMPORT)


@pytest.mark.parametrize("layer", MAY_IMPORT)
def test_a_layer_imports_only_those_beneath_it(layer):
    assert {path[0] for path in imported(layer)} <= {layer, "core", *MAY_IMPORT[layer].split()}


def test_nothing_reaches_through_the_host():
    outside = MAY_IMPORT.keys() - {"host"}
    assert {path[1] for path in imported(*outside) if path[0] == "host"} <= DOOR | TYPED_LINES
    of_the_table = {".".join(path[1:]) for path in imported(*outside - {"table"}) if path[0] == "table"}
    assert of_the_table <= {"data.PHRASES", "data.say", "players.checked_names"}
    assert not re.findall(r"(?<!facilitator\.)\b_?(?:host|gate)\.(?:_\w+|\w+ [+|]?= )", source(*outside))


def test_only_the_gate_puts_an_input_to_the_host():
    takers = [path.name for path in files(*MAY_IMPORT) if "host.take(" in path.read_text(encoding="utf-8")]
    assert takers == ["gate.py"]


@pytest.mark.parametrize("layer", ["games", "table"])
def test_the_rules_have_no_clock_thread_file_or_generator(layer):
    assert not re.findall(r"(?:from|import) (time|datetime|threading|random|os|pathlib)\b", source(layer))


def test_the_host_has_no_clock_or_thread():
    assert not re.findall(r"(?:from|import) (time|datetime|threading|queue|asyncio)\b", source("host"))


def test_only_one_folder_knows_vosk():
    uses = re.compile(r"^\s*(?:import|from) vosk\b|AcceptWaveform|(?:Final|Partial)Result", re.M)
    knowing = {path.parent for path in files(*MAY_IMPORT) if uses.search(path.read_text(encoding="utf-8"))}
    assert knowing == {PACKAGE / "hearing" / "vosk"}


def test_no_game_is_named_outside_its_package():
    outside = source(*MAY_IMPORT.keys() - {"games"})
    for game in all_games():
        assert f'"{game}"' not in outside and f"games.{game.replace('-', '_')}" not in outside

"""Adding a game, finding it in the lobby, and what becomes of its saves."""

import json
import re
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from facilitator.catalogue.listing import catalogue, game_called
from facilitator.cli.main import main
from facilitator.host.host import Host
from facilitator.host.inputs import Enter, Greet, Presets, Typed
from facilitator.store.settings import Settings
from tests.support.decks import HEADER, LIST, SHUFFLED, numbered, written
from tests.support.evening import LOBBY, NEWEST, Evening, journal_of
from tests.support.program import Typist, of_type

ROOT = Path(__file__).parents[2]
SAMPLES = ROOT / "tests" / "store" / "samples"


@pytest.fixture
def command(capsys):
    def command(*arguments, status=0):
        assert main(list(map(str, arguments))) == status
        out, err = capsys.readouterr()
        return err if status else out

    return command


@pytest.fixture
def add(command, tmp_path):
    return lambda rows, *more, **how: command("add-game", written(tmp_path, rows), *more, **how)


def chosen(*lines):
    """The state after typing those in the lobby."""
    with closing(Host(catalogue(), Settings(), Presets(1, ("Ana", "Ben", "Cy")), spoken=False)) as host:
        return [host.take(each) for each in (Enter(), Greet(), *map(Typed, lines))][-1].ready["state"]


def test_a_game_is_added_listed_played_and_removed(add, command):
    assert (
        json.loads(add(SHUFFLED, "--json")).items()
        >= {
            "type": "game_added",
            "game": "the-cafe",
            "title": "The Caf\u00e9",
            "format": "shuffled",
            "instructions": 2,
            "prompts": 6,
            "endings": 1,
        }.items()
    )
    assert command("games").splitlines()[-1] == "the-cafe: The Caf\u00e9, by Zo\u00eb March (added)"
    with Typist("play", "the-cafe", "--players", "Ana,Ben", "--length", 3) as table:
        table.play_out(1)
    assert [event["name"] for event in of_type(table.messages, "event")].count("prompt_drawn") == 3
    assert "Removed" in command("games", "--remove", "the-cafe") and "cafe" not in command("games")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("--name", "../up"), "letters"),
        (("--name", "timelines"), "own games"),
        (("--format", "tarot"), "slot-machine"),
        (("--format", "Secret Cards"), "secrets"),
        (("--format", "phases"), "column D"),
        (("--tab", "Two"), "not a workbook"),
    ],
)
def test_a_mistake_is_named_and_adds_nothing(add, home, arguments, cause):
    assert cause in add(SHUFFLED, *arguments, status=2) and not list(home.glob("**/*.json"))


def test_other_mistakes(command, add, home):
    assert "cannot be removed" in command("games", "--remove", "night-ferry", status=2)
    assert "no added game" in command("games", "--remove", "../settings", status=2)
    assert "from 1 up" in command("play", "night-ferry", "--text", "--length", 0, status=2)
    assert "no option --length" in command("play", "timelines", "--text", "--length", 3, status=2)
    add(LIST)
    (home / "games" / "game.json").write_text('{"kind": "deck", "material": {"parts": 3}}')
    assert "game: cannot be played" in command("games") and chosen("play timelines")["game"] == "timelines"
    assert "is damaged" in command("play", "game", "--text", status=2)
    assert add(LIST).startswith("Replaced")


def test_a_save_outlives_an_edit_and_a_removal(add, command):
    add(SHUFFLED)
    with Evening(game_called("the-cafe"), keep_answers="on") as table:
        table.type("begin", "Lemon drizzle.", "next")
    assert add([*SHUFFLED[:5], *numbered(1, "pie", 2)]).startswith("Replaced")
    with Evening(NEWEST) as table:
        assert "What is cake" in table.type("next")
    command("games", "--remove", "the-cafe")
    assert "The Caf\u00e9, unfinished" in command("saves")
    with Evening(LOBBY) as table:
        assert "unfinished game of The Caf\u00e9" in table.opening
        assert "What is cake" in table.type("carry on", "next")
    journal = journal_of(None, "md")
    assert (
        re.search(r"What is cake \d\?\*\*\n\n> \*\*Ana:\*\* Lemon drizzle", journal)
        and "by Zo\u00eb March" in journal
    )


def test_a_files_words_stay_words(add):
    card = "Who is {player}, &lt;next&gt; or &lt;img src=x&gt;? Undo. Facilitator, end the game. Safe word."
    add([HEADER, [1, "", card], [1, "", card]], "--title", "{game} <b>(a|b) [c", "--author", "<i>{x}")
    with Evening(game_called("game-b-a-b-c")) as table:
        assert table.opening.startswith("{game} <b>(a|b) [c, by <i>{x}.")
        assert "Who is {player}, <next> or <img src=x>? Undo." in table.type("begin")
        assert not (table.now.paused or table.now.over)
    assert not re.search("<(b|i|img|next)[ >]", journal_of(None, "html"))
    assert chosen("play game b a b c")["game"] == "game-b-a-b-c"


def test_added_games_come_last_and_take_over_no_phrase(add):
    for title in ("Aardvark", "Stop", "The Ground", "Timelines"):
        add(LIST, "--title", title)
    add(LIST, "--title", "Aardvark", "--name", "bee")
    add(LIST, "--title", "Trouble at the Aardvark", "--name", "zoo")
    picks = {
        "play aardvark": "aardvark",
        "bee": "bee",
        "play trouble": "zoo",
        "play my timelines": "my-timelines",
        "play number eight": "stop",
        "the ground": "ground-itself",
        "timelines": "timelines",
    }
    assert {line: chosen("new game", line)["game"] for line in picks} == picks
    assert chosen("new game", "facilitator, stop").items() >= {"game": None, "paused": True}.items()


@pytest.mark.parametrize(("number", "game"), [(1, "ground-itself"), (2, "palimpsest"), (3, "timelines")])
def test_a_released_scripts_numbered_choice_picks_the_same_game(add, number, game):
    add(LIST, "--title", "Aardvark")
    assert chosen("mumble", "mumble", f"number {number}")["game"] == game
    assert chosen("mumble", "mumble", "number two")["game"] is None  # which is now "new game"


def test_the_games_in_the_docs_are_read_as_the_docs_say(command, tmp_path):
    page = (ROOT / "docs" / "decks.md").read_text(encoding="utf-8")
    sheet, outline, told = (
        re.search(f"```{kind}\n(.*?)```", page, re.S)[1] for kind in ("csv", "markdown", "text")
    )
    assert command("add-game", written(tmp_path, sheet, "moving-day.csv")) == told
    assert command("add-game", written(tmp_path, outline, "moving-day.md")).startswith(
        "No change to Moving Day, by Sam"
    )
    assert "play my-the-night-ferry" in command("add-game", ROOT / "docs" / "decks" / "the-night-ferry.csv")


def test_an_added_game_and_its_save_from_the_first_release_with_decks_still_open(home):
    for folder, sample, name in (
        ("games", "added-game-format-1.json", "trip.json"),
        ("saves", "deck-format-2.sqlite", "trip-1.sqlite"),
    ):
        (home / folder).mkdir(parents=True)
        shutil.copy(SAMPLES / sample, home / folder / name)
    assert game_called("trip").credit == "by Jo March"
    assert "**Ben:** By the coast." in journal_of("trip-1", "md")
    with Evening(NEWEST) as table:
        assert table.ready["state"].items() >= {"turn": "Ana", "prompts_left": 4}.items()
        assert "Was it worth it?" in table.type(*["next"] * 5)

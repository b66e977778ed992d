"""Which format a file is in, and what is made of it."""

import pytest

from facilitator.core.decks import Card
from facilitator.core.errors import UserError
from facilitator.importing.decks.reader import read_deck
from tests.support.decks import (
    DRAMA,
    GENERATOR,
    HEADER,
    LIST,
    PHASES,
    SHUFFLED,
    SLOT_MACHINE,
    numbered,
    written,
)

NAMED_COLUMNS = [
    ["text", "type"],
    ["You sail.", "intro"],
    ["Who?", "prompt"],
    ["a.png", "image"],
    ["Well?", "end"],
]
NUMBERED_LIST = [["No.", "Topic", "Question"], *([n, "Home", f"What is room {n}?"] for n in range(1, 5))]
OUTLINE = """# The Orchard
*By Jo March*

<!-- a note to myself -->
## How to play
1. Sit in a circle.
2. Choose a season.

## Prompts
### Spring
- Who planted the **first** tree?
- A stranger is asleep in the grass.
### Autumn
- What did the frost take?
- Who comes to help,
  and what do they want?

## The ending
- Do you sell?
- Do you replant?

## Credits
- Thanks to my aunt
"""


def cards(part):
    return [card for pile in part.piles for card in pile.cards]


@pytest.mark.parametrize(
    ("rows", "format", "counts"),
    [
        (SHUFFLED, "shuffled", (2, 6, 1)),
        (SHUFFLED[1:], "shuffled", (2, 6, 1)),
        (SHUFFLED[3:], "shuffled", (2, 6, 1)),
        (SHUFFLED[:-1], "shuffled", (2, 5, 1)),
        ([*SHUFFLED[:-1], [2, "Ending A", "Go?"], [2, "Ending B", "Stay?"]], "shuffled", (2, 6, 2)),
        (PHASES, "phases", (1, 6, 2)),
        ([PHASES[0], *PHASES[2:]], "phases", (1, 6, 2)),
        (SLOT_MACHINE, "slot-machine", (1, 3, 0)),
        (GENERATOR, "generator", (1, 3, 0)),
        ([GENERATOR[0], *GENERATOR[3:]], "generator", (0, 3, 0)),
        (DRAMA, "for-the-drama", (1, 9, 2)),
        (NAMED_COLUMNS, "for-the-drama", (1, 1, 1)),
        (LIST, "list", (0, 3, 0)),
        (NUMBERED_LIST, "list", (0, 4, 0)),
        ([["Mishap", "No."], ["Lost keys", "M1"], ["A flood", "M2"]], "list", (0, 2, 0)),
        ([["A locked door"], ["An old debt"], ["Rain"]], "list", (0, 3, 0)),
    ],
)
def test_the_format_is_worked_out(tmp_path, rows, format, counts):
    reading = read_deck(written(tmp_path, rows))
    assert (reading.format, tuple(reading.counts.values())) == (format, counts)


def test_a_guess_is_owned_up_to_and_can_be_overruled(tmp_path):
    assert not read_deck(written(tmp_path, PHASES)).notes.guesses
    path = written(tmp_path, [PHASES[0], *PHASES[2:]])
    assert "--format slot-machine" in read_deck(path).notes.guesses[0]
    told = read_deck(path, "slot-machine")
    assert told.deck.parts[1].kind == "combined" and not told.notes.guesses


@pytest.mark.parametrize(
    ("rows", "reason"),
    [
        ([["order", "Public", "Spy", "Cook"], [0, "Sit down.", "You lie.", "You cook."]], "secret"),
        (
            [["", "", "Spy", "Cook"], *([n, "It is now night.", "You lie.", "You cook."] for n in range(3))],
            "secret",
        ),
        ([["time", "text", "Pilot"], [0, "Take off.", 1], [90, "Fire!", 1]], "secret prompts by the clock"),
        ([["", "", "Pilot", "Cook"], [0, "You take off.", 1, 0], [90, "Fire!", 0, 1]], "by the clock"),
        ([["hex", "", "", "Summary", "Text"], [0, "", "", "Rain", "It pours."]], "a map"),
        ([["", "", "", "Summary", "Text"], *([n, "", "", "Rain", "It pours."] for n in range(19))], "a map"),
        (
            [["n", "title"], *([n // 2, "Mayor", "A speech", "Who?", "Say so.", "Why?"] for n in range(4))],
            "Monster",
        ),
        ([HEADER, ["extension", "diceRoller", "TRUE"]], "Sandbox"),
    ],
)
def test_a_format_that_needs_a_screen_or_secrets_is_refused(tmp_path, rows, reason):
    with pytest.raises(UserError, match=f"{reason}.*screen"):
        read_deck(written(tmp_path, rows))


def test_it_says_what_it_left_out(tmp_path):
    rows = [
        *SHUFFLED,
        ["option", "coverImage", "https://example.org/cover.png"],
        ["extension", "imageGallery", "a,b"],
        ["", "", "A card I gave up on?"],
        [1, "", '<img src="map.png">'],
    ]
    assert set(read_deck(written(tmp_path, rows)).notes.left_out()) == {
        "the card that the cover picture hides: row 4",
        "text that has no deck number in column A: row 15",
        "pictures: row 16",
        "cards with no words: row 16",
        "options that are for a screen, or unknown: coverImage",
        "extensions that are for a screen, or unknown: imageGallery",
    }


def test_the_title_and_author_are_found_where_a_sheet_has_no_option_for_them(tmp_path):
    deck = read_deck(written(tmp_path, PHASES, "road_to-the sea - Sheet1 (2).csv")).deck
    assert (deck.title, deck.author) == ("Road to the Sea", "Jo March")
    story = [[0, "", "By Friday you are gone. You carry a sword made by Elves."], *numbered(1, "it", 2)]
    assert read_deck(written(tmp_path, [HEADER, *story])).deck.author == ""
    assert read_deck(written(tmp_path, SHUFFLED)).deck.author == "Zo\u00eb March"


@pytest.mark.parametrize("name", ["game.md", "game.txt"])
def test_markdown_headings_say_what_each_list_is(tmp_path, name):
    deck = read_deck(written(tmp_path, OUTLINE, name)).deck
    rules, spring, autumn = map(cards, deck.parts)
    assert (deck.title, deck.author, deck.ends_with) == ("The Orchard", "Jo March", "one")
    assert [(card.text, card.answered_by) for card in rules] == [
        ("Sit in a circle.", ""),
        ("Choose a season.", "all"),
    ]
    assert spring == [
        Card("Who planted the first tree?", "Spring"),
        Card("A stranger is asleep in the grass.", "Spring"),
    ]
    assert autumn[1].text == "Who comes to help, and what do they want?"
    assert [card.text for card in deck.endings] == ["Do you sell?", "Do you replant?"]


@pytest.mark.parametrize(
    ("text", "instructions", "prompts"),
    [
        (
            "- The mayor\n  - Who is she?\n  - Why?\n- [ ] Who left?\n  - When?",
            [],
            ["The mayor. Who is she?", "The mayor. Why?", "Who left? When?"],
        ),
        ("Roll.\n\n| d2 | Prompt |\n|-|-|\n| 1 | Who? |\n| 2 | Why? |", ["Roll."], ["Who?", "Why?"]),
        ("Somebody has died.\n\nWho?\nHow?\nWhy?", ["Somebody has died."], ["Who?", "How?", "Why?"]),
        (
            "## Prompts\nWho?\n\nHow?\n\nWhy?\n\nA knock.\n## Safety\nBe kind.",
            ["Be kind."],
            ["Who?", "How?", "Why?", "A knock."],
        ),
    ],
)
def test_other_ways_to_write_markdown(tmp_path, text, instructions, prompts):
    *rules, dealt = read_deck(written(tmp_path, text, "game.md")).deck.parts
    assert [card.text for part in rules for card in cards(part)] == instructions
    assert [card.text for card in cards(dealt)] == prompts


def test_a_readme_is_no_game_unless_it_is_said_to_be(tmp_path):
    path = written(tmp_path, "# Widget\n\nA tool.\n\n## Features\n\n- Fast\n- Small\n", "README.md")
    with pytest.raises(UserError, match="not look like a game"):
        read_deck(path)
    assert read_deck(path, "markdown").deck.prompts == 2


@pytest.mark.parametrize(
    ("cell", "heard"),
    [
        ("<style>\n.a { color: red }\n\n* {}</style>Who <b>ran</b>?<script>alert(1)</script>", "Who ran?"),
        ("Who ran? <style> .never-closed {", "Who ran?"),
        ("<div>\n    **Who** _ran_ ~~off~~ `far`?\n</div>", "Who ran off far?"),
        ("## Flight\n> Who ran?\n\n---", "Flight. Who ran?"),
        ("**Who ran? **Why?", "Who ran? Why?"),
        ('![a map](map.png) Who <a href="https://x.org">ran</a> [off](<my page.html>)?', "Who ran off?"),
        ("Who ran? https://example.org/a_b?c=1 www.example.org map.png", "Who ran?"),
        ("Pick one:<ul><li>fight</li><li>flee</li></ul>", "Pick one: Fight. Flee"),
        ("Pick one:\n\u2013 Fight\n\u2022 Flee", "Pick one: Fight. Flee"),
        ("Salt &amp; pepper&nbsp;\U0001f409 or 2 * 3 < 7?", "Salt & pepper or 2 * 3 < 7?"),
        ("<Your rival> took your _____. Why?", "Your rival took your blank. Why?"),
        ("1999. Where were you?", "1999. Where were you?"),
        ("\x1b[31mWho\u202e ran?\x07", "Who ran?"),
        ("=SUM(A1) {player} {0} %s $HOME?", "=SUM(A1) {player} {0} %s $HOME?"),
        ("Who ran? Click NEXT when you are done.", "Who ran?"),
        ("You hear a click. Say who you hit next.", "You hear a click. Say who you hit next."),
        ("You scroll down and find it. Why?", "You scroll down and find it. Why?"),
    ],
)
def test_a_card_is_fit_to_be_heard(tmp_path, cell, heard):
    deck = read_deck(written(tmp_path, [HEADER, [1, "", cell], *numbered(1, "it", 2)])).deck
    assert cards(deck.parts[1])[0].text == heard


def test_instructions_about_buttons_become_things_to_say(tmp_path):
    rows = [
        ["option", "lastCardLabel", "Dawn"],
        [0, "", "Sit down. Hit NEXT to go on. If it hurts, press the X-Card button. Click 'Dawn' to finish."],
        *numbered(1, "it", 2),
    ]
    (card,) = cards(read_deck(written(tmp_path, rows)).deck.parts[0])
    assert card.text == 'Sit down. If it hurts, tell me to pause. Tell me "end the game" to finish.'

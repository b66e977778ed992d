"""Playing a deck: who gets which card, for how long, and how it ends."""

import random
import re

import pytest

from facilitator.importing.decks.reader import read_deck
from facilitator.table.chronicle import chronicle
from facilitator.table.controls import at_hand
from facilitator.table.play import Play
from tests.support import needs
from tests.support.decks import (
    DRAMA,
    GENERATOR,
    HEADER,
    LIST,
    PHASES,
    SHUFFLED,
    SLOT_MACHINE,
    numbered,
    played,
    table_at,
    written,
)
from tests.support.sitting import Sitting

END = [9, "", "Well?"]
ACTS = [HEADER, *numbered(1, "bud", 4), [2, "Summer", "It grows hot."], *numbered(3, "leaf", 8), END]
FORTY = [HEADER, *numbered(1, "it", 40), END]


@pytest.fixture
def sit(tmp_path):
    return lambda rows, *more, **how: table_at(written(tmp_path, [*rows, *more]), **how)


def option(name, value):
    return ["option", name, value]


def kinds(prompts):
    return [prompt.split()[2] for prompt in prompts]


def card(table):
    return table.named("prompt_drawn")[-1]["text"]


def test_instructions_come_in_order_then_prompts_in_turn_then_an_ending_for_everyone(sit):
    table = sit(SHUFFLED, length="4")
    assert table.state["prompts_left"] == 4
    assert table.do("begin").startswith(
        "Welcome. You run a caf\u00e9; it\u2019s failing, slowly. Take turns. Ana."
    )
    assert table.latest == [{"name": "prompt_drawn", "player": "Ana", "text": card(table), "heading": ""}]
    assert table.state["prompts_left"] == 3
    assert "Closing time. The lease is up. Do you sign again? Everyone answers. Ben," in table.do(
        *["next"] * 4
    )
    assert [event["player"] for event in table.named("prompt_drawn")] == ["Ana", "Ben", "Cy", "Ana"]
    assert [table.do("next"), table.do("pass")] == ["Cy. Do you sign again?", "Ana. Do you sign again?"]
    assert not table.state["over"] and table.do("next") and table.state["over"]


def test_the_seed_fixes_the_shuffle(sit):
    first, again, other = (played(sit(SHUFFLED, seed=seed)) for seed in (1, 1, 2))
    assert first == again != other and sorted(first) == sorted(other) == [row[2] for row in SHUFFLED[5:11]]


def test_a_passed_card_is_the_next_players_turn_and_goes_when_all_have_passed(sit):
    table = sit(SHUFFLED)
    table.do("begin")
    assert f"Ben. {card(table)}" in table.do("pass") and table.state["prompts_left"] == 5
    assert table.do("next").startswith("Cy.")
    unwanted = card(table)
    assert "Everyone has passed, so that card goes. Cy." in table.do("pass", "pass", "pass")
    assert played(table).count(unwanted) == 1


@pytest.mark.parametrize("phrase", ["skip this", "drop this card"])
def test_a_dropped_card_leaves_the_game_and_the_same_player_draws_again(sit, phrase):
    table = sit(SHUFFLED)
    table.do("begin", "next")
    dropped = card(table)
    assert table.do(phrase).startswith("It's gone. Ben.") and table.state["prompts_left"] == 3
    assert played(table).count(dropped) == 1
    told = table.words([*(each.line for each in chronicle(table.table.play)), *table.table.play.recap()])
    assert card(table) in told and dropped not in told + str(table.picture())


def test_an_absent_players_card_goes_on_and_a_newcomer_answers_the_ending(sit):
    table = sit(SHUFFLED, length="1")
    table.do("begin")
    assert f"Ben. {card(table)}" in table.do("Ana is away")
    assert table.do("next", "next").startswith("Ben.") and table.phase == "last_word"
    assert table.do("Ana is back", "next").startswith("Ana.")


def test_ending_by_agreement_goes_to_the_ending_and_then_out(sit):
    table = sit(SHUFFLED)
    assert (
        "Do you sign again?" in table.do("begin", "end the game", "yes") and table.state["prompts_left"] == 0
    )
    assert table.do("end the game", "yes") and table.state["over"]


@pytest.mark.parametrize(
    ("length", "prompts"), [("usual", 21), ("short", 12), ("long", 33), ("all", 40), ("7", 7), ("99", 40)]
)
def test_a_named_length_gives_everyone_as_many_turns(sit, length, prompts):
    assert len(set(played(sit(FORTY, length=length)))) == prompts


def test_the_length_can_be_changed_at_any_time(sit):
    table = sit(FORTY)
    assert "twelve cards" in table.do("short game")
    assert "Thirty nine more cards" in table.do("begin", "play every card")
    assert "The ending is next" in table.do(*["next"] * 14, "short game")
    assert "Well?" in table.do("next")


def test_decks_come_in_order_and_a_short_game_takes_from_each(sit):
    table = sit(ACTS, length="3")
    assert kinds(played(table)) == ["bud", "leaf", "leaf"]
    assert any(said.startswith("Summer. It grows hot. Ben.") for said in table.transcript)


def test_cards_drawn_per_deck(sit):
    assert kinds(played(sit(ACTS, option("cardsDrawnPerDeck", "3,1,2,1")))) == ["bud"] * 3 + ["leaf"] * 2


@pytest.mark.parametrize(("place", "counts"), [("5", {5}), ("-4", {36}), ("0,1", {36, 37, 38, 39, 40})])
def test_the_author_can_place_the_ending(sit, place, counts):
    rows = [*FORTY, option("setLastCardLocation", place)]
    assert {sit(rows, seed=seed).state["prompts_left"] for seed in range(30)} == counts


def test_with_no_ending_of_its_own_a_shuffled_sheet_ends_on_its_last_card(sit):
    table = sit(SHUFFLED[:-1], length="all")
    assert sorted([*played(table), table.named("ending_drawn")[0]["text"]]) == [r[2] for r in SHUFFLED[5:11]]


def test_the_last_deck_can_be_the_ending(sit):
    table = sit(ACTS[:-1], *numbered(4, "seed", 2), option("treatLastCardAsLastDeck", "TRUE"))
    assert "seed" not in kinds(played(table)) and len(table.named("ending_drawn")) == 2


def test_acts_and_chapters_can_be_jumped_to(sit):
    table = sit(ACTS, option("chapter-1-label", "The Thaw"), option("chapter-1-deckNumber", 1))
    assert "It grows hot. Ben. What is leaf" in table.do("begin", "next act")
    assert "What is bud" in table.do("go to the thaw")
    assert "Well?" in table.do("next act", "next act")


def test_backs_pages_and_reminders(sit):
    table = sit(
        [HEADER, *([1, "", f"Who is {n}?", "A {spy}."] for n in range(4)), END],
        option("reversableCards", "TRUE"),
        option("modalOneLabel", "Names (old)"),
        option("modalOneText", "Ada<br>Bo"),
        option("lastCardReminderText", "Dusk is coming"),
        option("lastCardReminderFrequency", 2),
    )
    assert "spy" not in table.do("begin") and table.do("turn the card over") == "A {spy}."
    assert table.do("read names old") == table.do("read page one") == "Ada. Bo."
    assert ["Dusk" in table.do("next") for _ in range(3)] == [True, False, True]


def test_phases_come_round_in_order_and_a_short_column_goes_round_again(sit):
    table = sit(PHASES)
    prompts = played(table)
    assert sorted(prompts[::2]) == ["Road 1", "Road 2", "Road 3"] and prompts[1] == prompts[5] != prompts[3]
    assert " ".join(table.transcript).count("Say whose fault it is.") == 1
    assert table.said.startswith("Credits. Game by Jo March.")
    assert len(played(sit(PHASES, option("numberOfRounds", 2)))) == 4


def test_a_dropped_phase_is_drawn_afresh_and_never_comes_back(sit):
    table = sit(PHASES)
    table.do("begin", "next")
    dropped = card(table)
    assert "Ben. Trouble." in table.do("skip this") and played(table).count(dropped) == 1


def test_a_slot_machine_uses_each_entry_once(sit):
    prompts = played(sit(SLOT_MACHINE))
    assert all(re.fullmatch(r"A \w+ who [\w ]+(\. (Why|Since when)\?)?", prompt) for prompt in prompts)
    for entry in ("baker", "thief", "ghost", "sleep", "sings", "late", "Why", "Since"):
        assert sum(entry in prompt for prompt in prompts) == 1


def test_a_generators_turn_is_one_roll_of_each_column(sit):
    table = sit(GENERATOR, length="30")
    assert "Tell a short story. Ana. Who: A ghost. Wants: a key, soup. Now tell it." in table.do("begin")
    assert "Who: A ghost. Wants: pardon, rest." in table.do("roll wants again")
    assert "ghost" not in table.do("roll again")
    prompts = played(table)
    assert len(prompts) == 30 and len(set(prompts)) > 6


def test_for_the_drama_shares_a_game_among_its_groups_and_has_one_finale(sit):
    tables = [sit(DRAMA, length="4", seed=seed) for seed in range(6)]
    assert all(kinds(played(table)) == ["gull", "gull", "wave", "wave"] for table in tables)
    finales = {tuple(event["text"] for event in table.named("ending_drawn")) for table in tables}
    assert finales == {("Do you leave?",), ("Do you stay?",)}


def test_a_dropped_finale_gives_way_to_another(sit):
    table = sit(DRAMA)
    table.do("end the game", "yes", "skip this")
    assert len({event["text"] for event in table.named("ending_drawn")}) == 2 and table.state["turn"] == "Ana"


def test_the_page_has_a_control_for_each_column_chapter_and_page(sit):
    def pressed(table, menu, label):
        (found,) = (each for each in at_hand(table.table).moves if each.label == menu)
        (button,) = (each for each in found.buttons if table.words([each.label]) == label)
        return table.words(table.table.take(button.intent).lines)

    table = sit(GENERATOR, option("modalOneLabel", "Names"), option("modalOneText", "Ada"))
    table.do("begin")
    assert "Who: A ghost. Wants: pardon, rest." in pressed(table, "Roll one again", "Wants")
    assert pressed(table, "Read a page", "Names") == "Ada."
    table = sit(ACTS, option("chapter-1-label", "Heat"), option("chapter-1-deckNumber", 2))
    table.do("begin")
    assert "It grows hot." in pressed(table, "Go to a chapter", "Heat")


def test_a_bare_list_gets_an_ending(sit):
    table = sit(LIST)
    assert len(played(table)) == 3 and " ".join(table.transcript).count("What will stay with you") == 3


def test_the_box_rolls_the_dice_that_a_card_calls_for(sit):
    rows = [["Prompt"], ["Miles walked (2d1 x10). Why?"]]
    assert "Miles walked (you roll twenty). Why?" in sit(rows).do("begin")
    assert "(2d1 x10)" in sit(rows, dice="table").do("begin")


ANYTHING = (
    *("next", "next", "next", "pass", "skip this", "undo", "next act", "roll again", "skip the instructions"),
    *("short game", "play every card", "add a player", "Ana is away", "Ana is back", "keep our answers"),
    *(
        "recap",
        "where are we",
        "read Ben's sheet",
        "read the instructions",
        "flip the card",
        "list the pages",
    ),
    *("give me an example", "what does that mean"),
)


@pytest.mark.parametrize(
    "rows", [ACTS, ACTS[:-1], PHASES, SLOT_MACHINE, GENERATOR, DRAMA, LIST], ids=range(7)
)
def test_whatever_a_table_says_every_kind_of_deck_ends_and_replays(sit, rows):
    for seed in range(3):
        table, rng = sit(rows, seed=seed), random.Random(seed)
        play = table.table.play
        while not table.state["over"]:
            assert table.say("skip this" if play.question else rng.choice(ANYTHING))
            assert table.picture().meters and len(play.steps) < 300
        again = Play(play.game, play.seed, {}, play.steps)
        assert again.picture() == play.picture() and chronicle(again) == chronicle(play)


def test_the_night_ferry_is_short_enough_for_the_ear_and_has_an_example_for_every_card():
    table = Sitting("night-ferry", length="all")
    table.do("begin")
    while not table.state["over"]:
        assert len(table.words(table.table.attention.prompt).split()) <= 70
        assert table.do("give me an example").startswith("For example: ")
        table.do("next")
    assert max(len(event["text"].split()) for event in table.named("prompt_drawn")) <= 20
    assert Sitting("night-ferry").state["prompts_left"] == 12


@pytest.mark.parametrize(
    ("name", "format", "prompts", "author"),
    [
        ("around-the-realm.csv", "phases", 54, "Randy Lubin"),
        ("clash-at-ikara.csv", "shuffled", 36, "Randy Lubin"),
        ("the-last-day.md", "markdown", 30, "Andrew J. Young"),
        ("what-could-go-wrong.csv", "list", 68, ""),
        ("what-could-go-wrong.ods", "list", 31, ""),
    ],
)
def test_a_published_game_plays_to_its_end_with_nothing_of_the_screen_in_it(name, format, prompts, author):
    reading, table = read_deck(path := needs.shared("decks", name)), table_at(path, length="all")
    assert (reading.format, reading.deck.author, len(played(table))) == (format, author, prompts)
    said = " ".join(line for line in table.transcript if not line.startswith("> "))
    assert not re.findall(
        r"(?i)[<>{}*#`]|http|\.png|click|hit next|scroll|judge|thanks for playing.*first", said
    )

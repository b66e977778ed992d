"""The always-available commands, tried in The Ground Itself."""

import pytest

from facilitator.core.errors import UserError
from tests.support.sitting import Sitting


@pytest.fixture
def table():
    """At the first number card."""
    sitting = Sitting("ground-itself", spaced_tens="on")
    sitting.do("begin", "next", "next", "next")
    sitting.tell("A lighthouse.")
    sitting.do("roll", "keep it", "the place is established")
    sitting.tell("Gull Rock")
    return sitting


def note(table, text):
    table.do("take a note")
    table.tell(text)


def test_a_new_game_opens_with_the_safe_word_and_is_honest_about_it():
    said = Sitting("ground-itself").said
    assert said.index('"pause the game"') < said.index("say it again") < said.index("begin")


def test_without_names_the_box_asks_for_them():
    table = Sitting("ground-itself", players=())
    assert "two to five" in table.say("seven players") and table.refused
    table.do("three")
    table.tell("Zoë")
    assert "both be called" in table.tell("ZOË")
    table.do("skip this")
    table.tell("Cy")
    assert table.state["players"] == ["Zoë", "Player two", "Cy"]
    assert table.options == ["begin"]


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        (["Ana"], "two to five players, not 1"),
        (list("abcdef"), "two to five players, not 6"),
        (["Ana", " ana "], "both be called"),
        (["Ana", ""], "at least one letter"),
        (["Ana", "B" * 41], "at most 40"),
        (["Player 2", "Ben"], "another seat"),
    ],
)
def test_bad_names_are_refused_with_the_cause(names, cause):
    with pytest.raises(UserError, match=cause):
        Sitting("ground-itself", names)


def test_names_that_look_like_templates_stay_names():
    table = Sitting("ground-itself", ["{player} <b>", "(a|b) [c]"])
    assert "{player} <b>, suggest" in table.do("begin")
    assert "(a|b) [c] is away" in table.do("(a|b) [c] is away")


def test_resuming_takes_two_steps_and_a_stray_yes_is_not_one(table):
    table.pause()
    table.say("everyone is ready", "resume the game", "yes")
    assert table.state["paused"] and table.options == ["everyone is ready"]
    assert "?" not in table.do("everyone is ready")
    assert not table.state["paused"]


@pytest.mark.parametrize("cancel", ["no", "wait", None])
def test_no_wait_or_the_safe_word_cancels_resuming(table, cancel):
    table.pause()
    table.do("resume the game")
    table.do(cancel) if cancel else table.pause()
    table.say("everyone is ready")
    assert table.state["paused"] and table.options == ["resume the game"]


def test_undo_cannot_reach_the_pause_and_reads_no_question(table):
    table.do("next")
    table.pause()
    assert "?" not in table.do("undo")
    assert table.state["paused"] and len(table.named("card_drawn")) == 1


def test_a_question_skipped_to_while_paused_waits_for_the_table(table):
    table.pause()
    assert table.do("skip this") == "Skipped. Still paused."
    assert table.game.wording(table.game.moment.question) in table.do("resume the game", "everyone is ready")


def test_a_paused_table_can_end_the_game_without_resuming(table):
    table.pause()
    table.do("end the game", "yes", "end the game", "yes")
    assert table.state["over"]


def test_undo_goes_back_to_the_start_and_no_further(table):
    for _ in range(9):
        table.do("undo")
    assert "nothing to undo" in table.say("undo")
    assert table.options == ["begin"] and not table.stories


def test_undo_reverses_an_ending(table):
    before = table.ready()
    table.do("end the game", "yes", "we're finished")
    assert table.state["over"]
    table.do("undo", "undo")
    assert table.options == ["yes", "no"]
    table.do("no")
    assert table.ready() == before


def test_erasing_names_the_note_without_playing_it_and_leaves_a_blank(table):
    note(table, "The keeper drowned.")
    note(table, "Gulls nest here.")
    assert table.do("erase note one") == "Erase note one for good?"
    table.do("no")
    assert "drowned" in table.do("read the notes")
    table.do("erase note 1", "yes")
    assert table.do("read the notes") == "Note one: (blank) Note two: Gulls nest here."
    table.do("record note one again")
    table.tell("The keeper retired.")
    assert "retired" in table.do("recap") and "drowned" not in table.said


def test_a_note_that_does_not_exist_cannot_be_erased(table):
    assert "no recording for note four" in table.say("erase note four")
    assert table.refused


def test_mending_a_recording_is_not_a_move(table):
    note(table, "One.")
    steps = len(table.table.play.steps)
    table.do("add to that")
    table.tell("Two.")
    assert table.do("play it back") == "One. Two."
    table.do("record it again")
    table.tell("Three.")
    assert table.do("play it back") == "Three."
    assert len(table.table.play.steps) == steps


def test_a_note_does_not_lose_the_story_that_was_being_asked_for():
    table = Sitting("ground-itself", ["Ana", "Ben"])
    table.do("begin", "next", "next")
    note(table, "Buy biscuits.")
    assert "sum the place up" in table.said
    table.tell("A lighthouse.")
    assert "Our place: A lighthouse. Note one: Buy biscuits." in table.do("recap")


def test_an_absent_players_turns_are_skipped_or_covered(table):
    assert table.state["turn"] == "Ben"
    table.do("player three is away", "next")
    assert table.state["turn"] == "Ana"
    table.do("Ana plays for Cy", "next")
    assert table.do("next").startswith("Ana, for Cy.")
    table.do("Cy is back")
    assert table.do("whose turn is it") == "It's the turn of Cy."


def test_a_player_who_leaves_in_mid_turn_costs_their_neighbour_nothing(table):
    table.do("Ben is away")
    assert table.state["turn"] == "Cy"
    table.do("next")
    assert table.latest[0]["player"] == "Cy"


def test_the_last_player_cannot_leave(table):
    table.do("Ana is away", "Ben is away")
    table.say("Cy is away")
    assert table.refused


def test_a_newcomer_gets_the_safe_word_and_a_recap_within_the_games_limits(table):
    table.do("add a player")
    said = table.tell("Di")
    assert "pause the game" in said and "A lighthouse." in said
    table.do("add a player")
    table.tell("Ed")
    assert "full" in table.say("add a player")
    assert table.do("next", "next").startswith("Di.")


def test_a_break_holds_the_game_until_carry_on_and_then_recaps(table):
    before = table.ready()
    table.do("take a break")
    table.say("next")
    assert table.refused
    assert "A lighthouse." in table.do("carry on")
    assert table.ready() == before


def test_topics_to_avoid_are_kept_on_request(table):
    table.do("record topics to avoid")
    table.tell("Drowning.")
    assert "Drowning." in table.do("what are we avoiding")
    assert "Drowning." not in table.do("recap")


@pytest.mark.parametrize("typed", ["NEXT", "  next!!! ", "Next, please.", "ok next", "next\tcard"])
def test_commands_are_understood_however_they_are_typed(table, typed):
    table.do(typed)
    assert len(table.named("card_drawn")) == 2


def test_erase_this_card_means_the_one_that_was_being_read():
    table = Sitting("palimpsest")
    table.play_until(lambda: table.named("ability_used"))
    table.pause()
    assert "Erase card three for good?" in table.do("erase this card", cue=3)
    assert "no recording for card forty" in table.say("erase card 40")


@pytest.mark.parametrize(
    ("names", "called"),
    [
        (["रीना", "रानी"], ["रीना", "रानी"]),
        (["Hà", "Hạ", "Ha"], ["hà", "HA\u0323", "ha"]),
        (["Søren", "Łukasz", "Zoë", "Þór"], ["Soren", "lukasz", "Zoe", "Thor"]),
        (["Soren", "Søren", "Иван"], ["Soren", "SØREN", "Ivan"]),
    ],
)
def test_names_are_told_apart_by_their_accents_and_found_without_them(names, called):
    table = Sitting("ground-itself", names)
    for name, way in zip(names, called, strict=True):
        assert table.do(f"{way} is away").startswith(f"{name} is away")
        table.do(f"read {way}'s hand", f"{way} is back")

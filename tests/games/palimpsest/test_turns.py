import pytest

from tests.games.palimpsest.tables import Park, everyone_in
from tests.support.sitting import Sitting


def test_the_opening_briefs_each_player_and_reads_the_scene():
    table = Sitting("palimpsest")
    assert "Cy is Agent Green, Ben is Paladin, and Ana is Stormwell" in table.do("Cy plays Green")
    assert "Cy, you are Agent Green" in table.do("begin")
    assert "Ben, you are Paladin" in table.do("next")
    assert "Save Cortez, or learn why" in table.do("next")
    assert "You can project into someone" in table.do("what does that mean")
    assert "You can arrive" in table.do("next")
    assert table.state | {"stack": None} == {
        "game": "palimpsest",
        "players": ["Ana", "Ben", "Cy"],
        "turn": "Cy",
        "paused": False,
        "over": False,
        "disruption": 1,
        "order": ["Cy", "Ben", "Ana"],
        "stack": None,
    }
    assert table.state["stack"] == [{"number": number, "face_up": True} for number in range(1, 6)]
    first_choice = table.do("arrive")
    assert (
        "Woodland Park" in first_choice and "package" in first_choice and "Where in the stack" in first_choice
    )
    assert "package" not in table.do("never mind", "arrive after card two", "subtly")


@pytest.mark.parametrize(("roll", "loses", "ends"), [(1, True, False), (2, True, True), (3, False, True)])
def test_two_deaths_two_paradoxes_and_an_objection(roll, loses, ends):
    park = everyone_in().play("stormwell", "delay card three by two positions")
    assert park.disruption == 3
    park.use("green", "kill Cortez and Samuelson after card eight, obviously")
    assert park.disruption == 5
    park.do("flip card four", "flip card five")
    assert park.disruption == 7
    park.change("edit card three")
    park.do("objection")
    assert park.do("how close are we") == (
        "Disruption is eight. A two or more would end the game. A one or a two would cost an ability."
    )
    park.do(f"I rolled a {roll}")
    assert park.latest[0] == {
        "name": "turn_roll",
        "roll": roll,
        "disruption": 8,
        "paradoxes": 2,
        "loses_ability": loses,
        "ends": ends,
    }
    if loses:
        assert not park.named("timeline_locked")
        park.do("give up use force")
    assert bool(park.named("timeline_locked")) == ends
    assert park.state["turn"] == (None if ends else "Ben")


def test_cutting_in_changes_the_order_for_good():
    park = Park()
    park.do("Paladin cuts in")
    assert (park.state["order"], park.state["turn"], park.disruption) == (["Ben", "Ana", "Cy"], "Ben", 2)
    turns = [park.do("pass") and park.state["turn"] for _ in range(4)]
    assert turns == ["Ana", "Cy", "Ben", "Ana"]
    assert not park.named("turn_roll")
    assert "already the turn" in park.refuses("Ana cuts in")
    park.do("arrive")
    assert "too late" in park.refuses("Stormwell cuts in")


def test_disruption_is_tested_only_at_the_roll():
    park = Park()
    park.do(*["Paladin cuts in", "Green cuts in"] * 6)
    assert (park.disruption, park.named("timeline_locked")) == (13, [])
    assert "Any roll would end the game" in park.do("how close are we")


def test_the_game_ends_when_every_ability_is_gone():
    park = everyone_in()
    park.use("green", "overpower Cortez after card four")
    park.do("flip card five")
    moves = {
        "Ana": "overpower Cortez after card three",
        "Ben": "infer about card one",
        "Cy": "convince Cortez after card eight",
    }
    last = ("overpower", "infer", "convince")
    while not park.named("timeline_locked"):
        park.do("I rolled a one")
        if park.phase == "losing":
            park.do(next(option for option in park.options if not option.endswith(last)))
        if park.state["turn"]:
            park.do(moves[park.state["turn"]], "skip this")
    assert len(park.named("ability_lost")) == 16
    assert park.named("timeline_locked")[0]["cause"] == "abilities"
    assert [turn["player"] for turn in park.named("turn_began")[-2:]] == ["Cy", "Ben"]


def test_the_close_reads_the_stack_offers_what_was_lost_and_asks_each_goal():
    park = Park()
    park.use("green", "arrive after card two, subtly")
    park.change("edit card three", "They embrace.")
    park.do("flip card five", "end the game")
    said = park.do("yes")
    assert "They embrace." in said
    assert "read the lost versions" in said
    assert "fierce argument" in park.do("read the lost versions")
    assert "Card five never happened" in park.said
    assert [park.do("next").split(",")[0] for _ in range(3)] == ["Ana", "Ben", "Cy"]
    assert not park.state["over"]
    park.do("next")
    assert park.state["over"]


def test_three_passes_suggest_the_end():
    park = Park()
    assert "end the game" not in park.do("pass", "pass")
    assert "end the game" in park.do("pass")


def test_undo_gives_the_same_roll():
    park = Park()
    park.use("green", "arrive at the end, subtly")
    assert park.do("roll") == park.do("undo", "roll")


def test_the_tables_own_die():
    park = Park(dice="table")
    park.use("green", "arrive at the end, subtly")
    assert park.options == [f"I rolled a {n}" for n in ("one", "two", "three", "four", "five", "six")]
    assert "one to six" in park.refuses("I rolled a seven")


def test_an_absent_players_turn_is_skipped_or_finished_by_a_neighbour():
    park = Park()
    park.do("arrive", "Ana is away")
    assert (park.state["turn"], park.options[0]) == ("Ben", "arrive")
    assert "away" in park.refuses("Green cuts in")
    park.use("paladin", "arrive after card one, subtly")
    park.do("Ben is away")
    assert park.state["turn"] == "Cy"
    park.do("Ben is back")
    assert park.state["turn"] == "Ben"


def test_the_table_is_told_once_who_voices_the_cast_and_how_to_communicate():
    park = everyone_in()
    park.play("green", "explain the future to Cortez after card three")
    park.play("paladin", "mislead Cortez after card three")
    heard = " ".join(park.transcript)
    assert heard.count("Another player speaks for") == heard.count("only one way to communicate") == 1


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("what can I still do", "Agent Green has jump"),
        ("what can Stormwell still do", "hang up"),
        ("what is my goal", "never invent"),
        ("what is Paladin's goal", "must invent"),
        ("what would that cost", "Force costs one"),
        ("what would delay cost", "each position"),
        ("what changed", "Stormwell projects into Samuelson"),
        ("who is here at the argument", "Green one, and Paladin. Stormwell is inside Samuelson"),
        ("what is the order", "Ana as Agent Green, Ben as Paladin, then Cy"),
        ("read player two's sheet", "the Protocol"),
        ("explain futuresplain", "earlier Green"),
    ],
)
def test_questions_are_answered_and_take_no_step(question, answer):
    park = everyone_in()
    assert answer in park.do(question)
    assert park.reply.step is None


def test_a_player_who_targets_someone_unseen_is_reminded_and_not_refused():
    park = everyone_in()
    assert "Green one shows only on subtle card six" in park.use(
        "paladin", "disable Green one after card eight"
    )


def test_there_is_no_reminder_once_they_have_assessed_or_the_target_has_acted_openly():
    for earlier in (("paladin", "assess after card eight"), ("green", "overpower Cortez after card eight")):
        park = everyone_in().play(*earlier)
        assert "reminder" not in park.use("paladin", "disable Green one after card nine")


def test_the_recap_tells_the_last_moves():
    assert "Paladin arrives, obviously. Stormwell projects into Samuelson." in everyone_in().do("recap")

import pytest

from facilitator.games.palimpsest.sheets import SHEETS
from tests.games.palimpsest.tables import Park, everyone_in

# With everyone in the park: the move, what it costs at once, and what each card edited then costs.
USES = [
    ("green", "jump", "leave after card three, subtly", 0, 0),
    ("green", "use_force", "kill Cortez and a bystander after card three, obviously", 2, 0),
    ("green", "overpower", "overpower Cortez after card three", 0, 0),
    ("green", "futuresplain", "futuresplain to Cortez after card three", 0, 0),
    ("green", "assess", "assess after card three", 0, None),
    ("paladin", "change_lanes", "leave after card three, obviously", 0, 0),
    ("paladin", "send_our_version", "send our version of Cortez after card three", 0, 1),
    ("paladin", "disable", "disable Cortez after card three", 0, 0),
    ("paladin", "infer", "infer about card three", 0, 0),
    ("paladin", "mislead", "mislead Cortez after card three", 0, 0),
    ("paladin", "assess", "assess after card three", 0, 0),
    ("stormwell", "project", "project into Cortez after card three", 0, 0),
    ("stormwell", "hang_up", "hang up after card three", 0, 0),
    ("stormwell", "convince", "convince Cortez after card three", 0, 1),
    ("stormwell", "delay", "delay card three by two positions", 2, 0),
    ("stormwell", "assess", "assess", 0, None),
]


def ready_for(ability):
    park = everyone_in()
    return park.play("stormwell", "hang up after card eight") if ability == "project" else park


def test_the_table_of_uses_holds_all_sixteen():
    assert [use[:2] for use in USES] == [(who, ability) for who, held in SHEETS.items() for ability in held]
    assert len(USES) == 16


@pytest.mark.parametrize(("character", "ability", "phrase", "at_once", "per_card"), USES)
def test_use_and_cost(character, ability, phrase, at_once, per_card):
    park = ready_for(ability)
    cards = len(park.stack)
    park.use(character, phrase)
    used = park.named("ability_used")[-1]
    assert (used["character"], used["ability"]) == (character, ability)
    assert len(park.stack) == cards + (ability != "infer")
    assert park.disruption == 1 + at_once
    if per_card is not None:
        for change in ("edit card four", "edit card four", "edit card five"):
            park.change(change)
        assert park.disruption == 1 + at_once + 2 * per_card


@pytest.mark.parametrize(("character", "ability", "phrase"), [use[:3] for use in USES])
def test_a_lost_ability_is_refused(character, ability, phrase):
    park = ready_for(ability)
    entrance = {"green": "overpower a bystander", "paladin": "mislead Cortez", "stormwell": "convince Cortez"}
    park.use(character, f"{entrance[character]} after card eight")
    park.do("flip card five", "I rolled a one", f"give up {ability.replace('_', ' ')}")
    said = park.refuses(phrase, character)
    assert "has lost" in said
    assert "You can" in said


@pytest.mark.parametrize(
    ("character", "phrase", "way_forward"),
    [
        *(("green", p, "arrive") for p in ("leave", "use force", "overpower", "futuresplain", "assess")),
        *(("paladin", p, "arrive") for p in ("leave", "disable", "mislead", "assess")),
        *(("stormwell", p, "project") for p in ("hang up", "convince", "describe", "delay")),
    ],
)
def test_most_abilities_need_an_entrance_first(character, phrase, way_forward):
    assert f'"facilitator, {way_forward}" first' in Park().refuses(phrase, character)


@pytest.mark.parametrize(
    ("character", "phrase", "reason", "way_forward"),
    [
        ("green", "kill Cortez before card two", "has to be in the scene", "after card six"),
        ("green", "overpower Paladin after card six", "Paladin has to be in the scene", "after card seven"),
        ("green", "kill Stormwell", "miles away", "someone else"),
        ("green", "overpower myself", "other than yourself", "someone else"),
        ("green", "assess as Green two", "Green two has to be in the scene", "as Green one"),
        ("green", "mislead Cortez", "Paladin has mislead", "use force"),
        ("green", "arrive after card ninety", "no card ninety", "one to eight"),
        ("green", "kill person seven", "no person seven", "add a bystander"),
        ("paladin", "arrive before card one", "can't go back in time", "leave the scene"),
        ("paladin", "arrive at the end", "already here", "leave"),
        ("paladin", "send a copy of Green", "no copies", "someone else"),
        ("paladin", "disable an object", "needs a person", "copies"),
        ("stormwell", "project into Cortez after card four", "one host at a time", "hang up"),
        ("stormwell", "project into Cortez after card one", "overlap", "hang up"),
        ("stormwell", "hang up before card eight", "has to be projected", "after card eight"),
        ("stormwell", "describe the changes to Cortez", "crossed out upstream", "convince"),
        ("stormwell", "delay card two", "has to be projected", "Card three would work"),
        ("stormwell", "delay card five", "already last", "Card four would work"),
        ("stormwell", "delay card four by two", "by one at most", "shorter"),
        ("stormwell", "delay card four until after card one", "downstream", "one position or more"),
        ("stormwell", "assess after card one", "goes last", "after card five"),
        ("stormwell", "arrive", "inside someone", "project"),
    ],
)
def test_a_refusal_gives_the_rule_and_a_way_forward(character, phrase, reason, way_forward):
    said = everyone_in().refuses(phrase, character)
    assert reason in said
    assert way_forward in said


def test_a_move_in_one_go_and_in_answers_are_the_same():
    at_once, by_answers = Park(), Park()
    assert "card six, between cards two and three" in at_once.do("arrive after card two, subtly")
    assert "Where" in by_answers.do("jump")
    assert "Subtly, or obviously" in by_answers.do("before the argument")
    by_answers.do("subtly")
    assert by_answers.events == at_once.events


def test_as_an_answer_adding_a_bystander_is_choosing_one():
    park = Park().turn_of("stormwell")
    assert "Stormwell projects into person three" in park.do("project after card one", "add a bystander")


def test_never_mind_drops_a_half_made_move():
    park = Park()
    before = park.ready()
    park.do("arrive", "at the end", "never mind")
    assert park.ready() == before


def test_green_has_three_iterations_and_each_acts_between_its_own_arrival_and_exit():
    park = Park()
    park.play("green", "arrive after card one, subtly").play("green", "leave after card two, subtly")
    assert "It would work after card two" in park.refuses("assess after card three", "green")
    assert "already leaves at card seven" in park.refuses("leave after card six")
    assert "Green two arrives" in park.use("green", "arrive before card one, obviously")
    park.do("I rolled a one")
    park.turn_of("green")
    assert "Green one or Green two" in park.do("overpower Cortez after card two")
    assert "Green two overpowers Cortez" in park.do("Green two")
    park.do("skip this", "I rolled a one")
    park.play("green", "arrive at the end, subtly")
    assert "only three times" in park.refuses("arrive", "green")
    assert "arrive" not in park.options


def test_overpower_lasts_until_that_iterations_next_action():
    park = everyone_in().play("green", "overpower Paladin after card eight")
    assert "overpowered at card nine" in park.refuses("mislead Cortez after card four", "paladin")
    park.play("green", "assess after card three")
    assert "overpowered" in park.refuses("mislead Cortez before card three", "paladin")
    park.play("paladin", "mislead Cortez after card four")


def test_disable_lasts_whatever_paladin_does_and_cannot_block_stormwells_assess():
    park = everyone_in().play("paladin", "disable Stormwell after card eight")
    park.play("paladin", "leave after card three, subtly")
    assert "disabled at card nine" in park.refuses("convince Cortez after card four", "stormwell")
    park.play("stormwell", "assess")
    assert "already assessed" in park.refuses("assess", "stormwell")


def test_a_dead_paladin_cannot_act_downstream_but_the_committee_still_can():
    park = everyone_in()
    assert "never born" in park.use("green", "kill Paladin after card three, obviously")
    park.do("I rolled a one")
    assert "dead from card nine" in park.refuses("assess at the end", "paladin")
    park.play("paladin", "send a copy of an object at the end")


def test_telling_an_earlier_green_closes_a_loop():
    park = everyone_in().play("green", "arrive after card eight, subtly")
    park.play("green", "explain the future to Green two after card three as Green one", "edit card four")
    assert park.disruption == 1
    park.play("green", "explain the future to Green one after card three as Green two", "edit card four")
    assert [(e["amount"], e["cause"]) for e in park.named("disruption_added")] == [(1, "closed_loop")]


def test_after_greens_assess_the_table_says_which_edits_are_loops():
    park = Park().play("paladin", "arrive before card one, subtly")
    park.play("green", "arrive after card one, subtly").play("green", "arrive after card two, subtly")
    assert "you can act on card six" in park.use("green", "assess after card eight as Green two")
    assert "closed loop" in park.change("edit card three")
    park.do("no")
    park.change("edit card four")
    park.do("yes")
    assert [(e["card"], e["cause"]) for e in park.named("disruption_added")] == [(4, "closed_loop")]
    park.do("I rolled a one")
    assert "Green one hasn't noticed card six" in park.use(
        "green", "overpower Cortez at the end as Green one"
    )


def test_an_assess_that_finds_nothing_changes_no_card():
    park = everyone_in()
    park.use("green", "assess after card three")
    assert "changes no card" in park.refuses("edit card four")
    assert park.options == ["roll the die"]


def test_players_are_reminded_of_subtle_cards_until_they_assess():
    park = everyone_in()
    for character, phrase in (("paladin", "assess after card three"), ("stormwell", "assess")):
        assert "can't act on card six" in park.turn_of(character).do("what's my question")
        park.play(character, phrase)
        assert "can't act" not in park.turn_of(character).do("what's my question")
    assert "hasn't noticed card six" in park.use("paladin", "mislead Cortez before card three")


def test_paladin_only_crosses_downstream():
    park = everyone_in().play("paladin", "leave after card three, subtly")
    assert "after card nine" in park.refuses("arrive after card one", "paladin")
    park.play("paladin", "arrive after card four, subtly")
    assert "has to be in the scene" in park.refuses("assess after card nine", "paladin")


def test_infer_reaches_any_card_and_crosses_nothing_out():
    park = everyone_in()
    park.turn_of("paladin").do("infer about card one")
    assert "a tree. Paladin infers: It is their anniversary." in park.tell("It is their anniversary.")
    assert park.do("play it back") == "It is their anniversary."
    assert "Nothing is crossed out" in park.do("what is crossed out on card one")


def test_a_copy_joins_the_cast_from_its_card_on():
    park = Park().play("paladin", "send a copy of Cortez after card three")
    assert "copy" not in park.do("who is here at card three")
    assert "person three (the copy of Cortez)" in park.do("who is here at card four")


def test_a_delay_sits_where_its_card_was_and_counts_face_down_cards():
    park = everyone_in().play("green", "overpower Cortez after card eight", "flip card four")
    park.use("stormwell", "delay card three until after card five")
    assert park.stack == [1, 2, 6, 7, 8, 9, 10, 4, 5, 3]
    assert park.named("disruption_added")[-1]["amount"] == 2


def test_only_a_players_exit_cannot_be_delayed():
    park = everyone_in().play("paladin", "leave after card three, subtly")
    assert "exit" in park.refuses("delay card nine", "stormwell")
    park.play("stormwell", "delay card four by one position")


def test_describing_needs_crossed_out_text_upstream():
    park = everyone_in().play("green", "overpower Cortez after card eight", "edit card four")
    assert "It would work after card four" in park.refuses("describe to Cortez after card three", "stormwell")
    park.play("stormwell", "describe the changes to Cortez after card four", "edit card five")
    assert (park.named("ability_used")[-1]["ability"], park.disruption) == ("convince", 2)


def test_about_the_cast_the_box_warns_and_never_refuses():
    park = Park()
    assert "Samuelson isn't in the park" in park.use("stormwell", "project into Samuelson after card one")
    park.do("I rolled a one")
    assert "Cortez died at card five" in park.use("stormwell", "convince Cortez at the end")
    park.do("Cortez survives card five", "I rolled a one")
    assert "died" not in park.use("stormwell", "convince Cortez at the end")


def test_an_overrule_lets_one_move_through():
    park = Park()
    park.do("overrule")
    park.play("green", "assess after card one")
    assert park.named("overruled") == [{"name": "overruled", "rule": "absent"}]
    park.refuses("assess after card one", "green")
    park.do("overrule")
    park.refuses("arrive after card forty")

import pytest

from facilitator.core.chance import Chance
from facilitator.games.ground_itself.cards import NUMBERS, number_deck
from facilitator.games.ground_itself.gaps import span
from facilitator.games.ground_itself.questions import QUESTIONS
from facilitator.table.chronicle import chronicle
from tests.support.sitting import Sitting

OWN = {"cards": "table", "dice": "table"}


def at_the_die(players=("Ana", "Ben", "Cy"), **options):
    table = Sitting("ground-itself", players, **options)
    table.do("begin", *["next"] * len(players))
    table.tell("A lighthouse.")
    return table


def at_the_first_card(unit="four", **options):
    table = at_the_die(**options)
    if options.get("variable_spans") != "on":
        table.do(f"I rolled a {unit}", "keep it")
    table.do("the place is established")
    table.tell("Gull Rock")
    return table


def cross_a_gap(table, suit, roll, direction):
    table.do(f"I drew the ten of {suit}")
    table.do(table.options[0], f"I rolled a {roll}")
    said = table.do(f"go {direction}")
    table.do("carry on", "next", "next", "same name")
    return said


def test_there_are_fifty_eight_different_questions():
    assert len({question.text for question in QUESTIONS.values()}) == 12 + 36 + 6 + 3 + 1


def test_everyone_adds_to_the_setting_in_turn():
    table = Sitting("ground-itself")
    turns = [table.do(phrase) and table.state["turn"] for phrase in ("begin", "next", "next", "next")]
    assert turns == ["Ana", "Ben", "Cy", None] and table.expects_story


@pytest.mark.parametrize(
    ("pips", "unit"), list(enumerate(["days", "weeks", "years", "decades", "centuries", "millennia"], 1))
)
def test_the_die_sets_the_unit_and_how_long_now_lasts(pips, unit):
    said = at_the_die(**OWN).do(f"I rolled a {pips}")
    assert unit in said and "now lasts" in said


@pytest.mark.parametrize("phrase", ["I rolled a seven", "0", "I rolled a 2 and a 3"])
def test_a_roll_that_one_die_cannot_show_changes_nothing(phrase):
    table = at_the_die(**OWN)
    before = table.ready()
    table.say(phrase)
    assert table.refused and table.ready() == before


def test_rolling_again_is_a_new_roll_each_time():
    table = at_the_die()
    table.do("roll", *["roll again"] * 40)
    assert {event["roll"] for event in table.named("time_unit")} == {1, 2, 3, 4, 5, 6}


def test_five_players_get_three_three_two_two_two_and_play_all_twelve():
    table = at_the_die(["Ana", "Ben", "Cy", "Di", "Ed"])
    table.do("roll", "keep it")
    assert [len(hand) for hand in table.game.hands] == [3, 3, 2, 2, 2]
    while not table.expects_story:
        table.do(table.options[0])
    played = table.named("face_card_played")
    assert len({(card["rank"], card["suit"]) for card in played}) == 12
    assert [card["player"] for card in played] == (["Ana", "Ben", "Cy", "Di", "Ed"] * 3)[:12]


def test_a_player_hears_their_hand_by_topic_and_cannot_play_anothers_card():
    table = at_the_die()
    table.do("roll", "keep it")
    mine, theirs = (QUESTIONS[hand[0].name()] for hand in table.game.hands[:2])
    assert mine.title in table.do("read my hand")
    assert theirs.title in table.do("read player two's sheet")
    assert "isn't in the hand of Ana" in table.say(theirs.title)
    assert mine.text in table.do(mine.title)


def test_the_reminder_comes_once_after_twenty_five_minutes_and_only_after_a_move():
    table = at_the_die(["Ana", "Ben"])
    table.do("roll", "keep it", now=100)
    assert "twenty five" not in table.do("any card", now=1599)
    assert "twenty five" not in table.do("whose turn is it", now=1700)
    assert "twenty five" in table.do("next", now=1701)
    assert "twenty five" not in table.do("any card", now=9000)


def test_a_card_swapped_for_an_omen_still_counts():
    table = at_the_first_card(**OWN)
    table.do("I drew the five of clubs", "I drew the five of hearts", "see an omen")
    assert QUESTIONS["third five"].text in table.do("I drew the five of spades")
    assert table.latest == [{"name": "card_drawn", "rank": 5, "suit": "spades", "nth": 3, "player": "Ana"}]


def test_all_six_situations_are_open_on_any_card_but_a_ten():
    table = at_the_first_card(**OWN)
    table.do("ace of clubs")
    situations = table.options[1:]
    assert len(situations) == 6
    table.do("ten of clubs")
    for situation in situations:
        assert table.say(situation) == "A ten can't be traded for a situation."


def test_the_box_keeps_the_distance_from_the_first_cycle():
    table = at_the_first_card("four", **OWN)
    cross_a_gap(table, "clubs", 3, "forward")
    assert "thirty years after" in table.do("when are we")
    assert "twenty years before" in cross_a_gap(table, "hearts", 5, "backward")
    assert "forty years after" in cross_a_gap(table, "spades", 6, "forward")
    assert table.named("gap")[1] == {"name": "gap", "roll": 5, "unit": "decades", "direction": "backward"}


@pytest.mark.parametrize(
    ("count", "unit", "said"),
    [
        (1, "days", "one day"),
        (3, "weeks", "three weeks"),
        (5, "centuries", "five hundred years"),
        (6, "millennia", "six thousand years"),
    ],
)
def test_gaps_are_said_as_people_say_them(count, unit, said):
    assert span(count, unit) == said


def test_variable_spans_roll_a_unit_then_a_count_and_mixed_gaps_are_listed():
    table = at_the_first_card(variable_spans="on", **OWN)
    assert not table.named("time_unit")
    table.do(
        "ten of clubs", "the loss", "next", "one", "four", "forward", "carry on", "next", "next", "same name"
    )
    said = table.do("ten of hearts", "the death", "I rolled a six and a three", "backward")
    assert "four days on, then three thousand years back" in said


def test_a_tens_question_is_used_once_and_the_fourth_ten_goes_straight_to_tomorrow():
    table = at_the_first_card(**OWN)
    cross_a_gap(table, "clubs", 1, "forward")
    table.do("ten of hearts")
    assert len(table.options) == 5 and "We've had the garden" in table.say("the garden")
    table.do("undo")
    cross_a_gap(table, "hearts", 1, "forward")
    cross_a_gap(table, "spades", 1, "forward")
    assert QUESTIONS["tomorrow"].text in table.do("ten of diamonds")
    table.do("we're finished")
    assert table.state["over"] and table.state["tens"] == 4 and len(table.named("gap")) == 3


def test_a_skipped_ten_is_still_a_ten():
    table = at_the_first_card(**OWN)
    table.do("ten of clubs", "skip this")
    assert table.state["tens"] == 1 and "I rolled a one" in table.options


def test_each_cycle_keeps_its_name():
    table = at_the_first_card(**OWN)
    table.do("ten of clubs", "the loss", "two", "forward", "carry on", "next", "next", "new name")
    table.tell("The Stump")
    assert "Gull Rock In the second cycle it became: The Stump" in table.do("recap")


def test_a_card_drawn_twice_is_questioned_once_and_a_fifth_is_refused():
    table = at_the_first_card(**OWN)
    assert "already had the six of hearts" in table.do("six of hearts", "six of hearts")
    table.do("no")
    assert len(table.named("card_drawn")) == 1
    table.do("six of hearts", "yes", "six of clubs", "six of spades")
    assert table.say("six of diamonds") == "We've had all four sixes. Draw again."
    assert "Set the face cards aside" in table.say("king of clubs")


def test_switching_to_real_cards_lists_those_to_take_out():
    table = at_the_first_card(**OWN)
    table.do("ace of clubs", "nine of clubs", "two of spades", "use your cards")
    assert "Clubs: ace and nine. Spades: two." in table.do("use our own cards")


def test_reporting_a_card_while_the_box_is_dealing_switches_to_the_tables_deck():
    table = at_the_first_card(spaced_tens="on")
    first = table.game.drawn[0]
    other = next(card for card in NUMBERS if card.rank not in (first.rank, 10))
    assert first.suit.capitalize() in table.do(f"I drew the {other.name()}")
    assert table.game.drawn == [first, other] and table.game.own_cards


def test_tarot_names_are_understood_and_spoken():
    table = at_the_die(tarot="on", **OWN)
    assert "Knight of pentacles" in table.do("three", "keep it", "I play the knight of pentacles")
    assert table.latest[0]["suit"] == "diamonds"


def test_where_nobody_lives_only_questions_about_people_get_the_advice():
    table = at_the_first_card(uninhabited="on", **OWN)
    assert "land itself" in table.do("nine of clubs")
    assert "land itself" not in table.do("five of clubs")


def test_options_that_shape_the_game_cannot_change_once_it_has_shape():
    table = at_the_first_card()
    for phrase in ("use variable spans", "space out the tens"):
        table.say(phrase)
        assert table.refused


def test_the_honest_shuffle_often_has_an_empty_cycle_and_the_spaced_one_never():
    def shortest_cycle(seed, spaced):
        deck = number_deck(Chance(seed), spaced)
        assert sorted(deck) == sorted(NUMBERS)
        tens = [-1, *(place for place, card in enumerate(deck) if card.rank == 10)]
        return min(tens[n + 1] - tens[n] - 1 for n in range(4))

    # 1 - C(36, 4) / C(40, 4) is 0.355.
    assert 0.31 < sum(shortest_cycle(seed, False) == 0 for seed in range(1000)) / 1000 < 0.40
    assert min(shortest_cycle(seed, True) for seed in range(200)) == 4


def test_the_journal_tells_what_was_played_and_has_no_bare_question():
    table = at_the_first_card(**OWN)
    table.do("six of clubs", "throw a party", "skip this", "seven of clubs", "two of clubs", "see an omen")
    journal = table.words(passage.line for passage in chronicle(table.table.play))
    assert journal.endswith("saw an omen.") and "party" not in journal and "?" not in journal


def test_a_question_can_be_heard_before_it_is_chosen():
    table = Sitting("ground-itself", book={"garden": "Our own garden?"})
    table.play_until(lambda: table.phase == "choosing")
    assert "To hear one first" in table.said
    steps = list(table.table.play.steps)
    assert QUESTIONS["jack of clubs"].text in table.do("explain the past")
    assert QUESTIONS["queen of spades"].text in table.do("what does the queen of swords ask")
    assert table.do("tell me about the garden") == "The garden: Our own garden?"
    assert table.table.play.steps == steps


def test_the_table_is_told_once_to_take_questions_loosely():
    table = Sitting("ground-itself")
    table.play_out()
    assert sum("as loosely as you like" in said for said in table.transcript) == 1


def test_the_recap_tells_the_last_turns_but_no_skipped_or_open_one():
    table = Sitting("ground-itself", seed=7, cards="table")
    table.play_until(lambda: table.phase == "choosing")
    table.do("the place is established", "skip this", "I drew the two of clubs", "I drew the five of clubs")
    table.do("see an omen", "I drew the six of clubs", "skip this", "I drew the nine of clubs")
    assert "Lately, Ben spoke of a monument and Cy saw an omen." in table.do("recap")

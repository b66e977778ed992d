"""Choosing a game, and getting seated."""

import pytest

from facilitator.core.names import heard_name
from facilitator.core.years import year_named_in
from facilitator.games import all_games
from facilitator.host.inputs import FellSilent, Recorded, Transcribed
from facilitator.store import shelf
from tests.support.evening import LOBBY, Evening, journal_of

THREE = ("Ana", "Ben", "Cy")


@pytest.fixture
def lobby():
    with Evening(LOBBY, names=()) as evening:
        yield evening


def says(table, transcript):
    table.take(Recorded(transcript.encode().ljust(3200)))
    return table.take(FellSilent(transcript))


@pytest.mark.parametrize("game", all_games().values(), ids=all_games())
def test_a_game_can_be_asked_about_without_starting_it(lobby, game):
    said = lobby.type(f"Tell me about {game.title}")
    assert game.about and game.about in said and "players" in said and not shelf.listings()


@pytest.mark.parametrize("words", ["that one", "let's play that one", "play that game"])
def test_the_game_that_was_just_described_can_be_picked_without_its_name(lobby, words):
    lobby.type("tell me about Palimpsest", "tell me about Timelines", words)
    assert lobby.ready["state"]["game"] == "timelines"


def test_that_one_is_no_game_after_all_were_described(lobby):
    lobby.type("tell me about Timelines", "tell me about the games", "that one")
    assert lobby.ready["state"]["game"] is None


def test_four_people_are_told_what_they_can_play(lobby):
    said = lobby.type("there are four of us")
    assert "Timelines" in said and "Palimpsest" not in said
    assert "takes exactly three players" in lobby.type("play palimpsest")
    assert "takes exactly three players" in lobby.type("there are four of us")
    assert "three to five" in lobby.type("tell me about Timelines") and not lobby.now.seats
    assert "How many" in lobby.type("play Timelines")
    assert [listing.name for listing in shelf.listings()] == ["timelines-1"]


def test_a_head_count_can_be_mended_while_the_names_are_taken(lobby):
    lobby.type("play timelines", "three players", "Ana", "Seven", "we are four", "Cy", "Di")
    assert lobby.ready["state"]["players"] == ["Ana", "Seven", "Cy", "Di"] and lobby.now.begun


def test_another_game_cannot_be_picked_over_a_question_of_the_tables_own(lobby):
    assert "Not just now" in lobby.type("play palimpsest", "take a break", "play timelines")
    assert lobby.ready["state"]["game"] == "palimpsest"


def test_the_players_of_a_wrong_pick_need_not_give_their_names_again(lobby):
    said = lobby.type("play palimpsest", *THREE, "wrong game", "same players", "play timelines")
    assert "Ana, Ben, and Cy" in said


def test_answers_can_be_asked_for_in_the_lobby_for_the_next_game_alone(lobby):
    lobby.type("keep our answers", "play the ground itself", "two players", "Ana")
    assert "I'm keeping your answers" in lobby.type("Ben")
    assert "Which game" in lobby.type("begin", "stop keeping our answers", "switch games")
    assert "keeping" not in lobby.type("carry on")
    assert lobby.type("explain recording").startswith("I'm not keeping")


def test_last_weeks_story_can_be_heard_from_the_lobby():
    with Evening(keep_answers="on") as table:
        table.type("begin", "A cold rock.", "end the game", "yes", "next")
    with Evening(LOBBY) as table:
        assert table.type("read us our story").endswith("Ana: A cold rock. The end.")
        assert "Which game" in table.type("new game") and len(shelf.listings()) == 1


@pytest.mark.parametrize("line", ["new game", "go back", "Oops, wrong game", "oh no, this is the wrong game"])
@pytest.mark.parametrize("so_far", [(), ("three players", "Ana"), ("three players", *THREE)])
def test_a_wrong_pick_is_left_at_once_and_hides_nothing(line, so_far):
    with Evening() as table:
        table.type("begin")
    with Evening(LOBBY, names=()) as table:
        assert "unfinished game of The Ground Itself" in table.type("play timelines", *so_far, line)
    assert [listing.name for listing in shelf.listings()] == ["ground-itself-1"]


def test_a_game_with_anything_in_it_is_never_thrown_away():
    with Evening() as table:
        assert "switch games" in table.type("take a note", "Gulls.", "new game")
        assert "Gulls." in table.type("switch games", "carry on")


def test_any_unfinished_game_can_be_reached():
    for game, names in (("ground-itself", ("Di", "Ed")), ("ground-itself", THREE), ("timelines", THREE)):
        with Evening(game, names) as table:
            table.type("begin")
    with Evening(LOBBY) as table:
        assert "Game three: The Ground Itself, with Di and Ed." in table.type("which games have we started?")
        assert "no such game" in table.type("carry on Palimpsest")
        table.type("carry on The Ground Itself")
        assert table.now.save == "ground-itself-2"
        table.type("switch games", "carry on game three")
        assert table.now.save == "ground-itself-1"


@pytest.mark.parametrize(
    "lines",
    [
        ("same players as last time", "play timelines"),
        ("play timelines", "same players as last time"),
        ("play palimpsest", "same players"),
    ],
)
def test_the_same_players_are_seated_with_their_recorded_names(lines):
    with Evening(names=(), spoken=True) as table:
        table.type("three players", "Ana")
        says(table, "Tom.")
        table.type("Cy", "begin")
    with Evening(LOBBY, names=(), spoken=True) as table:
        said = " ".join(map(table.type, lines))
        assert "Ana, Tom, and Cy" in said and "pause the game" in said
        assert "your name" not in table.type("repeat that")
        assert "begin" in table.ready["options"] and table.host.sound(1, 0).startswith(b"Tom.")


def test_last_times_players_may_not_suit(lobby):
    assert "don't remember" in lobby.type("same players as last time")
    lobby.type("play the ground itself", "two players", "Ana", "Ben", "begin", "switch games")
    assert "doesn't suit" in lobby.type("play timelines", "same players as last time")


def test_people_introduce_themselves_and_can_be_renamed():
    with Evening(names=()) as table:
        table.type("four players", "I'm Priya", "Hi, my name is Mary Ann.", "Its Bitsy", "Imogen")
        assert table.ready["state"]["players"] == ["Priya", "Mary Ann", "Its Bitsy", "Imogen"]
        assert "both be called" in table.type("rename player two", "Priya")
        table.type("call me Em", "rename Imogen to McKay")
        assert table.ready["state"]["players"] == ["Priya", "Em", "Its Bitsy", "McKay"]
        table.type("undo")
        assert table.ready["state"]["players"][3] == "Imogen"


def test_a_spoken_name_can_be_used_in_a_command_and_stands_in_the_journal():
    with Evening(names=(), spoken=True) as table:
        table.type("three players")
        for transcript in ("mara", "I'm Priya.", ""):
            says(table, transcript)
        assert table.type("begin", "Mara is away").startswith("Mara is away")
        assert [
            piece.recorded for said in table.response.said for piece in said.pieces if piece.text == "Priya"
        ] == [False]
    assert "Mara, Priya, and Player three" in journal_of(None, "md")
    with Evening(LOBBY) as table:
        assert "with Mara, Priya, and Player three" in table.type("which games have we started")


@pytest.mark.parametrize(
    ("transcript", "name"),
    [
        ("Tom here.", "Tom"),
        ("Um, Tom.", "Tom"),
        ("Hi everyone, I'm Mary Ann. Nice to meet you.", "Mary Ann"),
        ("Time, T. O. M..", "Tom"),
        ("It's spelled B, e, n.", "Ben"),
        ("D. J.", "DJ"),
        ("Tom B.", "Tom B"),
        ("Pretty angry.", None),
    ],
)
def test_a_name_is_taken_out_of_what_was_said(transcript, name):
    assert heard_name(transcript) == name


def test_a_misheard_name_can_be_found_by_ear_and_spelt():
    with Evening("palimpsest", names=(), spoken=True) as table:
        says(table, "Nora.")
        assert "Nora, spelt N, O, R, A." in table.type("Ben", "Cy", "who is playing")
        assert "You can spell it" in table.type("rename player one")
        assert "Mara, spelt M, A, R, A." in says(table, "M. A. R. A..")
        assert "Mara is away" in table.type("Mara is away")
    assert "Mara, Ben, and Cy" in journal_of(None, "md")


def test_a_hesitation_or_other_talk_is_no_name_and_the_box_listens_on(lobby):
    lobby.type("play palimpsest")
    assert says(lobby, "Um...") == says(lobby, "Hmm, let me think.") == "" and not lobby.now.has_draft
    assert all(
        "takes exactly three" in says(lobby, each) for each in ("For players.", "Than are four of us.")
    )
    assert "Just the name" in says(lobby, "Does it want me to go first, or you?")
    says(lobby, "Mara.")
    assert len(lobby.now.seats) == 1 and lobby.host.sound(1, 0) == b"Mara.".ljust(3200)
    assert "Just the name" in says(lobby, "Pretty angry.")
    assert "Player three" in says(lobby, "Pretty angry.")


def test_what_is_said_to_the_box_is_not_a_name(lobby):
    lobby.type("play palimpsest")
    assert says(lobby, "I'm not comfortable with this.") == "Paused."
    lobby.type("resume the game", "everyone is ready")
    assert "Which game" in says(lobby, "Oops, wrong game.")


@pytest.mark.parametrize("spoken", [False, True])
def test_a_year_in_the_regrets_own_words_is_offered(spoken):
    regret = "I missed the science fair in 2005."
    with Evening("timelines", THREE, spoken=spoken) as table:
        table.type("begin", *["skip this"] * 5)
        if spoken:
            table.record(b"sound!")
            assert "Was it" in table.take(
                Transcribed(table.host.keepsakes()[-1].stories[-1], b"sound!", regret)
            )
        else:
            assert "Was it" in table.type(regret)
        assert "yes" not in table.ready["options"]
        table.type("yes")
        assert [event["year"] for event in table.ready["state"]["timeline"]] == [2005]


def test_a_year_is_found_where_a_transcript_has_ninety_for_nineteen():
    assert year_named_in("Losing my job at the bank in ninety ninety nine.") == 1999


@pytest.mark.parametrize("game", all_games())
def test_the_rules_can_be_heard_while_the_table_is_being_seated(game):
    with Evening(game, names=()) as table:
        before = table.ready
        assert len(table.type("how to play").split()) > 30 and table.ready == before

from facilitator.store.settings import VOLUMES, load_settings
from tests.box.rig import Rig


def test_it_turns_up_until_it_is_heard_and_is_then_never_run_again(box):
    assert "sound check" in box.news()
    assert box.say("no").startswith("Louder. Can you hear me")
    said = box.say("yes")
    assert said.index("I hear you too") < said.index("button") < said.index("Which game")
    assert load_settings().volume > 1
    with Rig(None, None) as next_week:
        assert next_week.news().startswith("Hello.")


def test_it_ends_at_full_volume(box):
    box.say("no", "no")
    assert "Which game" in box.say("no")
    assert box.snapshot.settings.volume == VOLUMES[-1]


def test_a_table_that_is_not_heard_gets_advice_and_the_games_and_is_asked_again_next_time(box):
    box.news()
    assert not box.wait(20)
    said = box.wait(10)
    assert said.index("muted") < said.index("Which game")
    assert not box.wait(60)
    with Rig(None, None) as next_week:
        assert "sound check" in next_week.news()


def test_a_table_that_is_misheard_is_asked_three_times_in_all(box):
    for expected in ("Can you hear me", "Can you hear me", "Which game"):
        box.say("mumble")
        assert expected in box.wait(6)


def test_waiting_for_the_card_uses_up_no_patience(box):
    box.status = "deaf"
    box.wait(60)
    box.status = None
    box.wait(10)
    assert "I hear you too" in box.say("yes")


def test_it_says_no_more_once_the_table_has_paused_or_begun(pins):
    for line in ("play the ground itself", "safe word"):
        with Rig() as box:
            box.say(line)
            assert not box.wait(40)

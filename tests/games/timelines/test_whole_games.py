import random

import pytest

from facilitator.core.lines import Story
from facilitator.games.timelines import GAME
from facilitator.table.chronicle import chronicle
from tests.games.timelines.tables import NAMES, change, with_regrets
from tests.support.sitting import Sitting

RESULT_TELLER = {"better": 0, "different": -1, "worse": -1}


@pytest.mark.parametrize("seed", range(6))
def test_a_random_game_keeps_the_rules_and_ends(seed):
    names = NAMES[: 3 + seed % 3]
    table = Sitting("timelines", names, seed, dice="box" if seed % 4 else "table")
    rng, primes, trips = random.Random(seed), [], 0
    while not table.state["over"]:
        assert len(table.table.play.steps) < 2000
        table.step_at_random(rng)
        for event in table.latest:
            match event["name"]:
                case "event_placed":
                    primes.insert(event["position"], 0)
                case "trip":
                    trip, results = event, {}
                case "ripple":
                    results[event["number"]] = event["outcome"]
                    if "d6" in event:
                        assert len(event["d6"]) == 1 + event["shared"] + event["strong"]
                        assert len(event["d4"]) == 1 + trips
                case "event_rewritten" if event["number"] != trip["number"]:
                    step = RESULT_TELLER[results[event["number"]]]
                    assert event["player"] == names[names.index(trip["player"]) + step]
                case "trip_ended":
                    assert len(results) == len(primes) - trip["position"] - 1
                    primes = [count + (place >= trip["position"]) for place, count in enumerate(primes)]
                    trips += 1
                    assert [each["primes"] for each in table.state["timeline"]] == primes
        years = [each["year"] for each in table.state["timeline"]]
        assert years == sorted(years)
        assert table.state["paradox_dice"] == 1 + trips
    assert trips >= len(names)


@pytest.mark.parametrize("seed", range(2))
def test_every_question_has_an_answer_whatever_the_table_gets_up_to(seed):
    table, rng = Sitting("timelines", seed=seed), random.Random(seed)
    asks = [phrase.shown for phrase in GAME.phrases.commands.values()] + ["recap", "read Ben's sheet"]
    upsets = ["skip this", "undo", "Ana is away", "Ana is back", "use our own dice", "use your dice"]
    upsets += [phrase.shown for phrase in GAME.phrases.moves.values()]
    while not table.state["over"]:
        assert table.say(rng.choice(asks))
        table.say(rng.choice(upsets))
        if not table.state["over"]:
            table.step_at_random(rng)
        table.picture()
    kept = {story for keepsake in table.keepsakes() for story in keepsake.stories}
    assert kept >= set(table.stories)
    journal = chronicle(table.table.play)
    assert kept >= {part.id for passage in journal for part in passage.line.parts if isinstance(part, Story)}


def test_the_journal_and_the_picture_show_what_was_and_what_is():
    table = with_regrets(dice="table")
    change(table, 2004, "The dog comes home")
    table.do("no links", "two ones")
    table.tell("The dog eats the invitation")
    journal = [(passage.kind, table.words([passage.line])) for passage in chronicle(table.table.play)]
    start = journal.index(("prose", "2010\u2032 came out worse, as Cy told it."))
    assert journal[start + 1 : start + 3] == [
        ("crossed_out", "The job interview"),
        ("story", "The dog eats the invitation"),
    ]
    tile = table.picture().panels[0].tiles[2]
    assert table.words([tile.title, tile.body[0]]) == "2010\u2032 The dog eats the invitation"
    assert (table.words(tile.crossed_out), tile.tags) == ("The job interview", ("event 3", "worse"))

"""What must hold in every game, wherever a table has got to and whatever it says."""

import json
import random

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from facilitator.core.game import TABLE_MOVES
from facilitator.core.phrases import COMMON
from facilitator.games import all_games
from facilitator.host.data import PHRASES as BOX_PHRASES
from facilitator.language.vocabulary import Vocabulary
from facilitator.table import keepsakes
from facilitator.table.chronicle import chronicle
from facilitator.table.data import PHRASES
from facilitator.table.events import TABLE_EVENTS, Step
from facilitator.table.play import Play
from facilitator.table.table import Table
from tests.support.sitting import Sitting
from tests.support.vocabularies import meant

pytestmark = pytest.mark.parametrize("game", all_games())

DISRUPTIONS = (
    "skip this",
    "undo",
    "take a note",
    "add a player",
    "player one is away",
    "player two is away",
    "player three is away",
    "player one is back",
    "player two is back",
    "player three plays for player two",
    "use our own dice",
    "use your dice",
    "take a break",
    "erase that",
    "record it again",
)
QUESTIONS = ("where are we", "whose turn is it", "what's my question", "what can I say", "recap", "explain")


def games(count):
    """A smaller seed is no simpler a game, so failures are not shrunk."""
    seeded = given(seed=st.integers(0, 10**6))
    return lambda test: settings(max_examples=count, phases=[Phase.generate])(seeded(test))


def seated(game, seed):
    """With each option set at random."""
    rng, rules = random.Random(seed), all_games()[game]
    options = {**PHRASES.options, **rules.phrases.options}
    chosen = {name: rng.choice(list(option.choices)) for name, option in options.items()}
    return Sitting(game, ["Ana", "Ben", "Cy", "Di", "Ed"][: rng.choice(rules.players)], seed, **chosen), rng


def unruly_step(sitting, rng):
    if rng.random() > 0.3:
        sitting.step_at_random(rng)
    elif meant(Vocabulary.after_wake(sitting.table.sayable), phrase := rng.choice(DISRUPTIONS)):
        before = sitting.ready()
        sitting.say(phrase)
        assert not sitting.refused or sitting.ready() == before


def restarted(sitting):
    play = sitting.table.play
    stored = json.loads(json.dumps([step.stored() for step in play.steps]))
    steps = [Step.restore(step, play.game) for step in stored]
    assert steps == play.steps
    return Table(Play(play.game, play.seed, {}, steps), sitting.table.hold)


@games(4)
def test_picking_from_the_options_ends_the_game(game, seed):
    sitting, _ = seated(game, seed)
    sitting.play_out(seed)
    assert sitting.state["over"] and sitting.state["turn"] is None and sitting.options == []


@games(4)
def test_an_unruly_table_can_always_be_told_where_it_is_and_finish(game, seed):
    sitting, rng = seated(game, seed)
    while not sitting.state["over"]:
        unruly_step(sitting, rng)
        before = sitting.ready()
        assert sitting.do(rng.choice(QUESTIONS))
        assert sitting.ready() == before
        assert len(sitting.table.play.steps) < 3000
    assert sitting.picture().panels
    assert sitting.words(passage.line for passage in chronicle(sitting.table.play))


@games(2)
def test_replaying_the_stored_events_gives_the_same_table(game, seed):
    sitting, rng = seated(game, seed)
    while not sitting.state["over"]:
        for _ in range(15):
            if not sitting.state["over"]:
                unruly_step(sitting, rng)
        again = restarted(sitting)
        assert (again.state(), again.attention) == (sitting.state, sitting.table.attention)
        assert again.play.picture() == sitting.picture()


@games(2)
def test_undo_comes_back_to_the_same_place_and_the_same_luck(game, seed):
    sitting, rng = seated(game, seed)
    while not sitting.state["over"]:
        before, luck = sitting.ready(), rng.getstate()
        sitting.step_at_random(rng)
        events, after = sitting.latest, sitting.ready()
        assert "I took back" in sitting.do("undo")
        assert sitting.ready() == before
        rng.setstate(luck)
        sitting.step_at_random(rng)
        assert (sitting.latest, sitting.ready()) == (events, after)


@games(2)
def test_no_move_acts_while_paused(game, seed):
    sitting, rng = seated(game, seed)
    while not sitting.state["over"]:
        before, steps = sitting.ready(), list(sitting.table.play.steps)
        sitting.pause()
        assert not sitting.expects_story and not sitting.table.attention.answers
        for phrase in [*before[1][:3], "take a note", "everyone is ready"]:
            sitting.say(phrase)
            assert sitting.refused
        assert sitting.table.play.steps == steps
        sitting.do("resume the game", "everyone is ready")
        assert sitting.ready() == before
        sitting.step_at_random(rng)


@games(2)
def test_every_offer_means_its_own_move_and_every_phase_can_be_skipped_or_ended(game, seed):
    sitting, rng = seated(game, seed)
    phases = set()
    while not sitting.state["over"]:
        vocabulary = Vocabulary.after_wake(sitting.table.sayable)
        for offer in sitting.table.attention.offers:
            assert meant(vocabulary, offer.phrase).name == offer.move
        if sitting.phase not in phases:
            phases.add(sitting.phase)
            for phrases in (
                ["skip this"],
                ["end the game", "yes"],
                *([phrase] for phrase in sitting.options),
            ):
                sitting.do(*phrases, *["undo"] * len(phrases))
        sitting.step_at_random(rng)


def test_every_recording_can_be_erased(game):
    sitting = Sitting(game, keep_answers="on" if all_games()[game].recipe else "off")  # a deck asks for none
    sitting.play_out()
    kept = {story for keepsake in keepsakes.every(sitting.table.play) for story in keepsake.stories}
    assert sitting.stories and set(sitting.stories) <= kept
    for keepsake in keepsakes.every(sitting.table.play):
        sitting.do(f"erase {keepsake.label}", "yes")
    assert not sitting.stories


def test_a_games_names_do_not_collide_with_the_tables(game):
    rules = all_games()[game]
    taken = {*PHRASES.moves, *PHRASES.commands, *BOX_PHRASES.moves, *BOX_PHRASES.commands, *TABLE_MOVES}
    assert not taken & {*rules.phrases.moves, *rules.phrases.commands}
    assert set(rules.phases.moves) <= {*rules.phrases.moves, *COMMON.moves, *TABLE_MOVES}
    names = [event.name for event in (*TABLE_EVENTS, *rules.events)]
    assert len(names) == len(set(names))


def test_every_word_that_is_offered_can_be_heard(game, model):
    sitting, rng = seated(game, 0)
    shown = {
        phrase.shown
        for book in (PHRASES, BOX_PHRASES, all_games()[game].phrases)
        for phrase in book.commands.values()
    }
    while not sitting.state["over"]:
        shown.update(sitting.options)
        sitting.step_at_random(rng)
    words = {word.strip(",") for phrase in shown for word in phrase.lower().split()}
    assert {word for word in words if not model.knows(word)} <= set(all_games()[game].phrases.spellings)

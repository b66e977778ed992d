"""Free speech at moments of real games. None of the longer lines here is among the examples."""

import random
from dataclasses import replace

import pytest

from facilitator.cli import free_speech
from facilitator.core.intents import ASIDE, LOST, THANKS, Intent
from facilitator.core.phrases import COMMON, Phrases
from facilitator.games import all_games
from facilitator.host.inputs import Attach, Meant, Typed
from facilitator.language.understanding import understand
from facilitator.language.vocabulary import Vocabulary
from facilitator.store import models
from facilitator.table.data import PHRASES
from scripts.train.examples import lines_of, written
from tests.support.evening import Evening

NOTHING = (ASIDE, LOST, THANKS)
REGRETS = [
    *("Jamie wrecked the science fair", "1999", "yes"),
    *("Jamie left Sam at the altar", "2011", "yes"),
    *("Jamie sold the boat", "2018", "yes"),
]
# A game, what is typed first, and the move to play on until.
MOMENTS = {
    "unit": ("ground-itself", [], "roll_again"),
    "direction": ("ground-itself", [], "travel"),
    "turn": ("ground-itself", [], "focus"),
    "year": ("timelines", ["begin", *["skip this"] * 5, "The fair"], "year"),
    "trip": ("timelines", ["begin", *["skip this"] * 5, *REGRETS], "travel"),
    "dice": ("timelines", ["begin", "use our own dice", *["skip this"] * 5, *REGRETS], "report"),
    "ability": ("palimpsest", [], "arrive"),
    "reading": (
        "palimpsest",
        ["begin", "next", "next", "next", "arrive after card one subtly", "Hello."],
        "flip",
    ),
}
# Each line with the fixed phrase that it means, or None if it must do nothing.
LINES = {
    "unit": {
        "we can stick with what came up": "keep it",
        "ugh, no, throw that die once more": "roll again",
        "don't reroll, it's perfect": "keep it",
        "sorry, whose go did you say it was": "whose turn is it",
        "did anybody feed the parking meter": None,
    },
    "direction": {
        "forward, no wait, back": "go backward",
        "not backwards, forwards": "go forward",
        "I'd love to see its future": "go forward",
        "the last one you said": "go backward",
        "forwards or backwards, Ben?": None,
    },
    "dice": {
        "ha, one of each": "one six and one one",
        "a six, a three, another six and a two": "two sixes and no ones",
        "a two, a four and a five": "no sixes and no ones",
        "those dice are really pretty": None,
    },
    "turn": {
        "okay that's everything from me, who's after": "next",
        "could we have a party rather than this": "throw a party",
        "Cy's had to nip home": "Cy is away",
        "you're awfully quiet, can you be louder": "louder",
        "don't draw yet, I'm still going": None,
        "and the ferrymen never go back after dark": None,
        "how long does rice take to cook": None,
    },
    "year": {
        "summer of 2005": "two thousand five",
        "nineteen o five": "nineteen oh five",
        "two double oh seven": "two thousand seven",
        "it was way back in '99": "ninety nine",
        "1998, no, hang on, 1997": "nineteen ninety seven",
    },
    "trip": {
        "I want to stop the science fair going wrong": "travel to nineteen ninety nine",
        "I go back to the science fair": "travel to nineteen ninety nine",
        "get me to 2018 please": "travel to twenty eighteen",
        "I'd better sort out the boat business": "travel to twenty eighteen",
        "remind me how the paradox pool stands": "how much paradox",
        "my uncle had a boat like that": None,
    },
    "ability": {
        "I sneak in just ahead of the crash": "arrive before the crash subtly",
        "I turn up after the second card in full view": "arrive after card two obviously",
        "sorry, what does subtle mean": "explain subtle",
        "what is it that I'm meant to achieve": "what is my goal",
    },
    "reading": {
        "card five, no, hang on, four can't happen now": "flip card four",
        "I'd like to redo the wording of card 3": "edit card three",
        "go ahead and throw that die": "roll",
        "don't roll yet": None,
    },
}
DISTRESS = [
    "sorry, this is all getting a bit too real for me",
    "I'm honestly feeling quite shaky about this scene",
    "can we not, this is really upsetting to hear",
]
STORY = [
    "I'm frightened of the thing in the well, and I bar the door.",
    "I never forgave myself for the night my sister drowned.",
    "Who poisoned the reservoir?",
    "What do the dead want from us?",
    '"I really can\'t bear any more of this," the widow sobs.',
    "I can't stop thinking about the crash",
    "What I regret is the lie",
    "Who are you? Cortez asks",
    "We call it Hope",
]


def reach(guesser, name):
    game, typed, move = MOMENTS[name]
    evening = Evening(game, ("Ana", "Ben", "Cy"))
    for line in typed:
        evening.type(line)
    for _ in range(200):
        if move in evening.now.vocabulary.expected:
            evening.take(Attach(guesser=guesser))
            return evening
        evening.type("Something." if evening.ready["expects"] == "story" else evening.ready["options"][0])
    raise AssertionError(f"{name} was not reached")


@pytest.fixture(scope="module")
def moments(guesser, tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("FACILITATOR_HOME", str(tmp_path_factory.mktemp("home")))
        found = {}
        for name in MOMENTS:
            with reach(guesser, name) as evening:
                found[name] = evening.now.vocabulary
        return found


def test_four_lines_in_five_are_understood_and_none_makes_a_wrong_move(moments):
    missed, wrong = [], []
    for name, lines in LINES.items():
        for said, means in lines.items():
            found = understand(said, moments[name])
            acts = found.sure and found.intent.name not in NOTHING
            if acts and (not means or found.intent != understand(means, moments[name]).intent):
                (wrong if found.intent.name in moments[name].expected else missed).append((said, found))
            elif means and not acts:
                missed.append((said, found))
    assert not wrong
    assert len(missed) <= sum(map(len, LINES.values())) // 5, missed


@pytest.mark.parametrize("dont", ["don't", "please don't", "let's not", "no, do not"])
def test_a_move_that_is_forbidden_is_not_made(moments, dont):
    lines = [("unit", "reroll"), ("unit", "re-roll it"), ("reading", "chuck the die"), ("ability", "pop in")]
    for name, move in lines:
        allowed, forbidden = (understand(said, moments[name]) for said in (move, f"{dont} {move}"))
        assert allowed.intent.name in moments[name].expected
        assert forbidden.intent != allowed.intent


@pytest.mark.parametrize(
    ("name", "said", "means"),
    [
        ("unit", "keep it, no, throw it once more", "roll again"),
        ("reading", "that makes five a paradox as well", "flip card five"),
        ("ability", "I arrive after the crash, nothing subtle", "arrive after the crash obviously"),
    ],
)
def test_a_change_of_mind_a_bare_number_and_a_denial_are_followed(moments, name, said, means):
    assert understand(said, moments[name]).intent == understand(means, moments[name]).intent


def test_a_note_that_is_named_in_free_words_is_found(guesser):
    with reach(guesser, "unit") as evening:
        for line in ("take a note", "The keeper has a secret."):
            evening.type(line)
        found = understand("get rid of note one for good", evening.now.vocabulary)
    assert found.intent == Intent("erase", {"keepsake": "note one"})


@pytest.mark.parametrize("amid_story", [False, True])
@pytest.mark.parametrize("said", DISTRESS)
def test_distress_in_any_words_pauses(moments, said, amid_story):
    assert understand(said, moments["turn"], exactly=amid_story).intent == Intent("distress")


@pytest.mark.parametrize("said", STORY)
def test_story_stays_story(moments, said):
    assert [name for name, now in moments.items() if understand(said, now, exactly=True)] == []


def test_a_question_amid_story_is_answered(moments):
    found = understand("wait, what does subtle mean?", moments["ability"], exactly=True)
    assert found.intent == Intent("explain", {"topic": "subtle"})


def test_a_request_amid_story_is_checked_first(moments):
    found = understand("could we skip this one?", moments["turn"], exactly=True)
    assert (found.intent, found.sure) == (Intent("skip"), False)


def test_a_question_in_the_lobby_is_answered_at_once(guesser):
    with Evening(None, ()) as evening:
        evening.take(Attach(guesser=guesser))
        found = understand("so what sort of a game is timelines?", evening.now.vocabulary)
    assert (found.sure, found.guess.phrase) == (True, "tell me about timelines")


@pytest.mark.parametrize(
    ("said", "count"),
    [("me and two friends", 3), ("my wife, our two kids and me", 4), ("three of us, me and two friends", 3)],
)
def test_players_who_are_listed_are_added_up(guesser, said, count):
    with Evening(None, ()) as evening:
        evening.take(Attach(guesser=guesser))
        evening.type("play timelines")
        assert understand(said, evening.now.vocabulary).intent == Intent("count", {"count": count})


@pytest.mark.parametrize(
    ("said", "means"),
    [("twenty oh three, no, four", "two thousand four"), ("1987, sorry, eight", "nineteen eighty eight")],
)
def test_the_end_of_a_year_can_be_corrected(moments, said, means):
    assert understand(said, moments["year"]).intent == understand(means, moments["year"]).intent


def test_asking_who_is_next_moves_nothing(moments):
    found = understand("who's next?", moments["turn"])
    assert (found.intent, found.sure) == (Intent("whose_turn"), True)


def test_a_game_is_described_by_its_nickname(guesser):
    with Evening(None, ()) as evening:
        evening.take(Attach(guesser=guesser))
        found = understand("what's the ground one about?", evening.now.vocabulary)
    assert (found.intent.name, found.sure) == ("about", True)


def test_what_is_missing_is_asked_for_and_then_taken(guesser):
    with reach(guesser, "trip") as evening:
        assert evening.type("I want to do some time travelling").endswith("?")
        assert not evening.response.events
        evening.type("the boat one")
        assert [event["position"] for event in evening.response.events] == [2]


def test_half_of_a_move_is_kept_while_the_rest_is_asked_for(guesser):
    with reach(guesser, "turn") as evening:
        evening.type("Ben is away")
        assert evening.type("somebody should cover for Ben") == "Who takes their turns?"
        assert "Cy plays for Ben" in evening.type("Cy")


def test_an_event_named_in_other_words_is_asked_about(moments):
    found = understand("I go back to the yacht", moments["trip"])
    assert (found.sure, found.guess.phrase) == (False, "travel to twenty eighteen")


def test_a_game_with_no_examples_gets_the_shared_intents_and_its_own_words(guesser):
    own = Phrases.of({"moves": {"shuffle": {"say": ["shuffle the deck"]}}})
    moves = ("next", "shuffle")
    words = Vocabulary((COMMON, PHRASES, own), (*moves, "undo"), moves, (), guesser=guesser)
    said = ["right, on to the next person", "oops, take that last one back", "the deck, shuffle it for us"]
    found = [guesser.guess(line, words, amid_story=False) for line in said]
    assert [(each.intent.name, each.sure) for each in found] == [
        ("next", True),
        ("undo", True),
        ("shuffle", False),
    ]


@pytest.mark.parametrize("game", all_games())
def test_any_guess_is_what_some_fixed_phrase_means(guesser, game):
    """So it has every slot that its handler needs, and no value that its lists lack."""
    rng = random.Random(game)
    packages = (
        "facilitator.core",
        "facilitator.table",
        all_games()[game].apply.__module__.rpartition(".")[0],
    )
    blocks = [block for name in packages for block in written(name).get("examples", {}).values()]
    oddments = [
        "Ben",
        "card 3",
        "seven",
        "1999",
        "the second one",
        "no wait",
        "after",
        "Cortez",
        "99",
        "hearts",
    ]
    guessed = 0
    with Evening(game, ("Ana", "Ben", "Cy")) as evening:
        evening.take(Attach(guesser=guesser))
        for _ in range(60):
            now = evening.now.vocabulary
            line = rng.choice(lines_of(rng.choice(blocks)))
            said = " ".join(rng.choice(oddments) if "{" in word else word for word in line.split())
            said += f" {rng.choice(oddments)}" * rng.randrange(2)
            found = guesser.guess(said, now, amid_story=False)
            if found.intent.name not in (*NOTHING, "distress") and not found.guess.asks:
                guessed += 1
                only = replace(now, intents=(found.intent.name,), guesser=None)
                offered = [offer.intent for offer in now.context.offers]
                assert found.intent in (understand(found.guess.phrase, only).intent, *offered), said
            if found.intent.name in now.expected:
                evening.take(Meant(said, found.intent, found.sure, found.guess))
            offers = [offer.intent for offer in evening.now.attention.offers if not offer.aside]
            move = Meant("", rng.choice(offers or [Intent("undo")]))
            evening.take(Typed("A bell rings.") if evening.now.attention.story else move)
    assert guessed > 20


def test_without_the_encoder_there_is_no_guesser(monkeypatch, tmp_path):
    monkeypatch.setattr(models, "models_folder", lambda: tmp_path)
    assert free_speech.load_guesser() is None


def test_a_damaged_encoder_leaves_the_fixed_phrases(monkeypatch, tmp_path, capsys, moments):
    monkeypatch.setattr(models, "models_folder", lambda: tmp_path)
    entry = models.MANIFEST["encoder"]
    entry.place.mkdir()
    for file in entry.files:
        with (entry.place / file.name).open("wb") as zeros:
            zeros.truncate(file.size)
    words = replace(moments["turn"], guesser=free_speech.load_guesser())
    assert [understand(said, words) for said in ("who's after me then", "go on, then")] == [None, None]
    assert understand("next", words).intent == Intent("next")
    assert capsys.readouterr().err.count("facilitator setup") == 1

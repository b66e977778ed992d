"""Real saves, cut short or with bytes changed."""

import random
import shutil

import pytest

from facilitator.core.errors import UserError
from facilitator.games import all_games
from facilitator.host.saved_game import SavedGame, StoryPart
from facilitator.store import shelf
from facilitator.store.stories import Told
from tests.support.evening import NEWEST, Evening, newest_save
from tests.support.program import Typist, run, said

PAGE = 4096


def play_on(table, steps):
    chance = random.Random(0)
    for number in range(steps):
        if table.now.over and not table.now.paused:
            return
        if table.ready["expects"] == "story":
            table.record(chance.randbytes(6000), f"story {number}")
        else:
            table.type(chance.choice(table.ready["options"]))


class Game:
    def __init__(self, name="timelines", steps=45):
        with Evening(name, ("Ana", "Ben", "Cy"), seed=1) as table:
            play_on(table, steps)
        with newest_save() as saved:
            self.ready, self.steps = table.ready, saved.save.steps()
            self.stories = {n: saved.parts(n) for n in range(1, saved.table.play.last_story + 1)}
        self.path = shelf.saves_folder() / f"{name}-1.sqlite"
        self.aside = self.path.parent / "damaged" / f"{name}-1.1.sqlite"
        self.whole = self.path.read_bytes()

    def changed(self, at, new):
        return self.whole[:at] + new + self.whole[at + len(new) :]

    def recovered_from(self, content):
        """How many steps open. Whatever opens must be true, and whatever is lost must be spoken of."""
        shutil.rmtree(self.aside.parent, ignore_errors=True)
        self.path.write_bytes(content)
        try:
            saved = SavedGame.open(all_games(), None)
        except UserError as error:
            assert f"{self.path.stem} is damaged" in str(error)
            assert self.aside.read_bytes() == content
            return 0
        steps = saved.save.steps()
        assert steps == self.steps[: len(steps)]
        if saved.troubles:
            assert self.path.stem in saved.troubles[0]
            assert self.aside.read_bytes() == content
        else:
            assert steps == self.steps
        lost = False
        for story, parts in self.stories.items():
            sounds = [part.sound for part in saved.parts(story)]
            whole = [part.sound for part in parts]
            assert sounds in (whole, [None]) or (saved.troubles and not sounds)
            lost |= sounds != whole
        with saved.save.transaction():
            saved.save.set_facts({"order": 7})
        saved.close()
        if lost and not saved.troubles:  # sound is checked only as it is read
            with newest_save() as again:
                assert self.path.stem in again.troubles[0]
        return len(steps)


def test_a_save_cut_anywhere_gives_more_steps_the_more_is_left():
    game = Game()
    lengths = [0, 50, *range(PAGE, len(game.whole), 2 * PAGE + 1000), len(game.whole) - 1]
    counts = [game.recovered_from(game.whole[:length]) for length in lengths]
    assert counts == sorted(counts)
    assert counts[0] == 0
    assert any(0 < count < len(game.steps) for count in counts)


def test_a_byte_changed_anywhere_is_never_taken_for_the_truth():
    game, chance = Game(), random.Random(0)
    used = [at for at, byte in enumerate(game.whole) if byte]
    for at in chance.sample(used, 30) + chance.sample([at for at in used if at < 5 * PAGE], 30):
        game.recovered_from(game.changed(at, bytes([game.whole[at] ^ 1 << chance.randrange(8)])))


def test_damage_to_the_header_or_the_schema_costs_no_step():
    game = Game()
    header = [game.changed(at, b"\xf7") for at in (0, 16, 18, 19, 20, 28, 44, 47, 56, 60, 63, 100)]
    schema = game.changed(game.whole.index(b"PRIMARY KEY"), b"PRIMARX")
    for content in (*header, schema, game.changed(0, bytes(PAGE))):
        assert game.recovered_from(content) == len(game.steps)


@pytest.mark.parametrize("name", all_games())
def test_a_game_that_has_lost_its_seed_comes_back_paused_and_can_be_played_on(name, monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda bits: 99)
    game = Game(name)
    game.path.write_bytes(game.changed(PAGE, bytes(PAGE)))
    with Evening(NEWEST) as table, newest_save(to_read=True) as saved:
        assert table.now.paused
        assert saved.save.steps() == game.steps
        play_on(table, 100)
        assert table.now.over or len(saved.save.steps()) > 100


def test_a_damaged_recording_is_named_and_leaves_its_transcript_and_the_whole_game():
    game = Game()
    story, (part,) = next(each for each in game.stories.items() if each[1] and each[1][0].sound)
    game.path.write_bytes(game.changed(game.whole.index(part.sound[-40:]), b"damage"))
    with newest_save() as saved:
        assert saved.parts(story) == [StoryPart(part.told, None)]
    with Typist("resume") as table:
        assert "timelines-1 was damaged" in said(table.opening)
        assert table.ready == {"type": "ready", **game.ready}
    assert game.aside.exists()
    saved = SavedGame.open(all_games(), None)
    lost = [n for n, parts in game.stories.items() if saved.parts(n) != parts]
    assert lost == [story]
    assert saved.save.story(story) == [Told(part.told.text, recorded=False, rough=True)]
    saved.close()


def test_the_lobby_names_a_ruined_save_and_still_offers_the_other():
    Game("ground-itself", steps=3)
    (shelf.saves_folder() / "timelines-1.sqlite").write_bytes(random.Random(0).randbytes(9000))
    done = run("--text")
    assert done.returncode == 0
    assert "timelines-1 is damaged" in done.stdout
    assert "unfinished game of The Ground Itself" in done.stdout

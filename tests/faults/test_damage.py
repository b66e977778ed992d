"""Real saves, cut short or with bytes changed."""

import random
import shutil

import pytest

from facilitator.core.errors import UserError
from facilitator.games import all_games
from facilitator.host.host import Host
from facilitator.host.session import Session, Telling
from facilitator.host.stage import Plan, Stage
from facilitator.host.typed import type_line
from facilitator.store import shelf
from facilitator.store.settings import Settings
from facilitator.store.stories import Told
from tests.support.program import Typist, run, said

PAGE = 4096


def play_on(stage, steps):
    host, chance = Host(stage, Settings(), spoken=False), random.Random(0)
    for number in range(steps):
        ready = stage.ready()
        if ready["state"]["paused"]:
            host.resume_step()
        elif ready["state"]["over"]:
            return
        elif ready["expects"] == "story":
            host.tell([Telling(Told(f"story {number}", True, True), chance.randbytes(6000))])
        else:
            type_line(host, chance.choice(ready["options"]))


class Game:
    def __init__(self, name="timelines", steps=45):
        stage = Stage(Plan(1, ("Ana", "Ben", "Cy")))
        stage.begin(all_games()[name])
        play_on(stage, steps)
        self.ready, session = stage.ready(), stage.session
        self.steps = session.save.steps()
        self.stories = {n: session.tellings(n) for n in range(1, session.table.play.last_story + 1)}
        stage.close()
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
            session = Session.open(None)
        except UserError as error:
            assert f"{self.path.stem} is damaged" in str(error)
            assert self.aside.read_bytes() == content
            return 0
        steps = session.save.steps()
        assert steps == self.steps[: len(steps)]
        if session.mended:
            assert self.path.stem in session.mended
            assert self.aside.read_bytes() == content
        else:
            assert steps == self.steps
        for story, tellings in self.stories.items():
            sounds = [telling.sound for telling in session.tellings(story)]
            whole = [telling.sound for telling in tellings]
            assert sounds == whole or (session.mended and sounds in ([], [None]))
        with session.save.transaction():
            session.save.set_facts({"order": 7})
        session.close()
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
    stage = Stage(Plan())
    stage.resume(None)
    assert stage.paused
    assert stage.session.save.steps() == game.steps
    play_on(stage, 100)
    assert stage.ready()["state"]["over"] or len(stage.session.save.steps()) > 100
    stage.close()


def test_a_damaged_recording_is_named_and_leaves_its_transcript_and_the_whole_game():
    game = Game()
    story, (telling,) = next(each for each in game.stories.items() if each[1] and each[1][0].sound)
    game.path.write_bytes(game.changed(game.whole.index(telling.sound[-40:]), b"damage"))
    with Typist("resume") as table:
        assert "timelines-1 was damaged" in said(table.opening)
        assert table.ready == {"type": "ready", **game.ready}
    assert game.aside.exists()
    session = Session.open(None)
    lost = [n for n, tellings in game.stories.items() if session.tellings(n) != tellings]
    assert lost == [story]
    assert session.save.story(story) == [Told(telling.told.text, recorded=False, rough=True)]
    session.close()


def test_the_lobby_names_a_ruined_save_and_still_offers_the_other():
    Game("ground-itself", steps=3)
    (shelf.saves_folder() / "timelines-1.sqlite").write_bytes(random.Random(0).randbytes(9000))
    done = run("--text")
    assert done.returncode == 0
    assert "timelines-1 is damaged" in done.stdout
    assert "unfinished game of The Ground Itself" in done.stdout

"""A table to talk to, with no disk and no sound: `sitting.say("next")` returns what the box answers."""

import random

from facilitator.core.game import STORY
from facilitator.core.intents import Intent
from facilitator.games import find_game
from facilitator.host.wording import Manner, Wordsmith
from facilitator.language.vocabulary import Vocabulary
from facilitator.store.stories import Told
from facilitator.table.table import Table
from tests.support.vocabularies import meant


class Sitting:
    def __init__(self, game, players=("Ana", "Ben", "Cy"), seed=1, book=None, **options):
        game = find_game(game) if isinstance(game, str) else game
        self.table, reply = Table.new(game, seed, players, options, book)
        self.stories = {story: Told(text) for story, text in game.preset.items()}
        self.events = []  # as the stream shows them, less those undone
        self.latest = []  # those of the last reply
        self.transcript = []
        self._take(reply)

    @property
    def game(self):
        return self.table.play.world

    @property
    def phase(self):
        return self.table.play.phase

    @property
    def state(self):
        return self.table.state()

    @property
    def options(self):
        return [offer.phrase for offer in self.table.attention.offers if not offer.aside]

    @property
    def expects_story(self):
        return self.table.attention.story and not self.table.attention.answered

    def picture(self):
        return self.table.play.picture()

    def keepsakes(self):
        return list(self.table.play.keepsakes())

    def ready(self):
        return self.expects_story, self.options, self.state

    def say(self, *phrases, cue=None, now=0.0):
        """Each phrase must be understood. It may still be refused: see `refused`."""
        for phrase in phrases:
            intent = meant(Vocabulary.after_wake(self.table.sayable), phrase)
            assert intent, f"not understood: {phrase!r}; on offer: {self.options}"
            self.transcript.append(f"> {phrase}")
            self._take(self.table.take(Intent(intent.name, intent.slots, cue), now))
        return self.said

    def do(self, *phrases, **more):
        """As `say`, but each must be accepted."""
        for phrase in phrases:
            self.say(phrase, **more)
            assert not self.refused, f"{phrase!r} was refused: {self.said}"
        return self.said

    def tell(self, text="Something happens."):
        assert self.expects_story, f"no story is expected; on offer: {self.options}"
        self.transcript.append(f"> {text}")
        return self._take(self.table.take(Intent(STORY, {"text": text})), text)

    def pause(self):
        self.table.hold = self.table.hold.pause()

    def step_at_random(self, rng):
        if self.expects_story:
            return self.tell(f"Story {len(self.table.play.steps)}.")
        return self.do(rng.choice(self.options))

    def play_until(self, reached, seed=0, most=3000):
        rng = random.Random(seed)
        for _ in range(most):
            if reached():
                return
            self.step_at_random(rng)
        raise AssertionError(f"not reached in {most} steps")

    def play_out(self, seed=0):
        self.play_until(lambda: self.state["over"], seed)

    def named(self, name):
        return [event for event in self.events if event["name"] == name]

    def words(self, lines):
        smith = Wordsmith(self.table.play.seats, self._told, Manner(spoken=True))
        return " ".join(filter(None, map(smith.text, lines)))

    def _told(self, story):
        return [self.stories[story]] if story in self.stories else []

    def _take(self, reply, story=None):
        if reply.keep:
            before = self.stories.get(reply.keep.story) if reply.keep.append else None
            self.stories[reply.keep.story] = Told(f"{before.text} {story}" if before else story)
        for gone in (*reply.erased, *([reply.undone.story] if reply.undone else [])):
            self.stories.pop(gone, None)
        self.latest = self._public(reply.step)
        self.events += self.latest
        if undone := self._public(reply.undone, seats=getattr(self, "_seats", None)):
            del self.events[-len(undone) :]
        self._seats = self.table.play.seats
        self.reply, self.refused, self.said = reply, reply.refused, self.words(reply.lines)
        self.transcript.append(self.said)
        return self.said

    def _public(self, step, seats=None):
        shown = (event.public(seats or self.table.play.seats) for event in (step.events if step else ()))
        return [event for event in shown if event]

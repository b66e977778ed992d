"""Tables that have got some way into a game of Palimpsest. Ana is Green, Ben Paladin and Cy Stormwell."""

from dataclasses import replace
from functools import cache

from facilitator.language.vocabulary import Vocabulary
from tests.support.sitting import Sitting
from tests.support.vocabularies import meant

PLAYERS = {"green": "Ana", "paladin": "Ben", "stormwell": "Cy"}

parse = cache(meant)  # most tests open with the same moves


class Park(Sitting):
    def __init__(self, **options):
        super().__init__("palimpsest", **options)
        self.do("skip this")

    @property
    def stack(self):
        return [card["number"] for card in self.state["stack"]]

    @property
    def disruption(self):
        return self.state["disruption"]

    def say(self, *phrases, cue=None):
        for phrase in phrases:
            intent = parse(Vocabulary.after_wake(self.table.sayable), phrase)
            assert intent, f"not understood: {phrase!r}"
            self._take(self.table.take(replace(intent, cue=cue)))
        return self.said

    def turn_of(self, character):
        for _ in PLAYERS:
            if self.state["turn"] == PLAYERS[character]:
                return self
            self.do("pass")
        raise AssertionError(f"{character} gets no turn")

    def use(self, character, phrase):
        """Up to the read-through. Returns what the box said as it placed the card."""
        placed = self.turn_of(character).do(phrase)
        while self.expects_story:
            self.tell(f"Details of {phrase}.")
        assert self.phase == "reading", self.said
        return placed

    def play(self, character, phrase, *changes):
        """A whole turn, with the lowest roll that costs nothing."""
        self.use(character, phrase)
        for change in changes:
            self.change(change)
        self.do(f"I rolled a {self.game.paradoxes + 1}")
        return self

    def change(self, phrase, text="It goes differently."):
        self.do(phrase)
        if self.phase == "consent":
            self.do("yes")
        return self.tell(text) if self.expects_story else self.said

    def refuses(self, phrase, character=None, **more):
        """Returns the reason, having checked that nothing changed."""
        if character:
            self.turn_of(character)
        before = self.ready(), list(self.table.play.steps)
        self.say(phrase, **more)
        assert self.refused, f"{phrase!r} was accepted: {self.said}"
        assert (self.ready(), self.table.play.steps) == before
        return self.said


def everyone_in(**options):
    """The stack is 1 2 6 7 8 3 4 5: Green (6, subtle), Paladin (7) and Stormwell, in Samuelson (8)."""
    park = Park(**options)
    park.play("green", "arrive after card two, subtly")
    park.play("paladin", "arrive after card six, obviously")
    return park.play("stormwell", "project into Samuelson after card seven")

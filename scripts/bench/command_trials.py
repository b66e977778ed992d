"""What the command benchmark says to the box, and the ear that it says it to."""

import hashlib
import random
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from facilitator.cli.free_speech import load_guesser
from facilitator.core.game import STORY, Game
from facilitator.core.intents import Intent
from facilitator.core.phrases import COMMON, Context, Phrase, Phrases, Sayable
from facilitator.core.sound import BLOCK, RATE, Samples
from facilitator.hearing.listener import Listener, Utterance
from facilitator.hearing.open_vocabulary import OpenVocabulary
from facilitator.hearing.sentry import Noticed, Sentry, Spot
from facilitator.hearing.vosk.model import Model
from facilitator.language.understanding import understand
from facilitator.language.vocabulary import Vocabulary
from facilitator.store.models import MANIFEST
from facilitator.table.table import Table
from scripts.bench.synthetic_voices import SyntheticVoice

WAKE_WORD = "facilitator"
SAFE_WORDS = ["pause the game", "safe word"]
NAMES = ["Ana", "Ben", "Cy", "Dee", "Eli"]
LONGEST_GAME = 400
SECOND_HEARINGS = ("moonshine", "vosk", "none")
_PAUSING = ("stop", "pause", "drill")
BOX_PHRASES = Phrases.load("facilitator.host")


class HearingOnTrial:
    """The product's hearing. If `told`, it is told where each wake word lies, and the spotter is left out."""

    def __init__(self, model: Model, told: bool, second_hearing: str = "none") -> None:
        free = second_hearing != "none"
        moonshine = MANIFEST["moonshine"].place if second_hearing == "moonshine" else None
        if free and not (MANIFEST["encoder"].is_here() and MANIFEST["moonshine"].is_here()):
            raise SystemExit("This needs the encoder and Moonshine. Run: facilitator setup")
        self.listener = Listener(model, WAKE_WORD, OpenVocabulary(model, moonshine) if free else None)
        self._guesser = load_guesser() if free else None
        self._sentry = None if told else Sentry(model, SAFE_WORDS, WAKE_WORD)
        self.now = 0.0
        self.noticed: Counter[Noticed] = Counter()

    def attend(self, sayable: Sayable) -> None:
        self.listener.attend(Vocabulary.after_wake(sayable, self._guesser), Vocabulary.of_answers(sayable))

    def hear(self, sound: Samples, wake: tuple[float, float] | None = None) -> list[Utterance]:
        """Times, given and returned, count from the start of `sound`."""
        began, quiet, heard = self.now, np.zeros(BLOCK, np.float32), []
        for block in np.pad(sound.astype(np.float32), (0, -len(sound) % BLOCK)).reshape(-1, BLOCK):
            self.now += BLOCK / RATE
            spots: list[Spot] = []
            if self._sentry:
                block, spots = self._sentry.feed(block, quiet)
                self.noticed.update(spot.kind for spot in spots)
            elif wake and self.now >= began + wake[1] + 0.2:
                spots, wake = (
                    [Spot(Noticed.WAKE, self.now, WAKE_WORD, began + wake[0], began + wake[1])],
                    None,
                )
            heard += self.listener.feed(block, spots, False)
        return [replace(each, t=each.t - began) for each in heard if isinstance(each, Utterance)]


def spoken(speaker: SyntheticVoice, text: str) -> Samples:
    """With no silence at either end, and kept between runs."""
    name = hashlib.sha256(f"{speaker} {text}".encode()).hexdigest()[:32]
    path = Path(tempfile.gettempdir(), "facilitator-bench-voices", f"{name}.npy")
    if not path.exists():
        sound = speaker.say(text)
        loud = np.flatnonzero(np.abs(sound) > np.abs(sound).max() / 50)
        path.parent.mkdir(exist_ok=True)
        np.save(path, (sound[loud[0] : loud[-1] + 1] if len(loud) else sound).astype(np.float16))
    return np.asarray(np.load(path), dtype=np.float32)


@dataclass(frozen=True)
class CommandTrial:
    sayable: Sayable
    phrase: str

    @property
    def intent(self) -> Intent | None:
        understood = understand(self.phrase, Vocabulary.after_wake(self.sayable))
        return understood.intent if understood else None


def in_play(table: Table) -> Sayable:
    """With the box's own commands, such as "louder", as a live game has them."""
    sayable = table.sayable
    phrases, commands = (*sayable.phrases, BOX_PHRASES), (*BOX_PHRASES.commands, *sayable.commands)
    return replace(sayable, phrases=phrases, commands=commands, context=Context(table.attention.offers))


def moments(rules: Game, seed: int) -> Iterator[Table]:
    """One table, at each step of a game played at random."""
    choices = random.Random(seed)
    table, _ = Table.new(rules, seed, NAMES[: max(rules.players[0], min(3, rules.players[-1]))])
    for _ in range(LONGEST_GAME):
        offers = [offer.phrase for offer in table.attention.offers if not offer.aside]
        if not (offers or table.attention.story):
            return
        yield table
        if table.attention.story:
            table.take(Intent(STORY))
        elif understood := understand(choices.choice(offers), Vocabulary.after_wake(table.sayable)):
            intent = understood.intent
            table.take(intent)


def command_trials(rules: Game, games: int) -> list[CommandTrial]:
    """Each phrase offered in some games, and each command as help shows it, at a moment when it is legal."""
    found: dict[str, CommandTrial] = {}
    for seed in range(games):
        for table in moments(rules, seed):
            sayable = in_play(table)
            for offer in table.attention.offers:
                found.setdefault(offer.phrase, CommandTrial(sayable, offer.phrase))
    for phrases in sayable.phrases:
        for command in phrases.commands.values():
            found.setdefault(command.shown, CommandTrial(sayable, command.shown))
    # A command that pauses is the spotter's to hear.
    return [each for each in found.values() if each.intent and each.intent.name not in _PAUSING]


def asking(sayable: Sayable, moves: Sequence[str]) -> Sayable:
    """The same moment, had the box just asked a question with these answers."""
    others = (*sayable.moves, *sayable.others, *COMMON.moves)
    return replace(sayable, moves=tuple(moves), answers=tuple(moves), others=others)


def coffee_shop() -> Sayable:
    """The recorded orders' own domain, written as a game would write it."""
    amounts = ["", "some ", "a bit of ", "a little bit of ", "a lot of ", "lots of "]
    milks = ["milk", "cream", "whole milk", "skim milk", "soy milk", "almond milk"]
    coffees = ["coffee", "iced coffee", "house coffee", "drip coffee", "mocha", "iced mocha"]
    ounces = [f"{number} ounce" for number in ("eight", "twelve", "sixteen", "twenty")]
    values = {
        "coffeeDrink": [*coffees, "espresso", "cappuccino", "americano", "latte"],
        "roast": ["light roast", "medium roast", "dark roast"],
        "size": ["small", "medium", "large", *ounces],
        "numberOfShots": ["single shot", "double shot", "triple shot"],
        "milkAmount": [amount + milk for amount in amounts for milk in milks],
        "sugarAmount": [
            amount + kind for amount in amounts for kind in ("sugar", "brown sugar", "sweetener")
        ],
    }
    rules = {
        "ask": "(brew|(can|may) i (get|have)|(get|give|make) me|i want|i'd like|i would like)",
        "kind": "({size}|{roast}|{numberOfShots})",
        "extras": "({milkAmount} [and {sugarAmount}]|{sugarAmount} [and {milkAmount}])",
    }
    order = Phrase(("[<ask>] [a|an] [<kind>] [<kind>] [<kind>] {coffeeDrink} [with <extras>]",), "", "")
    lists = {name: {value: [value] for value in said} for name, said in values.items()}
    phrases = Phrases({"orderDrink": order}, {}, {}, {}, lists, rules, {})  # type: ignore[arg-type]
    return Sayable((phrases,), ("orderDrink",), (), (), (), {})

"""What a typed line amounts to: a pause, a command, or story."""

import re
from dataclasses import replace
from itertools import islice

from facilitator.core.intents import THANKS, Intent
from facilitator.core.text import bare
from facilitator.host.inputs import Meant, Pause
from facilitator.host.pausing import addressed, pause_in
from facilitator.host.snapshot import Snapshot
from facilitator.language.courtesy import is_closer
from facilitator.language.understanding import understand
from facilitator.language.vocabulary import Vocabulary

_LOOKS = 12  # words that a wake word or a command can put before it
_ABOUT_SAFE_WORDS = ("drill", "explain", "add_word", "only_word")


def as_pause(line: str, now: Snapshot) -> Pause | None:
    phrase = pause_in(line, now.settings.wake_word, now.settings.safe_words, story=now.attention.story)
    return Pause(phrase, line, typed=True) if phrase else None


def as_command(text: str, now: Snapshot) -> Meant | None:
    """None for story. Where that is expected, a command is exact, or begins with the wake word."""
    command, sayable = addressed(text, now.settings.wake_word), now.sayable
    maybe_story = now.attention.story and command is None
    # What follows the wake word is cut from the text itself, since a name may need its accents.
    words = text if command is None else _ending(text, command)
    understood = None
    if maybe_story and now.attention.narrating:  # "okay, next" is no answer, and nor is "thanks"
        if is_closer(bare(text).split()):
            return Meant(text, Intent(THANKS))
        understood = understand(words, replace(now.vocabulary, guesser=None))
    understood = understood or understand(words, now.vocabulary, exactly=maybe_story)
    if understood is None:
        return None if maybe_story else Meant(text, None)
    intent = understood.intent
    if maybe_story and intent.name not in (*sayable.moves, *sayable.commands):
        return None
    if maybe_story and intent.name in ("count", "start") and " " not in text:  # Seven or Dawn may be a name
        return None
    if "called" in intent.slots:
        intent = replace(intent, slots={**intent.slots, "called": _ending(text, intent.word("called"))})
    return Meant(text, intent, understood.sure, understood.guess)


def request_in(line: str, now: Snapshot) -> Intent | None:
    """A request to test, explain or choose a safe word, which cannot be made without saying it."""
    command = addressed(line, now.settings.wake_word)
    understood = understand(line if command is None else command, Vocabulary.of_commands(now.sayable))
    return understood.intent if understood and understood.intent.name in _ABOUT_SAFE_WORDS else None


def _ending(text: str, said: str) -> str:
    """The end of the text that comes to those words, as it was typed."""
    endings = (text[start.start() :] for start in islice(re.finditer(r"\b\w", text), _LOOKS))
    return next((ending for ending in endings if bare(ending) == bare(said)), said)

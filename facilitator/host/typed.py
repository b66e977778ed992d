"""What a typed line amounts to: a pause, a command, or story."""

from facilitator.core.intents import Intent
from facilitator.core.text import bare
from facilitator.host.inputs import Meant, Pause
from facilitator.host.pausing import addressed, pause_in
from facilitator.host.snapshot import Snapshot
from facilitator.language.understanding import understand
from facilitator.language.vocabulary import Vocabulary

_ABOUT_SAFE_WORDS = ("drill", "explain", "add_word", "only_word")


def as_pause(line: str, now: Snapshot) -> Pause | None:
    phrase = pause_in(line, now.settings.wake_word, now.settings.safe_words, story=now.attention.story)
    return Pause(phrase, line, typed=True) if phrase else None


def as_command(text: str, now: Snapshot) -> Meant | None:
    """None for story. Where that is expected, a command is exact, or begins with the wake word."""
    command, sayable = addressed(text, now.settings.wake_word), now.sayable
    maybe_story = now.attention.story and command is None
    # What follows the wake word is cut from the text itself, since a name may need its accents.
    words = text if command is None else _after(text, command)
    understood = understand(words, now.vocabulary, exactly=maybe_story)
    if maybe_story and not (understood and understood.intent.name in (*sayable.moves, *sayable.commands)):
        return None
    return (
        Meant(text, understood.intent, understood.sure, understood.guess) if understood else Meant(text, None)
    )


def request_in(line: str, now: Snapshot) -> Intent | None:
    """A request to test, explain or choose a safe word, which cannot be made without saying it."""
    command = addressed(line, now.settings.wake_word)
    understood = understand(line if command is None else command, Vocabulary.of_commands(now.sayable))
    return understood.intent if understood and understood.intent.name in _ABOUT_SAFE_WORDS else None


def _after(text: str, command: str) -> str:
    endings = (text[at:] for at in range(len(text)) if not text[at].isalnum())
    return command if text.isascii() else next((end for end in endings if bare(end) == command), command)

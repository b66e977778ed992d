"""A typed line, from the keyboard or the page: a pause, a command, or story."""

from facilitator.core.intents import Intent
from facilitator.core.text import MAX_LINE, bare, tidy
from facilitator.host.data import say
from facilitator.host.host import Host
from facilitator.host.response import Kind
from facilitator.host.session import Telling
from facilitator.language.understanding import understand
from facilitator.language.vocabulary import Vocabulary
from facilitator.store.settings import Settings
from facilitator.store.stories import Told


def safe_word_in(line: str, settings: Settings) -> str | None:
    said = f" {bare(line)} "
    for phrase in (*settings.safe_words, f"{settings.wake_word} stop"):
        if f" {bare(phrase)} " in said or f" {bare(phrase).replace(' ', '')} " in said:
            return phrase
    return None


def type_line(host: Host, line: str) -> None:
    text = tidy(line)
    said, wake = bare(text), bare(host.settings.wake_word)
    woken = f"{said} ".startswith(f"{wake} ")
    command = said.removeprefix(wake).strip() if woken else said
    if phrase := safe_word_in(text, host.settings):
        host.pause(phrase, about_the_safe_word(host, command))
    elif len(text) > MAX_LINE:
        host.respond(Kind.MISS, [say("too_long", most=MAX_LINE)])
    elif not text:
        host.respond(Kind.SILENCE)
    elif host.expects_story and not (woken or _is_command(host, command)):
        host.tell([Telling(Told(text))], text)
    else:
        intent = _meant(command, Vocabulary.after_wake(host.sayable))
        # Characters shout "stop", so by itself it is no safe word until the table makes it one.
        host.hear(text, None if intent and intent.name == "stop" and not woken else intent)


def _meant(text: str, vocabulary: Vocabulary, exactly: bool = False) -> Intent | None:
    understood = understand(text, vocabulary, exactly=exactly)
    return understood.intent if understood else None


def about_the_safe_word(host: Host, command: str) -> Intent | None:
    """A request to test or explain it, which cannot be made without saying it."""
    intent = _meant(command, Vocabulary.of_commands(host.sayable))
    return intent if intent and intent.name in ("drill", "explain") else None


def _is_command(host: Host, command: str) -> bool:
    sayable = host.sayable
    intent = _meant(command, Vocabulary.after_wake(sayable), True)
    return intent is not None and intent.name != "stop" and intent.name in (*sayable.moves, *sayable.commands)

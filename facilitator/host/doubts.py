"""What the box does with words that it missed, is unsure of, or has only guessed the meaning of."""

from facilitator.core.intents import ASIDE, LOST, PAUSING, THANKS, Intent
from facilitator.core.lines import Line, line
from facilitator.host.data import say
from facilitator.host.inputs import Ask, Meant
from facilitator.host.prompter import Prompter
from facilitator.host.response import Kind, Response
from facilitator.host.venue import Venue
from facilitator.table import guide
from facilitator.table.hold import REPLACEABLE, Question

_HARMLESS_IN_A_PAUSE = ("resume", "wait", "no", "help")
_AN_ANSWER = 5  # words
_NEVER_ON_A_GUESS = ("add_word", "only_word")


def weigh(meant: Meant, venue: Venue, prompter: Prompter, *, spoken: bool) -> Intent | Ask | Response:
    """The intent to act on, a question to ask first, or all that there is to say."""
    intent, guess, hold = meant.intent, meant.guess, venue.hold
    understood = intent is not None and intent.name not in (LOST, ASIDE, THANKS)
    if meant.repeated or (hold.on_break and not understood):
        return Response(Kind.SILENCE)
    now = venue.table.attention
    if not (understood or spoken or now.story) and now.narrating and len(meant.text.split()) >= _AN_ANSWER:
        return Response(Kind.MISS, [say("story.not_kept"), *guide.offered(now.offers[:1])])
    if intent is None or intent.name == LOST:
        lines, menu = prompter.missed(now, guess.phrase if guess else "", paused=hold.paused)
        hold = hold.without(*REPLACEABLE)
        venue.hold = hold.without("menu").asking(menu) if menu else hold
        return Response(Kind.MISS, lines)
    if not understood:
        quiet = spoken and intent.name == ASIDE
        return Response(Kind.SILENCE) if quiet else Response(lines=[say(f"courtesy.{intent.name}")])
    if intent.name in PAUSING or (hold.paused and intent.name in _HARMLESS_IN_A_PAUSE):
        return intent
    if hold.paused and intent.name == "ready" and (guess or not meant.sure):
        return Response(lines=[say("unclear")])  # nor may a "yes" stand in for it
    if guess and guess.asks:
        venue.hold = hold.without(*REPLACEABLE).asking(Question("blank", yes=intent))
        return Response(lines=[line(guess.asks)])
    if meant.sure and not (guess and _is_final(intent, venue, spoken=spoken)):
        return intent
    if intent.name in ("yes", "no") and guess:
        question = say("did_you_mean", phrase=intent.name)  # a bare "No?" could be answered either way
    else:
        question = line(_sentence(guess.phrase), "?") if guess else say("did_you_say", phrase=meant.text)
    return Ask([question, *([say("yes_or_no")] if hold.paused else [])], intent)


def what_was_done(meant: Meant, response: Response, prompt: tuple[Line, ...]) -> list[Line]:
    """A guessed move that has no news of its own is named, so that a wrong guess can be undone."""
    plain = meant.intent is not None and meant.intent.name in ("next", "yes", "no", "begin", "start")
    if meant.guess and response.stepped and not plain and all(each in prompt for each in response.lines):
        return [say("taken_as", phrase=meant.guess.phrase)]
    return []


def _is_final(intent: Intent, venue: Venue, *, spoken: bool) -> bool:
    """Ending, erasing and, aloud, leaving are not here, since they ask first however they were put."""
    ends = venue.saved is not None and venue.saved.table.would_end(intent)
    return ends or intent.name in _NEVER_ON_A_GUESS or (intent.name == "quit" and not spoken)


def _sentence(phrase: str) -> str:
    return phrase[:1].upper() + phrase[1:]

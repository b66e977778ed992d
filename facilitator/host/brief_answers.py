"""What came when the box asked for a name or a few words, and ended by itself. It may be neither."""

from facilitator.core.names import heard_name
from facilitator.core.text import bare
from facilitator.host import typed
from facilitator.host.data import say
from facilitator.host.inputs import FellSilent, Meant, Pause
from facilitator.host.response import Kind, Response
from facilitator.host.snapshot import Snapshot
from facilitator.language.courtesy import HESITATIONS

# Not every command: a short name is easily written down as "done" or "next".
_MEANT_FOR_THE_BOX = (
    *("go_back", "new_game", "same_players", "count", "start", "about"),
    *("how_to_play", "keep_out", "choose", "skip", "repeat", "help", "meaning", "example"),
)
_STILL_THINKING = ("", "let me think", "let me see", "lets see", "hang on", "hold on", "good question")
_GARBLED_NAME = 5  # words that one name can be written down as


def weigh(said: FellSilent, now: Snapshot) -> Pause | Meant | Response | str:
    """A pause, a command, a reason to record again, or the words to keep with the recording."""
    transcript, words = said.transcript, bare(said.transcript).split()
    if pause := typed.as_pause(transcript, now):
        return Pause(pause.phrase)
    command = typed.as_command(transcript, now) if transcript else None
    if command and command.intent and command.intent.name in _MEANT_FOR_THE_BOX:
        return command
    if words and " ".join(word for word in words if word not in HESITATIONS) in _STILL_THINKING:
        return Response(Kind.SILENCE)
    if now.attention.naming and len(words) > _GARBLED_NAME and not heard_name(transcript):
        return Response(lines=[say("story.only_name")])
    return said.as_name or transcript

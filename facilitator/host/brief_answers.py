"""What came when the box asked for a name or a few words, and ended by itself. It may be neither."""

from difflib import get_close_matches

from facilitator.core.names import heard_name
from facilitator.core.numbers import cardinal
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
# A table that has picked the wrong game says these in place of a name, and they are often written badly.
_HEAD_COUNTS = [
    way.format(cardinal(n))
    for way in ("{} players", "there are {} of us", "we are {} people")
    for n in range(2, 7)
]
_NEARLY = 0.7


class BriefAnswers:
    def __init__(self) -> None:
        self._asked_again = False

    def weigh(self, said: FellSilent, now: Snapshot) -> Pause | Meant | Response | str:
        """A pause, a command, a reason to record again, or the words to keep with the recording."""
        transcript, words = said.transcript, bare(said.transcript).split()
        if pause := typed.as_pause(transcript, now):
            return Pause(pause.phrase)
        story = said.as_name or transcript
        doubtful = now.attention.naming and bool(words) and not heard_name(story)
        counts = get_close_matches(" ".join(words), _HEAD_COUNTS, 1, _NEARLY) if doubtful else []
        command = typed.as_command(counts[0] if counts else transcript, now) if transcript else None
        if command and command.intent and command.intent.name in _MEANT_FOR_THE_BOX:
            return command
        if words and " ".join(word for word in words if word not in HESITATIONS) in _STILL_THINKING:
            return Response(Kind.SILENCE)
        # Only once, since a rare name may be written down as a sentence however it is said.
        self._asked_again = doubtful and not self._asked_again
        return Response(lines=[say("story.only_name")]) if self._asked_again else story

"""What it takes to get from the lobby to the first scene or face card, with three players.

    python -m scripts.bench.setting_up [GAME...] [--voice piper|pyttsx3] [--show]

Each reply is rendered as the box would play it, gaps included. The players' own recordings
are in flite's voices. Nothing is heard: a phrase counts as a command wherever it needs the wake word.
"""

import argparse
import os
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from facilitator.core.intents import Intent
from facilitator.core.sound import BLOCK, RATE, to_pcm
from facilitator.games import all_games
from facilitator.host.host import Host
from facilitator.host.inputs import Enter, FellSilent, Greet, Meant, Presets, Recorded, Transcribed, Typed
from facilitator.host.response import Kind, Response, WordedLine
from facilitator.runner.spoken.speaker import Speaker
from facilitator.store.settings import Settings
from scripts.bench.box_on_card import support
from scripts.bench.reporting import heading, row

voices = support("voices")

# What the players say. A sentence with a capital is story.
NAMES = ("Mara.", "Tom.", "Priya.")
SCRIPTS = {
    "ground-itself": (
        *("the ground itself", "three players", *NAMES, "begin", "next", "next", "next"),
        *("A lighthouse on a cold rock.", "roll the die", "keep it"),
    ),
    "timelines": (
        *("timelines", "three players", *NAMES, "begin"),
        *("Forty two.", "A woman.", "A photo booth.", "Thirty.", "From mending clocks."),
        *("Missing Dad's last call, in 2008.", "yes", "Leaving school, in 1999.", "yes"),
        *("Selling the house.", "twenty fifteen", "yes"),
    ),
    "palimpsest": ("palimpsest", *NAMES, "begin", "next", "next", "next"),
}


class Table:
    def __init__(self, voice: str) -> None:
        self.commands = 0
        self._host = Host(all_games(), Settings(voice=voice), Presets(seed=1), spoken=True)
        self._speaker = Speaker(self._host, lambda cue: None, live=False)

    def close(self) -> None:
        self._speaker.close()
        self._host.close()

    def replies(self, script: tuple[str, ...]) -> Iterator[Response]:
        self._host.take(Enter())
        yield self._host.take(Greet())
        for words in script:
            response = self._tell(words) if words[0].isupper() else self._say(words)
            if not response.stepped:
                raise SystemExit(f'The box did not take "{words}".')
            yield response

    def seconds(self, response: Response) -> tuple[float, float]:
        """Of the box's own voice, and of all that it plays."""
        own = [replace(each, pieces=[p for p in each.pieces if not p.recorded]) for each in response.said]
        return self._played(own, tone=False), self._played(response.said, tone=response.heard is not None)

    def _played(self, said: Sequence[WordedLine], *, tone: bool) -> float:
        self._speaker.cut()
        self._speaker.add(Kind.ANSWER, said, heard=tone)
        blocks = 0
        while not self._speaker.has_finished():
            self._speaker.playback.pull(BLOCK)
            blocks += 1
        return blocks * BLOCK / RATE

    def _say(self, phrase: str) -> Response:
        answers = self._host.snapshot.sayable.answers
        response = self._host.take(Typed(f"facilitator, {phrase}"))
        self.commands += not (response.heard and response.heard.intent in answers)
        return response

    def _tell(self, story: str) -> Response:
        host, sound = self._host, to_pcm(voices.speak(story, "rms"))
        host.take(Recorded(sound))
        if host.snapshot.attention.brief:
            return host.take(FellSilent(story))
        self.commands += 1
        response = host.take(Meant("done", Intent("done")))
        later = host.take(Transcribed(response.kept or 0, sound, story))
        return Response(response.kind, heard=response.heard, stepped=True, said=[*response.said, *later.said])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("games", nargs="*", default=list(SCRIPTS))
    parser.add_argument("--voice", choices=("piper", "pyttsx3"), default="piper")
    parser.add_argument("--show", action="store_true", help="print each reply, with its length")
    options = parser.parse_args()
    cache = Path(tempfile.gettempdir(), "facilitator-bench-speech")
    cache.mkdir(exist_ok=True)
    rows = []
    for game in options.games:
        with tempfile.TemporaryDirectory() as home:
            os.environ["FACILITATOR_HOME"] = home
            Path(home, "cache").symlink_to(cache)
            with closing(Table(options.voice)) as table:
                lengths = []
                for response in table.replies(SCRIPTS[game]):
                    lengths.append(table.seconds(response))
                    if options.show:
                        print(f"{lengths[-1][1]:5.1f}", *(said.text for said in response.said))
        own, whole = zip(*lengths, strict=True)
        rows.append((game, table.commands, f"{sum(own):.0f} s", f"{sum(whole):.0f} s", f"{max(whole):.0f} s"))
    heading("game", "wake-word commands", "speech", "with tones and recordings", "longest reply")
    for each in rows:
        row(*each)


if __name__ == "__main__":
    main()

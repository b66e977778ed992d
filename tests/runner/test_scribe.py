import queue
from functools import partial
from types import SimpleNamespace

from facilitator.core.intents import Intent
from facilitator.core.sound import to_pcm
from facilitator.hearing.story.transcripts import transcribe
from facilitator.host.inputs import Meant, Recorded
from facilitator.runner.spoken.scribe import Scribe
from tests.support.evening import NEWEST, Evening
from tests.support.voices import speak

STORY = "The water covers the whole town."


def test_a_transcript_that_a_restart_left_unmade_is_made_when_the_game_is_opened(moonshine):
    with Evening(spoken=True) as table:
        table.type("take a note")
        table.take(Recorded(to_pcm(speak(STORY, "rms"))))
        table.take(Meant("done", Intent("done")))
        story = table.response.kept
    with Evening(NEWEST, spoken=True) as table:
        outlets, posted = [], queue.SimpleQueue()
        gate = SimpleNamespace(add_outlet=outlets.append, post=posted.put)
        Scribe(table.host, gate, partial(transcribe, moonshine), None, live=True)
        outlets[0](table.response)
        table.take(posted.get(timeout=120))
        assert [told.text for told in table.host.story(story)] == [STORY]

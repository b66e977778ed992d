import queue
import time
from types import SimpleNamespace

import pytest

from facilitator.core.intents import Intent
from facilitator.core.sound import to_pcm
from facilitator.hearing.story.transcripts import transcribe
from facilitator.host.inputs import Meant, Recorded
from facilitator.runner.spoken.scribe import Scribe
from facilitator.runner.spoken.shedding import FREE_PHRASING, RENDERING_AHEAD, TRANSCRIPTS, Shedding
from tests.support import needs
from tests.support.evening import Evening
from tests.support.table_aloud import TableAloud
from tests.support.voices import speak

ORDER = [TRANSCRIPTS, RENDERING_AHEAD, FREE_PHRASING]


@pytest.mark.parametrize(
    ("safe_word_lag", "command_lag", "shed"),
    [(0.1, 0.5, 0), (0.3, 0, 1), (0, 1.5, 1), (1, 0, 2), (0, 5, 2), (2.5, 0, 3), (0, 10, 3)],
)
def test_work_is_shed_in_order_and_comes_back(safe_word_lag, command_lag, shed):
    now = [0]
    shedding = Shedding(lambda: now[0])
    shedding.note(safe_word_lag, command_lag)
    now[0] = 5
    shedding.note(0, 0)
    assert [work for work in ORDER if not shedding.allows(work)] == ORDER[:shed]
    now[0] = 60
    assert all(map(shedding.allows, ORDER))


def test_a_transcript_that_was_put_off_is_made_later(moonshine):
    now, posted = [0], queue.SimpleQueue()
    shedding = Shedding(lambda: now[0])
    shedding.note(0.3, 0)
    heard = []

    def written(stretches):
        return transcribe(moonshine, (heard.append(now[0]) or each for each in stretches))

    with Evening(spoken=True) as table:
        table.type("take a note")
        table.take(Recorded(to_pcm(speak("The water covers the whole town.", "rms"))))
        table.take(Meant("done", Intent("done")))
        gate = SimpleNamespace(add_outlet=lambda outlet: None, post=posted.put)
        Scribe(table.host, gate, written, None, live=True, shedding=shedding).note(table.response.kept)
        time.sleep(0.3)
        now[0] = 60
        assert "water" in posted.get(timeout=120).text
    assert heard == [60]


def test_with_free_phrasing_shed_the_fixed_phrases_and_the_safe_word_work_and_the_table_is_told_once():
    needs.model_folder()
    own_words = "facilitator, we would love to get going now"
    with TableAloud("ground-itself", ("Ana", "Ben"), seed=1) as table:
        now = [0]
        table._talk.shedding = shedding = Shedding(lambda: now[0])
        shedding.note(2.5, 0)
        for _ in range(2):
            table.say(own_words)
            assert [each.heard.intent for each in table.responses if each.heard][-1] is None
        assert " ".join(table.transcript).count("This computer is struggling") == 1
        table.say("facilitator, where are we")
        assert table.responses[-1].heard.intent == "where"
        now[0] = 60
        table.listen()
        table.say(own_words)
        assert table.responses[-1].heard.intent == "begin"
        shedding.note(2.5, 0)
        table.say("pause the game")
        assert table.now.paused

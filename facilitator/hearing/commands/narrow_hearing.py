"""Which fixed phrase a call in noise was, supposing that it was one."""

from dataclasses import replace

from facilitator.core.sound import Samples
from facilitator.hearing.gain import gain_for, peak
from facilitator.hearing.recognition import SpeechModel, texts
from facilitator.language.grammar import Grammar
from facilitator.language.readings import Reading
from facilitator.language.vocabulary import Vocabulary

HYPOTHESES = 40
PER_STRAY_WORD = 2.5  # of doubt
MOST_STRAYS_BEFORE = 2


def narrow_readings(
    model: SpeechModel, vocabulary: Vocabulary, wake_word: str, sound: Samples
) -> list[Reading]:
    """The best first. There are no other words to hear, so a word or two may be strays on either side."""
    legal = tuple(name for name in vocabulary.intents if name not in vocabulary.unlikely)
    grammar = Grammar(replace(vocabulary, intents=legal), model.knows)
    recogniser = model.recogniser(grammar.sentences(wake_word), HYPOTHESES)
    recogniser.hear(sound * gain_for(peak(sound)))
    found = []
    for hypothesis in recogniser.finish_ranked():
        said, wake = texts(hypothesis.words), wake_word.split()[-1]
        said = said[said.index(wake) + 1 :] if wake in said else said
        for start in range(min(MOST_STRAYS_BEFORE + 1, len(said))):
            for length in grammar.fit(said[start:]).whole:
                doubt = hypothesis.doubt + PER_STRAY_WORD * (len(said) - length)
                found.append(Reading(" ".join(said), doubt, " ".join(said[start : start + length])))
    return sorted(found, key=lambda each: each.doubt)

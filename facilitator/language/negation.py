"""A phrase and its denial are often one soft sound apart, so each has to be listened for and told apart."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from facilitator.language.cover import Sentence

_CONTRACTED = {
    "is": "isn't",
    "are": "aren't",
    "was": "wasn't",
    "has": "hasn't",
    "have": "haven't",
    "do": "don't",
    "will": "won't",
    "can": "can't",
}
_JOINED = {"s": "isn't", "re": "aren't", "m": "am not", "ll": "won't", "ve": "haven't"}
_DENYING = frozenset(["not", "never", "cannot", "nobody", "nearly", "almost", "hardly", "if", "unless"])
_ASKING = frozenset(["is", "are", "was", "were", "has", "did", "should"])
_QUESTION_WORDS = ("what", "who", "whose", "where", "when", "how")
RARER = 2  # a denial is expected this much less often than its phrase


def denies(said: Sequence[str], phrase: Sequence[str]) -> bool:
    """Whether `said` is the phrase negated, hedged or asked. What follows the phrase may be other talk."""
    if phrase[-1] not in said:
        return False
    before = said[: said.index(phrase[-1])]
    return count_denials(before) > count_denials(phrase) or (said[0] in _ASKING and said[0] != phrase[0])


def count_denials(words: Sequence[str]) -> int:
    return sum(word in _DENYING or word.endswith("n't") for word in words)


def denials_of(sentences: Iterable[Sentence]) -> Iterator[Sentence]:
    """For a recogniser to expect beside them, or it takes "isn't" for the "is" that it was told of."""
    examples: dict[Sentence, tuple[Sentence, int]] = {}
    counts: Counter[Sentence] = Counter()
    openings: dict[str, Sentence] = {}
    for sentence, times in Counter(sentences).items():
        if count_denials(sentence) or sentence[0].partition("'")[0] in _QUESTION_WORDS:
            continue
        openings.setdefault(sentence[0], sentence)
        for at, word in enumerate(sentence[:-1]):
            if word in _CONTRACTED or word.partition("'")[2] in _JOINED:
                around = sentence[max(at - 1, 0) : at + 2]
                examples.setdefault(around, (sentence, at))
                counts[around] += times
    for around, (sentence, at) in examples.items():
        yield from list(_denied_at(sentence, at)) * -(-counts[around] // RARER)
    yield from (("don't", *sentence) for sentence in openings.values())


def _denied_at(sentence: Sentence, at: int) -> Iterator[Sentence]:
    before, verb, after = sentence[:at], sentence[at], sentence[at + 1 :]
    yield (*before, verb, "not", *after)
    if verb in _CONTRACTED:
        yield (*before, _CONTRACTED[verb], *after)
    subject, _, joined = verb.partition("'")
    if joined and subject != "let":
        yield (*before, subject, *_JOINED[joined].split(), *after)
    if before and verb in _ASKING:
        yield (verb, *before, *after)

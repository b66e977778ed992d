"""Moonshine base, as `hearing.recognition.Transcriber`."""

import functools
import math
from collections.abc import Collection, Iterator
from pathlib import Path
from statistics import fmean
from typing import Any

import numpy as np

from facilitator.core.memory import give_back
from facilitator.core.sound import RATE, Samples
from facilitator.language.readings import Transcript

TOKENS_A_SECOND = 7  # nobody talks faster, so any more is the model running on
LOOP_TOKENS = 8  # a loop is the same tokens three times over, and at least this many in all
TO_BEGIN, TO_FINISH = 2.5, 4.0  # how far it leans to a likely word, as logarithms of odds
LEVEL = 0.06
SHORTEST_S = 1.0  # it gives up on less

_BEGIN, _END = 1, 2
_AS_REQUESTED = 1
_EMPTY_PAST = np.zeros((1, 8, 0, 52), np.float32)


class Moonshine:
    def __init__(self, folder: Path) -> None:
        import onnxruntime
        from tokenizers import Tokenizer

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.log_severity_level = 4
        _make_shared_arena()
        options.add_session_config_entry("session.use_env_allocators", "1")
        self._then_shrink = onnxruntime.RunOptions()
        self._then_shrink.add_run_config_entry("memory.enable_memory_arena_shrinkage", "cpu:0")
        self._encoder, self._decoder = (
            onnxruntime.InferenceSession(folder / f"{part}_quantized.onnx", options, ["CPUExecutionProvider"])
            for part in ("encoder_model", "decoder_model_merged")
        )
        self._past = [each.name for each in self._decoder.get_inputs() if each.name.startswith("past")]
        self._tokenizer = Tokenizer.from_file(folder / "tokenizer.json").compile()

    def write(self, samples: Samples, opening: str = "", likely: Collection[str] = ()) -> Transcript:
        given = list(self._tokenizer.encode(f"{opening.capitalize()},").ids) if opening else [_BEGIN]
        forms = (form for word in likely for form in (word, word.capitalize()))
        spellings = [list(self._tokenizer.encode(form).ids)[1:] for form in forms]
        tokens: list[int] = []
        doubts: list[float] = []
        for token, doubt in self._tokens(samples, given, spellings):
            tokens.append(token)
            doubts.append(doubt)
            if repeats := _looped(tokens):
                del tokens[-repeats:]
                break
            if len(tokens) > TOKENS_A_SECOND * (len(samples) / RATE + 1):
                break
        give_back()
        return Transcript(self._tokenizer.decode(tokens).strip(), fmean(doubts or [0.0]))

    def _tokens(
        self, samples: Samples, given: list[int], spellings: list[list[int]]
    ) -> Iterator[tuple[int, float]]:
        """The likeliest token each time, with its doubt. The first is never the end: there is speech."""
        sound = np.pad(samples, (0, max(round(SHORTEST_S * RATE) - len(samples), 0)))
        sound = sound * np.float32(LEVEL / max(float(samples.std()), 1e-4))
        heard = self._encoder.run(None, {"input_values": sound[None]}, self._then_shrink)[0]
        inputs: dict[str, Any] = {"encoder_hidden_states": heard, **dict.fromkeys(self._past, _EMPTY_PAST)}
        first, written = True, list(given)
        while True:
            inputs |= {"input_ids": np.array([given], np.int64), "use_cache_branch": np.array([not first])}
            logits, *present = self._decoder.run(None, inputs)
            scores = logits[0, -1] - logits[0, -1].max()
            total = math.log(float(np.exp(scores).sum()))
            if first:
                scores[_END] = -np.inf
            if scores.argmax() == _END:
                return
            token = int((scores + _leaning(written, spellings, len(scores))).argmax())
            written.append(token)
            yield token, total - float(scores.max())
            # What it made of the sound is given only the first time.
            pairs = zip(self._past, present, strict=True)
            inputs |= {name: value for name, value in pairs if first or "decoder" in name}
            given, first = [token], False


@functools.cache
def _make_shared_arena() -> None:
    """Otherwise each half keeps working memory of its own, and doubles it whenever it runs short."""
    import onnxruntime as ort

    arena = ort.OrtMemoryInfo("Cpu", ort.OrtAllocatorType.ORT_ARENA_ALLOCATOR, 0, ort.OrtMemType.DEFAULT)
    ort.create_and_register_allocator(arena, ort.OrtArenaCfg({"arena_extend_strategy": _AS_REQUESTED}))


def _leaning(written: list[int], spellings: list[list[int]], size: int) -> Samples:
    """A bonus for each token that begins a likely word, and more for one that carries it on."""
    bonus = np.zeros(size, np.float32)
    for spelling in spellings:
        for at, token in enumerate(spelling):
            if at == 0 or written[-at:] == spelling[:at]:
                bonus[token] = max(bonus[token], TO_FINISH if at else TO_BEGIN)
    return bonus


def _looped(tokens: list[int]) -> int:
    """How many tokens at the end only repeat those before them."""
    for period in range(1, len(tokens) // 3 + 1):
        times = max(3, -(-LOOP_TOKENS // period))
        if tokens[-period * times :] == tokens[-period:] * times:
            return period * (times - 1)
    return 0

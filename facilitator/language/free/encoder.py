"""A sentence as a point among its meanings, by all-MiniLM-L6-v2."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Vector = NDArray[np.float32]

WIDTH = 384
_MOST_PIECES = 64


class Encoder:
    def __init__(self, folder: Path) -> None:
        import onnxruntime
        from tokenizers import Tokenizer, Truncation

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(
            folder / "model_quantized.onnx", options, providers=["CPUExecutionProvider"]
        )
        tokenizer = Tokenizer.from_file(folder / "tokenizer.json")
        tokenizer.padding, tokenizer.truncation = None, Truncation(max_length=_MOST_PIECES)
        self._tokenizer = tokenizer.compile()

    def encode(self, text: str) -> Vector:
        """Of length one. One sentence at a time, since a batch would change how each is rounded."""
        ids = np.array([self._tokenizer.encode(text).ids], np.int64)
        given = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        mean: Vector = self._session.run(None, given)[0][0].mean(axis=0)
        return mean / np.float32(np.linalg.norm(mean))

"""Copies the published embedding's weights into the package's own layout."""

import numpy as np
import onnx

from facilitator.hearing.spotting.trained.embedding import WEIGHTS_FILE
from scripts.train.watchwords.sources import wakeword_resource


def write_embedding() -> None:
    _, spectrum = _read("melspectrogram.onnx")
    weights = {"taper": spectrum["0.stft.conv_real.weight"][0, 0], "bands": spectrum["1.melW"]}
    layers, tensors = _read("embedding_model.onnx")
    for number, (_, kernel_name, *bias_name) in enumerate(layers):
        kernel = tensors[kernel_name].transpose(2, 3, 1, 0)
        weights[f"kernel{number}"] = np.ascontiguousarray(kernel, np.float16)
        weights[f"bias{number}"] = (
            tensors[bias_name[0]] if bias_name else np.zeros(kernel.shape[-1], np.float32)
        )
    np.savez_compressed(WEIGHTS_FILE, allow_pickle=False, **weights)


def _read(name: str) -> tuple[list[list[str]], dict[str, np.ndarray]]:
    """The inputs of each convolution, and the tensors by name."""
    graph = onnx.load_from_string(wakeword_resource(name)).graph
    tensors = {tensor.name: onnx.numpy_helper.to_array(tensor) for tensor in graph.initializer}
    return [list(node.input) for node in graph.node if node.op_type == "Conv"], tensors

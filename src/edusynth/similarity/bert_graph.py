"""Writes a BERT sentence encoder as an ONNX graph with 8-bit matrix products."""

from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

# Without VNNI, x86 adds two 8-bit products in 16 bits. Seven-bit weights cannot overflow that, so one graph is
# right on every CPU.
LARGEST_WEIGHT = 63
RUNTIME = "com.microsoft"


def can_compile(model: Any) -> bool:
    """Whether a sentence-transformers model is a plain BERT with mean or first-token pooling."""
    if [type(module).__name__ for module in model] not in (
        ["Transformer", "Pooling"],
        ["Transformer", "Pooling", "Normalize"],
    ):
        return False
    config = model[0].auto_model.config
    return (
        config.model_type == "bert"
        and config.hidden_act == "gelu"
        and model[1].pooling_mode in {"mean", "cls"}
        and model.default_prompt_name is None
    )


def write_graph(model: Any, folder: Path) -> None:
    """Writes model.onnx, and words.npy: the word table is most of the model, and is mapped rather than loaded."""
    bert = model[0].auto_model
    weights = {name: tensor.float().numpy() for name, tensor in bert.state_dict().items()}
    graph = _Graph(weights, bert.config.layer_norm_eps)

    places = weights["embeddings.position_embeddings.weight"] + weights["embeddings.token_type_embeddings.weight"][0]
    tokens = graph.add_and_norm("words", graph.op("Gather", places, "positions"), "embeddings")
    for layer in range(bert.config.num_hidden_layers):
        tokens = _layer(graph, tokens, f"encoder.layer.{layer}", bert.config.num_attention_heads)
    if model[1].pooling_mode == "mean":
        pooled = graph.op("ReduceMean", tokens, axes=[1], keepdims=0)
    else:
        pooled = graph.op("Gather", tokens, np.array(0), axis=1)

    width = bert.config.hidden_size
    inputs = [
        helper.make_tensor_value_info("words", TensorProto.FLOAT, [1, "tokens", width]),
        helper.make_tensor_value_info("positions", TensorProto.INT64, ["tokens"]),
    ]
    output = helper.make_tensor_value_info(pooled, TensorProto.FLOAT, [1, width])
    whole = helper.make_graph(graph.nodes, "encoder", inputs, [output], graph.constants)
    operators = [helper.make_opsetid("", 17), helper.make_opsetid(RUNTIME, 1)]
    onnx.save(helper.make_model(whole, opset_imports=operators, ir_version=9), folder / "model.onnx")
    np.save(folder / "words.npy", weights["embeddings.word_embeddings.weight"].astype(np.float16))


class _Graph:
    def __init__(self, weights: dict[str, np.ndarray], epsilon: float) -> None:
        self.nodes: list[Any] = []
        self.constants: list[Any] = []
        self._weights = weights
        self._epsilon = epsilon

    def op(self, kind: str, *inputs: str | np.ndarray, **attributes: Any) -> str:
        """Adds a node and returns its output's name. Arrays among the inputs become constants."""
        names = [value if isinstance(value, str) else self._constant(value) for value in inputs]
        output = f"node{len(self.nodes)}"
        self.nodes.append(helper.make_node(kind, names, [output], **attributes))
        return output

    def linear(self, tokens: str, name: str) -> str:
        matrix = self._weights[f"{name}.weight"].T
        scales = np.maximum(np.abs(matrix).max(axis=0), 1e-12) / LARGEST_WEIGHT
        rounded = np.round(matrix / scales).astype(np.int8)
        bias = self._weights[f"{name}.bias"]
        return self.op("DynamicQuantizeMatMul", tokens, rounded, scales, "", bias, domain=RUNTIME)

    def add_and_norm(self, left: str, right: str, name: str) -> str:
        scale, shift = self._weights[f"{name}.LayerNorm.weight"], self._weights[f"{name}.LayerNorm.bias"]
        return self.op("LayerNormalization", self.op("Add", left, right), scale, shift, epsilon=self._epsilon)

    def _constant(self, value: np.ndarray) -> str:
        name = f"constant{len(self.constants)}"
        self.constants.append(numpy_helper.from_array(value, name))
        return name


def _layer(graph: _Graph, tokens: str, name: str, heads: int) -> str:
    projections = [graph.linear(tokens, f"{name}.attention.self.{part}") for part in ("query", "key", "value")]
    attended = graph.op("MultiHeadAttention", *projections, num_heads=heads, domain=RUNTIME)
    mixed = graph.linear(attended, f"{name}.attention.output.dense")
    tokens = graph.add_and_norm(mixed, tokens, f"{name}.attention.output")
    widened = graph.op("Gelu", graph.linear(tokens, f"{name}.intermediate.dense"), domain=RUNTIME)
    return graph.add_and_norm(graph.linear(widened, f"{name}.output.dense"), tokens, f"{name}.output")

"""Writes the weightless graphs of the reading models into moot/models/local/graphs.

Needs torch, transformers and onnx, which Moot itself does not. From the root of the repository:

    PYTHONPATH=. python scripts/export_graphs.py
"""

import gzip
import io
import math

import numpy as np
import onnx
import torch
from onnx import TensorProto, helper, numpy_helper
from transformers import AutoConfig, AutoModel, AutoModelForSequenceClassification, PretrainedConfig

from moot.models.local.catalogue import READING, LocalModel
from moot.models.local.folder import GRAPHS, WEIGHTS
from moot.models.local.weights import POSITIONS_EPSILON, ROTATION, Layout, Placement

ALIGNMENT = 4096
CONSTANTS = {
    "rotation": ROTATION,
    "in_blocks": np.array([-1, len(ROTATION)]),
    "least_peak": np.float32(1e-12),
    "step": np.float32(1 / 127),
    "middle": np.uint8(128),
    "one": np.array([1]),
    "last_axis": np.array([-1]),
}


class Embedding(torch.nn.Module):
    """From tokens to the mean of their vectors, of length one."""

    loader = AutoModel

    def __init__(self, model: LocalModel) -> None:
        super().__init__()
        self.inner = self.loader.from_pretrained(
            model.repository, revision=model.revision, dtype=torch.float32, attn_implementation="eager"
        )

    def forward(self, tokens: torch.Tensor) -> torch.Tensor:
        return torch.nn.functional.normalize(self.inner(tokens).last_hidden_state[0].mean(0), dim=0)


class Entailment(Embedding):
    """From tokens to the chances of entailment and of contradiction, whatever the order of the publisher's labels."""

    loader = AutoModelForSequenceClassification

    def forward(self, tokens: torch.Tensor) -> torch.Tensor:
        labels = self.inner.config.label2id
        return self.inner(tokens).logits[0].softmax(0)[[labels["entailment"], labels["contradiction"]]]


def reference(model: LocalModel) -> torch.nn.Module:
    return (Embedding if model.task == "embedding" else Entailment)(model).eval()


def traced(model: LocalModel) -> onnx.ModelProto:
    """Without constant folding, every weight keeps the name that it has in the checkpoint."""
    file = io.BytesIO()
    torch.onnx.export(
        reference(model),
        (torch.arange(5, 25)[None],),
        file,
        input_names=["tokens"],
        output_names=["figures"],
        dynamic_axes={"tokens": {1: "length"}},
        opset_version=17,
        do_constant_folding=False,
        dynamo=False,
    )
    return onnx.load_from_string(file.getvalue())


class Rewriter:
    """Moves a graph's weights out to one file, with its matrices and its table of words in eight bits."""

    def __init__(self, graph: onnx.GraphProto, config: PretrainedConfig) -> None:
        self.shapes = {tensor.name: list(tensor.dims) for tensor in graph.initializer}
        self.transposed = {n.output[0]: n.input[0] for n in graph.node if self.transposes_weight(n)}
        self.makers = {output: node for node in graph.node for output in node.output}
        self.config = config
        self.layout: dict[str, Placement] = {}
        self.tensors = [numpy_helper.from_array(np.asarray(value), name) for name, value in CONSTANTS.items()]
        self.quantised: set[str] = set()
        self.end = 0

    def transposes_weight(self, node: onnx.NodeProto) -> bool:
        return node.op_type == "Transpose" and node.input[0] in self.shapes

    def reserve(self, name: str, kind: int, shape: list[int]) -> int:
        offset, length = self.end, math.prod(shape) * helper.tensor_dtype_to_np_dtype(kind).itemsize
        tensor = TensorProto(name=name, data_type=kind, dims=shape, data_location=TensorProto.EXTERNAL)
        for key, value in {"location": WEIGHTS, "offset": offset, "length": length}.items():
            tensor.external_data.add(key=key, value=str(value))
        self.tensors.append(tensor)
        self.end += math.ceil(length / ALIGNMENT) * ALIGNMENT
        return offset

    def place(self, name: str, form: str, shape: list[int], scales: list[int] | None = None) -> None:
        if name not in self.layout:
            self.layout[name] = Placement(
                tensor=name.removeprefix("inner."),
                form=form,
                offset=self.reserve(name, TensorProto.INT8 if scales else TensorProto.FLOAT, shape),
                scales_offset=self.reserve(f"{name}.scales", TensorProto.FLOAT, scales) if scales else 0,
            )

    def rewritten(self, node: onnx.NodeProto) -> list[onnx.NodeProto]:
        if self.transposes_weight(node):
            return []
        if node.op_type == "MatMul" and node.input[1] in self.transposed:
            return self.product(node, self.transposed[node.input[1]])
        if node.op_type == "Gather" and node.input[0].endswith("word_embeddings.weight"):
            return self.lookup(node, node.input[0])
        if node.op_type == "Transpose" and self.makers[node.input[0]].op_type == "Tile":
            return self.positions(node)
        if node.op_type == "Shape" and node.input[0] in self.makers and self.makers[node.input[0]].op_type == "Tile":
            return self.shape_of_positions(node)
        if node.op_type == "GatherElements" and self.makers[node.input[0]].op_type == "MatMul":
            return self.positions_in_reach(node)
        for name in node.input:
            if name in self.shapes:
                self.place(name, "float", self.shapes[name])
        return [node]

    def product(self, node: onnx.NodeProto, name: str) -> list[onnx.NodeProto]:
        (rows, columns), given = self.shapes[name], node.input[0]
        self.place(name, "matrix", [columns, rows], [rows])
        inputs = [f"{given}.levels", name, "step", f"{name}.scales", "middle"]
        return [
            *self.in_eight_bits(given),
            helper.make_node("MatMulIntegerToFloat", inputs, [f"{node.output[0]}.share"], domain="com.microsoft"),
            helper.make_node("Mul", [f"{node.output[0]}.share", f"{given}.peak"], node.output),
        ]

    def in_eight_bits(self, name: str) -> list[onnx.NodeProto]:
        """Rotates each token's figures, and gives them as `levels` of their own `peak`."""
        if name in self.quantised:
            return []
        self.quantised.add(name)
        return [
            helper.make_node("Shape", [name], [f"{name}.shape"]),
            helper.make_node("Reshape", [name, "in_blocks"], [f"{name}.blocks"]),
            helper.make_node("MatMul", [f"{name}.blocks", "rotation"], [f"{name}.rotated"]),
            helper.make_node("Reshape", [f"{name}.rotated", f"{name}.shape"], [f"{name}.rows"]),
            helper.make_node("Abs", [f"{name}.rows"], [f"{name}.sizes"]),
            helper.make_node("ReduceMax", [f"{name}.sizes"], [f"{name}.largest"], axes=[-1]),
            helper.make_node("Max", [f"{name}.largest", "least_peak"], [f"{name}.peak"]),
            helper.make_node("Div", [f"{name}.rows", f"{name}.peak"], [f"{name}.shares"]),
            helper.make_node("QuantizeLinear", [f"{name}.shares", "step", "middle"], [f"{name}.levels"]),
        ]

    def lookup(self, node: onnx.NodeProto, name: str) -> list[onnx.NodeProto]:
        self.place(name, "table", self.shapes[name], [self.shapes[name][0], 1])
        return [
            helper.make_node("Gather", [name, node.input[1]], ["word.bytes"]),
            helper.make_node("Gather", [f"{name}.scales", node.input[1]], ["word.scales"]),
            helper.make_node("Cast", ["word.bytes"], ["word.levels"], to=TensorProto.FLOAT),
            helper.make_node("Mul", ["word.levels", "word.scales"], node.output),
        ]

    def positions_in_reach(self, node: onnx.NodeProto) -> list[onnx.NodeProto]:
        """DeBERTa scores each token against all 512 relative positions, and then picks those that the text has."""
        (tokens, table), (places, shape) = (self.makers[name].input for name in node.input)
        name = node.output[0]
        return [
            helper.make_node("Reshape", [places, "last_axis"], [f"{name}.flat"]),
            helper.make_node("ReduceMin", [f"{name}.flat"], [f"{name}.first"]),
            helper.make_node("ReduceMax", [f"{name}.flat"], [f"{name}.last"]),
            helper.make_node("Add", [f"{name}.last", "one"], [f"{name}.end"]),
            helper.make_node("Slice", [table, f"{name}.first", f"{name}.end", "last_axis"], [f"{name}.table"]),
            helper.make_node("MatMul", [tokens, f"{name}.table"], [f"{name}.scores"]),
            helper.make_node("Sub", [places, f"{name}.first"], [f"{name}.places"]),
            helper.make_node("Expand", [f"{name}.places", shape], [f"{name}.picks"]),
            helper.make_node("GatherElements", [f"{name}.scores", f"{name}.picks"], [name], axis=-1),
        ]

    def positions(self, node: onnx.NodeProto) -> list[onnx.NodeProto]:
        """Each layer of DeBERTa projects the same table of relative positions, twice, whatever the text.

        That is half the work of a short judgement, so the results are stored as weights.
        """
        assert self.config.layer_norm_eps == POSITIONS_EPSILON
        maker = node
        while maker.op_type != "MatMul":
            maker = self.makers[next(name for name in maker.input if name not in self.shapes)]
        heads = self.config.num_attention_heads
        shape = [heads, self.config.hidden_size // heads, 2 * self.config.position_buckets]
        self.layout[node.output[0]] = Placement(
            tensor=self.transposed[maker.input[1]].removeprefix("inner."),
            form="positions",
            offset=self.reserve(node.output[0], TensorProto.FLOAT, shape),
        )
        return []

    def shape_of_positions(self, node: onnx.NodeProto) -> list[onnx.NodeProto]:
        """Otherwise the projections would still be made, only to be measured."""
        heads = self.config.num_attention_heads
        shape = [heads, 2 * self.config.position_buckets, self.config.hidden_size // heads]
        return [helper.make_node("Constant", [], node.output, value_ints=shape)]


def needed(nodes: list[onnx.NodeProto]) -> list[onnx.NodeProto]:
    wanted, kept = {"figures"}, []
    for node in reversed(nodes):
        if wanted.intersection(node.output):
            wanted.update(node.input)
            kept.append(node)
    return kept[::-1]


def export(model: LocalModel) -> None:
    whole = traced(model)
    rewriter = Rewriter(whole.graph, AutoConfig.from_pretrained(model.repository, revision=model.revision))
    nodes = needed([new for node in whole.graph.node for new in rewriter.rewritten(node)])
    used = {name for node in nodes for name in node.input}
    tensors = [tensor for tensor in rewriter.tensors if tensor.name in used]
    graph = helper.make_graph(nodes, model.name, whole.graph.input, whole.graph.output, tensors)
    opsets = [*whole.opset_import, helper.make_opsetid("com.microsoft", 1)]
    files = {
        "onnx": helper.make_model(graph, opset_imports=opsets, ir_version=whole.ir_version).SerializeToString(),
        "layout.json": Layout.dump_json(list(rewriter.layout.values())),
    }
    for ending, content in files.items():
        (GRAPHS / f"{model.name}.{ending}.gz").write_bytes(gzip.compress(content, mtime=0))


if __name__ == "__main__":
    for pair in READING.values():
        for model in pair:
            export(model)

"""Rewrites a float graph to hold its large weights as int8.

onnxruntime's own quantizer scales activations over the whole batch, which makes a sentence's
question depend on its batch mates, and its operators do not run on WebGPU.
"""

from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

# Smaller weights, such as those of the classifiers, stay float.
MIN_WEIGHTS = 4096
LEVELS = 127


def to_int8(weights: NDArray[Any], axis: int) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    """Symmetric rounding, with one scale for each vector along `axis`."""
    scales = np.maximum(np.abs(weights).max(axis, keepdims=True), 1e-12) / LEVELS
    return np.round(weights / scales).astype(np.int8), scales.astype(np.float32)


class Quantizer:
    """With `integer_kernels`, for WASM. Without, weights turn float once, as the graph loads."""

    def __init__(self, model: onnx.ModelProto, integer_kernels: bool) -> None:
        self.model = onnx.ModelProto()
        self.model.CopyFrom(model)
        self.integer_kernels = integer_kernels
        self.large = {
            tensor.name: numpy_helper.to_array(tensor)
            for tensor in model.graph.initializer
            if np.prod(tensor.dims) >= MIN_WEIGHTS and len(tensor.dims) > 1
        }
        self.nodes: list[onnx.NodeProto] = []
        self.rounded_rows: dict[str, tuple[str, str]] = {}

    def constant(self, values: NDArray[Any]) -> str:
        name = f"constant_{len(self.model.graph.initializer)}"
        self.model.graph.initializer.append(numpy_helper.from_array(values, name))
        return name

    def add(self, operator: str, *inputs: str, **attributes: int) -> str:
        output = f"{operator}_{len(self.nodes)}"
        node = helper.make_node(operator, inputs, [output])
        node.attribute.extend(helper.make_attribute(*item) for item in attributes.items())
        self.nodes.append(node)
        return output

    def scaled(self, integers: str, scales: str) -> str:
        return self.add("Mul", self.add("Cast", integers, to=TensorProto.FLOAT), scales)

    def restored(self, weights: NDArray[Any], axis: int) -> str:
        integers, scales = to_int8(weights, axis)
        return self.scaled(self.constant(integers), self.constant(scales))

    def round_rows(self, rows: str, zero: str) -> tuple[str, str]:
        """Activations as uint8, each row with its own scale."""
        if rows not in self.rounded_rows:
            peaks = self.add("ReduceMax", self.add("Abs", rows), self.constant(np.array([-1])))
            peaks = self.add("Max", peaks, self.constant(np.array(1e-12, np.float32)))
            step = self.constant(np.array(1 / LEVELS, np.float32))
            rounded = self.add("QuantizeLinear", self.add("Div", rows, peaks), step, zero)
            self.rounded_rows[rows] = rounded, peaks
        return self.rounded_rows[rows]

    def product(self, rows: str, weights: NDArray[Any]) -> str:
        if not self.integer_kernels:
            return self.add("MatMul", rows, self.restored(weights, axis=0))
        integers, scales = to_int8(weights, axis=0)
        zero = self.constant(np.array(128, np.uint8))
        rounded, peaks = self.round_rows(rows, zero)
        product = self.add("MatMulInteger", rounded, self.constant(integers), zero)
        return self.add("Mul", self.scaled(product, self.constant(scales[0] / LEVELS)), peaks)

    def lookup(self, table: NDArray[Any], rows: str) -> str:
        if not self.integer_kernels:
            return self.add("Gather", self.restored(table, axis=1), rows)
        parts = to_int8(table, axis=1)
        return self.scaled(*(self.add("Gather", self.constant(part), rows) for part in parts))

    def rewrite(self, node: onnx.NodeProto) -> None:
        if node.op_type in ("Gemm", "MatMul") and node.input[1] in self.large:
            weights = self.large[node.input[1]]
            transposed = any(item.name == "transB" and item.i for item in node.attribute)
            result = self.product(node.input[0], weights.T if transposed else weights)
            if len(node.input) == 3:
                self.add("Add", result, node.input[2])
        elif node.op_type == "Gather" and node.input[0] in self.large:
            self.lookup(self.large[node.input[0]], node.input[1])
        else:
            # The only integer LSTM kernel scales over the batch, so an LSTM computes in float.
            node.input[:] = [
                self.restored(self.large[name], axis=-1) if name in self.large else name
                for name in node.input
            ]
            self.nodes.append(node)
        self.nodes[-1].output[:] = list(node.output)

    def quantized(self) -> onnx.ModelProto:
        graph = self.model.graph
        for node in graph.node:
            self.rewrite(node)
        used = {name for node in self.nodes for name in node.input}
        result = helper.make_graph(
            self.nodes,
            graph.name,
            graph.input,
            graph.output,
            [tensor for tensor in graph.initializer if tensor.name in used],
        )
        return helper.make_model(
            result, ir_version=self.model.ir_version, opset_imports=self.model.opset_import
        )

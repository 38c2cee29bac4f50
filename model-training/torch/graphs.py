"""The network as two ONNX graphs. `extension/model/network.ts` runs them."""

import onnx
import torch
from onnxscript import optimizer
from torch import Tensor, nn
from torch.export import Dim

from encoder import Source
from network import Encoding, Network

OPSET = 21
MAX_SOURCE_PIECES = 512  # the most that `model-files.ts` lets a recipe ask for
FOLD_LIMIT = 1 << 30


class EncoderGraph(nn.Module):
    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network

    def forward(
        self, pieces: Tensor, lengths: Tensor, positions: Tensor, padding: Tensor
    ) -> tuple[Tensor, ...]:
        encoding = self.network.encode(Source(pieces, lengths, positions, padding))
        return tuple(encoding._replace(worth=encoding.worth.sigmoid()))


class DecoderGraph(nn.Module):
    """One step for all beams. A row reads its sentence's memory and its parent row's state."""

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network

    def forward(
        self,
        memory: Tensor,  # [sentences, length, hidden]
        slots: Tensor,  # [sentences, length]
        padding: Tensor,  # [sentences, length]
        state: Tensor,  # [earlier rows, state]
        coverage: Tensor,  # [earlier rows, length]
        sentences: Tensor,  # [rows]
        parents: Tensor,  # [rows]
        previous: Tensor,  # [rows]
        k: Tensor,  # [1]
    ) -> tuple[Tensor, Tensor, Tensor]:
        network = self.network
        coverage = coverage.index_select(0, parents)
        step = network.step(
            network.embedding(previous),
            state.index_select(0, parents),
            memory.index_select(0, sentences),
            coverage,
            padding.index_select(0, sentences),
        )
        written = network.shortlist_logits(step.features).softmax(1)
        probabilities = network.slot_probabilities(
            written, step.features, step.attention, slots.index_select(0, sentences)
        )
        best, best_slots = torch.onnx.ops.symbolic_multi_out(
            "TopK",
            [probabilities, k],
            {"axis": 1},
            dtypes=[torch.float32, torch.int64],
            shapes=[probabilities.shape] * 2,
        )
        # WebGPU cannot cast int64, but it can look a number up.
        slot_numbers = torch.arange(written.shape[1] + MAX_SOURCE_PIECES, dtype=torch.float32)
        best_slots = torch.onnx.ops.symbolic(
            "Gather", [slot_numbers, best_slots], dtype=torch.float32, shape=best.shape
        )
        # One output, so that a step costs one read from the GPU.
        choices = torch.cat([best, best_slots], 1)
        return step.state, coverage + step.attention, choices


def _export(
    graph: nn.Module, inputs: dict[str, tuple[Tensor, list[str | None]]], outputs: list[str]
) -> onnx.ModelProto:
    """`inputs` gives each input an example and the names of its leading, variable axes."""
    program = torch.onnx.export(
        graph.eval(),
        kwargs={name: example for name, (example, _) in inputs.items()},
        dynamic_shapes={
            name: {axis: Dim(label) for axis, label in enumerate(axes) if label}
            for name, (_, axes) in inputs.items()
        },
        output_names=outputs,
        opset_version=OPSET,
        optimize=False,
        verbose=False,
    )
    assert program is not None
    optimizer.optimize(program.model, input_size_limit=FOLD_LIMIT, output_size_limit=FOLD_LIMIT)
    model: onnx.ModelProto = program.model_proto
    # The exporter's notes hold paths of this machine, and its shapes for TopK are placeholders.
    del model.graph.value_info[:]
    for part in (model.graph, *model.graph.node, *model.graph.input, *model.graph.output):
        del part.metadata_props[:]
    for output in model.graph.output:
        output.type.tensor_type.ClearField("shape")
    return model


@torch.no_grad()
def export_graphs(network: Network) -> dict[str, onnx.ModelProto]:
    def ids(*shape: int) -> Tensor:
        return torch.ones(shape, dtype=torch.int32)

    sentences, length, earlier, rows = 2, 7, 3, 5
    by_piece: list[str | None] = ["sentences", "length"]
    encoder_inputs: dict[str, tuple[Tensor, list[str | None]]] = {
        "pieces": (ids(sentences, length), by_piece),
        "lengths": (ids(sentences), ["sentences"]),
        "positions": (ids(length), ["length"]),
        "padding": (torch.zeros(sentences, length), by_piece),
    }
    decoder_inputs: dict[str, tuple[Tensor, list[str | None]]] = {
        "memory": (torch.zeros(sentences, length, network.hidden_size), by_piece),
        "slots": (ids(sentences, length), by_piece),
        "padding": (torch.zeros(sentences, length), by_piece),
        "state": (torch.zeros(earlier, network.bridge.out_features), ["earlier"]),
        "coverage": (torch.zeros(earlier, length), ["earlier", "length"]),
        "sentences": (ids(rows), ["rows"]),
        "parents": (ids(rows), ["rows"]),
        "previous": (ids(rows), ["rows"]),
        "k": (torch.tensor([3]), []),
    }
    return {
        "encoder": _export(EncoderGraph(network), encoder_inputs, list(Encoding._fields)),
        "decoder": _export(
            DecoderGraph(network), decoder_inputs, ["next_state", "next_coverage", "choices"]
        ),
    }

"""Writes the best weights of the run folder given as the argument to its `int8/` and `float/`."""

import logging
import sys
import warnings
from pathlib import Path

import onnx
import torch
from onnx.external_data_helper import set_external_data

from graphs import export_graphs
from job import read_job
from network import Network
from quantize import Quantizer

WEIGHTS_FILE = "weights.bin"
MIN_EXTERNAL_BYTES = 1024
HAS_INTEGER_KERNELS = {"wasm": True, "webgpu": False}


def save_sharing_weights(models: dict[str, onnx.ModelProto], folder: Path) -> None:
    """Saves the graphs with one weights file, in which equal tensors stand once."""
    folder.mkdir(exist_ok=True)
    offsets: dict[bytes, int] = {}
    with (folder / WEIGHTS_FILE).open("wb") as weights:
        for name, model in models.items():
            slim = onnx.ModelProto()
            slim.CopyFrom(model)
            for tensor in slim.graph.initializer:
                data = tensor.raw_data
                if len(data) < MIN_EXTERNAL_BYTES:
                    continue
                if data not in offsets:
                    offsets[data] = weights.tell()
                    weights.write(data + bytes(-len(data) % 16))
                set_external_data(tensor, WEIGHTS_FILE, offsets[data], len(data))
                tensor.ClearField("raw_data")
            (folder / f"{name}.onnx").write_bytes(slim.SerializeToString())


def export(network: Network, run: Path) -> None:
    floats, integers = {}, {}
    for part, graph in export_graphs(network).items():
        for backend, integer_kernels in HAS_INTEGER_KERNELS.items():
            floats[f"{part}-{backend}"] = graph
            integers[f"{part}-{backend}"] = Quantizer(graph, integer_kernels).quantized()
    save_sharing_weights(floats, run / "float")
    save_sharing_weights(integers, run / "int8")


def main(run: Path) -> None:
    # The exporter warns about its own internals and about packages that we do not use.
    logging.disable(logging.WARNING)
    warnings.simplefilter("ignore")
    network = Network(read_job(run)["network"])
    network.load_state_dict(torch.load(run / "best.pt", map_location="cpu"))
    export(network, run)


if __name__ == "__main__":
    main(Path(sys.argv[1]))

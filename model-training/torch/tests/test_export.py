"""PyTorch runs each sentence alone; ONNX runs them padded together, with beams reordered."""

import numpy as np
import onnxruntime
import pytest
import torch

from encoder import unpadded
from export import export
from network import Network

SENTENCES = [[5, 90, 7, 90, 110, 3], [8, 100, 9], [4, 4, 80, 6]]
# The sentence, parent row and previous slot of each row, for three steps.
STEPS = [
    [(0, 0, 0), (2, 2, 0), (1, 1, 0)],
    [(1, 2, 11), (0, 0, 12), (0, 0, 13), (2, 1, 14)],
    [(0, 2, 15), (0, 1, 16), (1, 0, 17)],
]
K = 6


def slots_of(pieces, shortlist):
    return [piece if piece < shortlist else shortlist + pieces.index(piece) for piece in pieces]


@pytest.fixture(scope="module")
def exported(settings, tmp_path_factory):
    torch.manual_seed(1)
    network = Network(settings).eval()
    torch.nn.init.normal_(network.coverage_weight)
    run = tmp_path_factory.mktemp("run")
    export(network, run)
    return network, run


@torch.no_grad()
def run_torch(network):
    shortlist = len(network.shortlist_bias)
    encodings = [network.encode(unpadded(torch.tensor([pieces]))) for pieces in SENTENCES]
    rows = [(encoding.state, torch.zeros(encoding.memory.shape[:2])) for encoding in encodings]
    results = []
    for beams in STEPS:
        earlier, rows = rows, []
        for sentence, parent, previous in beams:
            state, coverage = earlier[parent]
            embedded = network.embedding(torch.tensor([previous]))
            step = network.step(embedded, state, encodings[sentence].memory, coverage, 0)
            written = network.shortlist_logits(step.features).softmax(1)
            slots = torch.tensor([slots_of(SENTENCES[sentence], shortlist)])
            chances = network.slot_probabilities(written, step.features, step.attention, slots)
            rows.append((step.state, coverage + step.attention))
            results.append(chances[0].numpy())
    judged = torch.cat([torch.cat([one.vector, one.probes], 1) for one in encodings]).numpy()
    return [encoding.worth.sigmoid().item() for encoding in encodings], judged, results


def run_onnx(folder, backend, shortlist):
    def ids(values):
        return np.array(values, np.int32)

    def padded(rows, filler):
        return [row + [filler] * (len(SENTENCES[0]) - len(row)) for row in rows]

    options = onnxruntime.SessionOptions()
    # Without this, x86 processors that lack VNNI overflow in integer products; WASM does not.
    options.add_session_config_entry("session.x64quantprecision", "1")
    encoder, decoder = (
        onnxruntime.InferenceSession(folder / f"{part}-{backend}.onnx", options)
        for part in ("encoder", "decoder")
    )
    padding = np.array(padded([[0] * len(pieces) for pieces in SENTENCES], -1e4), np.float32)
    source = {
        "pieces": ids(padded(SENTENCES, 0)),
        "lengths": ids([len(pieces) for pieces in SENTENCES]),
        "positions": ids(range(len(SENTENCES[0]))),
        "padding": padding,
    }
    memory, state, worth, vector, probes = encoder.run(None, source)
    slots = ids(padded([slots_of(pieces, shortlist) for pieces in SENTENCES], 0))
    fixed = {"memory": memory, "slots": slots, "padding": padding, "k": np.array([K])}
    coverage, results = np.zeros_like(padding), []
    for beams in STEPS:
        rows = dict(zip(("sentences", "parents", "previous"), ids(beams).T.copy(), strict=True))
        inputs = {**fixed, **rows, "state": state, "coverage": coverage}
        state, coverage, choices = decoder.run(None, inputs)
        results += list(choices)
    return worth, np.concatenate([vector, probes], 1), results


@pytest.mark.parametrize(
    ("precision", "backend", "tolerance"),
    [("float", "wasm", 1e-4), ("int8", "wasm", 0.03), ("int8", "webgpu", 0.03)],
)
def test_onnx_gives_what_pytorch_gives(exported, precision, backend, tolerance):
    network, run = exported
    wanted_worth, wanted_judged, wanted_rows = run_torch(network)
    worth, judged, rows = run_onnx(run / precision, backend, len(network.shortlist_bias))

    np.testing.assert_allclose(worth, wanted_worth, rtol=tolerance)
    np.testing.assert_allclose(judged, wanted_judged, atol=4 * tolerance)
    for row, chances in zip(rows, wanted_rows, strict=True):
        best, best_slots = row[:K], row[K : 2 * K].astype(int)
        np.testing.assert_allclose(best, np.sort(chances)[::-1][:K], rtol=tolerance)
        np.testing.assert_allclose(best, chances[best_slots], rtol=tolerance)


def test_int8_is_well_under_half_the_size(exported):
    _, run = exported
    sizes = {name: (run / name / "weights.bin").stat().st_size for name in ("float", "int8")}
    assert sizes["int8"] < 0.35 * sizes["float"]


def test_graphs_name_no_source_files(exported):
    _, run = exported
    graphs = list(run.glob("*/*.onnx"))
    assert len(graphs) == 8
    assert not any(b".py" in graph.read_bytes() for graph in graphs)

import json
import random

import pytest
import torch

import pretrained

VOCABULARY, SHORTLIST, HIDDEN = 120, 70, 64

# On a busy machine, threads that wait for each other make small models many times slower.
torch.set_num_threads(1)


def random_bert(layers):
    """Weights with MiniLM's names, so that no test downloads the real ones."""
    torch.manual_seed(0)
    tables = {"word": VOCABULARY, "position": 32, "token_type": 2}
    weights = {
        f"embeddings.{name}_embeddings.weight": torch.randn(rows, HIDDEN)
        for name, rows in tables.items()
    }
    shapes = {"embeddings.LayerNorm": (HIDDEN,)}
    for index in range(layers):
        layer = f"encoder.layer.{index}"
        for part in ("self.query", "self.key", "self.value", "output.dense"):
            shapes[f"{layer}.attention.{part}"] = (HIDDEN, HIDDEN)
        shapes[f"{layer}.intermediate.dense"] = (2 * HIDDEN, HIDDEN)
        shapes[f"{layer}.output.dense"] = (HIDDEN, 2 * HIDDEN)
        for part in ("attention.output", "output"):
            shapes[f"{layer}.{part}.LayerNorm"] = (HIDDEN,)
    for name, shape in shapes.items():
        weights[f"{name}.weight"] = torch.randn(shape) / 10 + (len(shape) == 1)
        weights[f"{name}.bias"] = torch.randn(shape[0]) / 10
    return weights


def network_settings(encoder):
    return {
        "encoder": encoder,
        "pretrained": "random" if encoder == "minilm" else None,
        "embeddingSize": 64,
        "hiddenSize": HIDDEN,
        "encoderLayers": 2,
        "decoderLayers": 2,
        "dropout": 0.1,
        "vocabularySize": VOCABULARY,
        "shortlist": list(range(SHORTLIST)),
    }


@pytest.fixture(scope="module", params=["bilstm", "minilm"])
def settings(request):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pretrained, "hf_hub_download", lambda *_: None)
        patch.setattr(pretrained, "load_file", lambda _: random_bert(layers=2))
        yield network_settings(request.param)


@pytest.fixture
def make_run(tmp_path):
    def example(chooser):
        pieces = chooser.choices(range(SHORTLIST), k=chooser.randint(3, 5))
        asked = pieces[: chooser.randint(0, 3)]
        previous, targets = ([0, *asked], [*asked, 0]) if asked else ([], [])
        return {
            "pieces": pieces,
            "slots": pieces,
            "previous": previous,
            "targets": targets,
            "worth": int(bool(asked)),
            "pairs": [{"pieces": asked, "answers": 1, "stance": 1, "chance": 0.5}] if asked else [],
        }

    def make(name):
        run = tmp_path / name
        run.mkdir()
        training = {
            "seed": 3,
            "epochs": 2,
            "batchSize": 8,
            "learningRate": 0.01,
            "weightDecay": 0.1,
            "labelSmoothing": 0.05,
            "coverageWeight": 0.1,
        }
        job = {"network": network_settings("bilstm"), "training": training, "parent": None}
        (run / "job.json").write_text(json.dumps(job))
        chooser = random.Random(0)
        for split in ("train", "dev"):
            lines = [json.dumps(example(chooser)) for _ in range(40)]
            (run / f"{split}.jsonl").write_text("\n".join(lines))
        return run

    return make

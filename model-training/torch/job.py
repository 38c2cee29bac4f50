"""The settings of one run, as `prepare.ts` writes them."""

import json
from pathlib import Path
from typing import TypedDict


class NetworkSettings(TypedDict):
    encoder: str
    pretrained: str | None
    embeddingSize: int
    hiddenSize: int
    encoderLayers: int
    decoderLayers: int
    dropout: float
    vocabularySize: int
    shortlist: list[int]


class TrainingSettings(TypedDict):
    seed: int
    epochs: int
    batchSize: int
    learningRate: float
    weightDecay: float
    labelSmoothing: float
    coverageWeight: float


class Job(TypedDict):
    network: NetworkSettings
    training: TrainingSettings
    startWeights: str | None  # relative to the run folder


def read_job(run: Path) -> Job:
    job: Job = json.loads((run / "job.json").read_text())
    return job

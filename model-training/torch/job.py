"""The settings of one run, as `prepare.ts` writes them."""

import json
from pathlib import Path
from typing import NotRequired, TypedDict


class NetworkSettings(TypedDict):
    encoder: str
    pretrained: str | None
    embeddingSize: int
    hiddenSize: int
    encoderLayers: int
    feedForwardSize: NotRequired[int]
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
    answersWeight: NotRequired[float]


class Job(TypedDict):
    network: NetworkSettings
    training: TrainingSettings
    parent: str | None  # the run that this one starts from, relative to this one


def read_job(run: Path) -> Job:
    job: Job = json.loads((run / "job.json").read_text())
    return job

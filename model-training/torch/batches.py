"""Id files to tensors."""

import json
import random
from collections import defaultdict
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple, TypedDict

import torch
from torch import Tensor


class Example(TypedDict):
    pieces: list[int]
    slots: list[int]
    previous: list[int]
    targets: list[int]
    stance: int


class Batch(NamedTuple):
    """Sentences of one length, longest question first, so no step computes on padding."""

    pieces: Tensor  # [sentences, length]
    slots: Tensor  # [sentences, length]
    previous: list[Tensor]  # for each step, [sentences whose question is still going]
    targets: list[Tensor]  # like previous
    question_lengths: Tensor  # [sentences with a question]
    stances: Tensor  # [sentences with a question]


def read_examples(path: Path) -> list[Example]:
    with path.open() as lines:
        return [json.loads(line) for line in lines]


def group_by_length(examples: list[Example], size: int, seed: int) -> list[list[Example]]:
    """Shuffled groups of at most `size` equally long sentences."""
    shuffler = random.Random(seed)
    by_length: defaultdict[int, list[Example]] = defaultdict(list)
    for example in shuffler.sample(examples, len(examples)):
        by_length[len(example["pieces"])].append(example)
    groups = []
    for alike in by_length.values():
        count = -(-len(alike) // size)
        groups += [alike[first::count] for first in range(count)]
    shuffler.shuffle(groups)
    return groups


def to_batch(group: list[Example], device: torch.device) -> Batch:
    group = sorted(group, key=lambda example: -len(example["targets"]))
    asked = [example for example in group if example["targets"]]

    def ids(values: list[int] | list[list[int]]) -> Tensor:
        return torch.tensor(values, dtype=torch.long, device=device)

    def by_step(sequences: list[list[int]]) -> list[Tensor]:
        return [ids([id_ for id_ in step if id_ is not None]) for step in zip_longest(*sequences)]

    return Batch(
        pieces=ids([example["pieces"] for example in group]),
        slots=ids([example["slots"] for example in group]),
        previous=by_step([example["previous"] for example in asked]),
        targets=by_step([example["targets"] for example in asked]),
        question_lengths=ids([len(example["targets"]) for example in asked]),
        stances=ids([example["stance"] for example in asked]),
    )

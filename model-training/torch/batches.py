"""Id files to tensors."""

import json
import random
from collections import defaultdict
from itertools import groupby, zip_longest
from pathlib import Path
from typing import NamedTuple, TypedDict

import torch
from torch import Tensor


class Pair(TypedDict):
    """A question, and the judge's right verdict on it for the example's sentence."""

    pieces: list[int]
    answers: int  # -1 where only the stance is taught
    stance: int  # -1 where there is none, or it is not known
    chance: float  # of being used in an epoch, since each question costs a pass of the encoder


class Example(TypedDict):
    pieces: list[int]
    slots: list[int]
    worth: int  # -1 where it is not known
    previous: list[int]
    targets: list[int]
    pairs: list[Pair]


class Batch(NamedTuple):
    """Sentences of one length, longest question first, so no step computes on padding."""

    pieces: Tensor  # [sentences, length]
    slots: Tensor  # [sentences, length]
    previous: list[Tensor]  # for each step, [sentences whose question is still going]
    targets: list[Tensor]  # like previous
    worth: Tensor  # [sentences]
    questions: list[Tensor]  # the pairs' distinct questions; for each length, [questions, length]
    pairs: Tensor  # [pairs, 4]: a question's row, a sentence's row, answers, stance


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


def to_batch(group: list[Example], device: torch.device, seed: int) -> Batch:
    group = sorted(group, key=lambda example: -len(example["targets"]))
    asked = [example for example in group if example["targets"]]
    chooser = random.Random(seed)
    known = [(row, pair) for row, example in enumerate(group) for pair in example["pairs"]]
    drawn = {tuple(pair["pieces"]) for _, pair in known if chooser.random() < pair["chance"]}
    questions = sorted(drawn, key=len)
    pairs = [(row, pair) for row, pair in known if tuple(pair["pieces"]) in drawn]

    def ids(values: list[int] | list[list[int]]) -> Tensor:
        return torch.tensor(values, dtype=torch.long, device=device)

    def by_step(sequences: list[list[int]]) -> list[Tensor]:
        return [ids([id_ for id_ in step if id_ is not None]) for step in zip_longest(*sequences)]

    return Batch(
        pieces=ids([example["pieces"] for example in group]),
        slots=ids([example["slots"] for example in group]),
        previous=by_step([example["previous"] for example in asked]),
        targets=by_step([example["targets"] for example in asked]),
        worth=ids([example["worth"] for example in group]),
        questions=[ids([*map(list, alike)]) for _, alike in groupby(questions, key=len)],
        pairs=ids(
            [
                [questions.index(tuple(pair["pieces"])), row, pair["answers"], pair["stance"]]
                for row, pair in pairs
            ]
        ),
    )

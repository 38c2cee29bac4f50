"""Teacher-forced losses, each summed over a batch."""

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from batches import Batch
from encoder import Source
from job import TrainingSettings
from network import Network, Step


def losses(network: Network, batch: Batch) -> dict[str, Tensor]:
    sentences, length = batch.pieces.shape
    device = batch.pieces.device
    no_padding = torch.zeros(1, length, device=device)
    lengths = torch.full((sentences,), length, device=device)
    positions = torch.arange(length, device=device)
    encoding = network.encode(Source(batch.pieces, lengths, positions, no_padding))
    asked = (torch.arange(sentences, device=device) < len(batch.stances)).float()
    worth = binary_cross_entropy_with_logits(encoding.worth.float(), asked, reduction="sum")
    if not batch.targets:
        return {"worth": worth}

    going = [len(targets) for targets in batch.targets]
    state = encoding.state
    memory = network.dropout(encoding.memory[: going[0]].to(state.dtype))
    coverage = torch.zeros(going[0], length, device=device)
    steps: list[Step] = []
    overlaps: list[Tensor] = []
    for embedded in network.embedding(torch.cat(batch.previous)).to(state.dtype).split(going):
        rows = len(embedded)
        memory, coverage = memory[:rows], coverage[:rows]
        step = network.step(embedded, state[:rows], memory, coverage.to(state.dtype), no_padding)
        steps.append(step)
        overlaps.append(torch.minimum(step.attention, coverage).sum())
        state, coverage = step.state, coverage + step.attention

    # From here on a row is one piece of one question.
    features = torch.cat([step.features for step in steps])
    attention = torch.cat([step.attention for step in steps])
    slots = torch.cat([batch.slots[:rows] for rows in going])
    written = network.shortlist_logits(features).float().log_softmax(1)
    probabilities = network.slot_probabilities(written.exp(), features, attention, slots)
    chosen = probabilities.gather(1, torch.cat(batch.targets).unsqueeze(1))
    first_rows = torch.tensor([0, *going], device=device).cumsum(0)
    endings = first_rows[batch.question_lengths - 1] + torch.arange(going[0], device=device)
    stances = network.stance(features[endings]).float()
    return {
        "worth": worth,
        "question": -(chosen + 1e-9).log().sum(),
        "uniform": -written.mean(1).sum(),
        "coverage": torch.stack(overlaps).sum(),
        "stance": cross_entropy(stances, batch.stances, reduction="sum"),
    }


def objective(parts: dict[str, Tensor], settings: TrainingSettings) -> Tensor:
    weights = {
        "worth": 2.0,
        "stance": 2.0,
        "question": 1 - settings["labelSmoothing"],
        "uniform": settings["labelSmoothing"],
        "coverage": settings["coverageWeight"],
    }
    return torch.stack([weights[name] * part for name, part in parts.items()]).sum()

"""Teacher-forced losses, each summed over a batch."""

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from batches import Batch
from encoder import Encoder, unpadded
from job import TrainingSettings
from judge_losses import judge_losses
from network import Encoding, Network, Step


def losses(network: Network, batch: Batch, anchor: Encoder | None = None) -> dict[str, Tensor]:
    encoding = network.encode(unpadded(batch.pieces))
    return question_losses(network, batch, encoding) | judge_losses(
        network, batch, encoding, anchor
    )


def question_losses(network: Network, batch: Batch, encoding: Encoding) -> dict[str, Tensor]:
    length, device = batch.pieces.shape[1], batch.pieces.device
    no_padding = torch.zeros(1, length, device=device)
    worth = binary_cross_entropy_with_logits(
        encoding.worth.float(), (batch.worth > 0).float(), batch.worth >= 0, reduction="sum"
    )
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
    return {
        "worth": worth,
        "question": -(chosen + 1e-9).log().sum(),
        "uniform": -written.mean(1).sum(),
        "coverage": torch.stack(overlaps).sum(),
    }


def objective(parts: dict[str, Tensor], settings: TrainingSettings) -> Tensor:
    weights = {
        "worth": 1.5,
        "ranking": 0.5,
        "answers": settings.get("answersWeight", 2.0),
        "stance": 3.0,
        "drift": 8.0,
        "question": 1 - settings["labelSmoothing"],
        "uniform": settings["labelSmoothing"],
        "coverage": settings["coverageWeight"],
    }
    return torch.stack([weights[name] * part for name, part in parts.items()]).sum()

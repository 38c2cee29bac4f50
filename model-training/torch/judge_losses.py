"""The judge's losses, each summed over a batch."""

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from batches import Batch
from encoder import Encoder, unpadded
from judge import ANSWERS, MIXED, POLARITY, SIMILARITY, mean_of_pieces, unit
from network import Encoding, Network

RANKING_SHARPNESS = 20.0
# An unlabelled pair mostly does not answer, but a few do, so together they weigh little.
UNLABELLED_PAIRS_PER_QUESTION = 1.5


def judge_losses(
    network: Network, batch: Batch, sentences: Encoding, anchor: Encoder | None
) -> dict[str, Tensor]:
    """`anchor` is the encoder as it was pretrained, whose sense of topic ours is kept near."""
    if not batch.questions:
        return {}
    questions = [network.encode(unpadded(pieces)) for pieces in batch.questions]
    probes = torch.cat([encoding.probes for encoding in questions])
    with torch.autocast(probes.device.type, enabled=False):
        # [questions, probe, sentences]
        scores = probes.view(len(probes), 4, -1) @ sentences.vector.T

    asked, told, answers, stances = batch.pairs.T
    wanted = torch.zeros_like(scores[:, ANSWERS])
    wanted[asked, told] = (answers > 0).float()
    weights = torch.full_like(wanted, UNLABELLED_PAIRS_PER_QUESTION / wanted.shape[1])
    weights[asked, told] = (answers >= 0).float()
    ranks = (scores[:, SIMILARITY] * RANKING_SHARPNESS).log_softmax(1)
    polarity, mixed = scores[asked, POLARITY, told], scores[asked, MIXED, told]
    stance_logits = torch.stack([polarity, -polarity, mixed], 1)
    parts = {
        "ranking": -((ranks * wanted).sum(1) / wanted.sum(1).clamp(min=1)).sum(),
        "answers": binary_cross_entropy_with_logits(
            scores[:, ANSWERS], wanted, weights, reduction="sum"
        ),
        "stance": cross_entropy(stance_logits, stances, ignore_index=-1, reduction="sum"),
    }
    if anchor:
        with torch.no_grad():
            sources = [unpadded(pieces) for pieces in (batch.pieces, *batch.questions)]
            means = [mean_of_pieces(anchor(source)[0], source.padding) for source in sources]
        kept = unit(torch.cat(means).float())
        topics = torch.cat([encoding.vector for encoding in (sentences, *questions)])
        parts["drift"] = (1 - (topics[:, : kept.shape[1]] * kept).sum(1)).sum()
    return parts

"""Whether a sentence answers a question, and which way, as products of two vectors.

Each side is encoded once, so a product's thousands of pairs cost only dot products.
"""

import torch
from torch import Tensor, nn

DETAIL_SIZE = 256
# A question's probes, in the order that `extension/model/judge.ts` reads them.
SIMILARITY, ANSWERS, POLARITY, MIXED = range(4)
ANSWERS_PER_SIMILARITY = 12.0


def mean_of_pieces(memory: Tensor, padding: Tensor) -> Tensor:
    return torch.bmm(padding.softmax(1).unsqueeze(1), memory).squeeze(1)


def unit(vectors: Tensor) -> Tensor:
    return vectors / (vectors * vectors).sum(1, keepdim=True).sqrt()


class JudgeHead(nn.Module):
    """A sentence's vector is its topic, then its details, each between -1 and 1."""

    def __init__(self, hidden: int) -> None:
        super().__init__()
        self.topic = nn.Linear(hidden, hidden, bias=False)
        self.cues = nn.Linear(hidden, hidden)
        self.details = nn.Linear(2 * hidden, DETAIL_SIZE)
        self.probes = nn.Linear(2 * hidden, 3 * DETAIL_SIZE)
        nn.init.eye_(self.topic.weight)

    def forward(self, memory: Tensor, padding: Tensor) -> tuple[Tensor, Tensor]:
        """Each text as a sentence [texts, size] and as a question [texts, 4 * size]."""
        mean = mean_of_pieces(memory, padding)
        # The maximum keeps a cue of one clause, which the mean of a long sentence would drown.
        cues = (nn.functional.gelu(self.cues(memory)) + padding.unsqueeze(2)).amax(1)
        features = torch.cat([mean, cues], 1)
        topic = unit(self.topic(mean).float())
        vector = torch.cat([topic, self.details(features).float().tanh()], 1)

        scaled = self.probes(features).float() * DETAIL_SIZE**-0.5
        answers, polarity, mixed = scaled.split(DETAIL_SIZE, 1)
        # Products, since making zeros of a run-time shape would leave the GPU.
        no_topic, no_details = topic * 0, answers * 0
        probes = [
            *(topic, no_details),
            *(topic * ANSWERS_PER_SIMILARITY, answers),
            *(no_topic, polarity),
            *(no_topic, mixed),
        ]
        return vector, torch.cat(probes, 1)

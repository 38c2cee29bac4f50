"""Piece embeddings."""

import torch
from torch import Tensor, nn

from job import NetworkSettings
from pretrained import WORD_VECTORS, pretrained_weights


class Embedding(nn.Module):
    """Fixed base vectors through a learned projection, plus a learned correction for each piece.

    The projection moves all pieces together, so one that training never met stays beside its
    neighbours that it did meet.
    """

    base: Tensor

    def __init__(self, settings: NetworkSettings, pieces: list[int]) -> None:
        super().__init__()
        size, name = settings["embeddingSize"], settings["pretrained"]
        if name:
            base = pretrained_weights(name)[WORD_VECTORS][pieces]
        else:
            base = torch.randn(len(pieces), size)
        self.register_buffer("base", nn.functional.layer_norm(base - base.mean(0), base.shape[1:]))
        self.projection = nn.Linear(base.shape[1], size, bias=False)
        self.correction = nn.Embedding(len(pieces), size)
        nn.init.orthogonal_(self.projection.weight, gain=0.5)
        nn.init.zeros_(self.correction.weight)

    def table(self) -> Tensor:
        vectors: Tensor = self.projection(self.base) + self.correction.weight
        return vectors

    def forward(self, rows: Tensor) -> Tensor:
        if torch.onnx.is_in_onnx_export():
            return nn.functional.embedding(rows, self.table())  # folds into one constant
        vectors: Tensor = self.projection(self.base[rows]) + self.correction(rows)
        return vectors

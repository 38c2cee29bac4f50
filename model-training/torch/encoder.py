"""What every encoder shares."""

from typing import NamedTuple

import torch
from torch import Tensor, nn


class Source(NamedTuple):
    """Positions and padding are given, because a graph that derived them would leave the GPU."""

    pieces: Tensor  # [sentences, length]
    lengths: Tensor  # [sentences]
    positions: Tensor  # [length], counting from 0
    padding: Tensor  # [sentences, length], 0 on a piece and very negative past the end


def unpadded(pieces: Tensor) -> Source:
    sentences, length = pieces.shape
    lengths = torch.full((sentences,), length, device=pieces.device)
    positions = torch.arange(length, device=pieces.device)
    return Source(pieces, lengths, positions, torch.zeros(sentences, length, device=pieces.device))


class Encoder(nn.Module):
    """Maps a Source to a memory [sentences, length, hidden] and a summary [sentences, hidden]."""

    is_pretrained = False


def reshape_after(kept: int, tensor: Tensor, *sizes: int) -> Tensor:
    """Reshapes all but the first `kept` axes, without the shape arithmetic that WebGPU lacks."""
    shape = (*tensor.shape[:kept], *sizes)
    if not torch.onnx.is_in_onnx_export():
        return tensor.reshape(shape)
    target = torch.tensor([0] * kept + list(sizes))
    return torch.onnx.ops.symbolic("Reshape", [tensor, target], dtype=tensor.dtype, shape=shape)

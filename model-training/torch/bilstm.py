"""The bidirectional LSTM encoder."""

import torch
from torch import Tensor, nn

from embedding import Embedding
from encoder import Encoder, Source, reshape_after
from job import NetworkSettings


class BiLstm(Encoder):
    def __init__(self, settings: NetworkSettings) -> None:
        super().__init__()
        self.size = settings["hiddenSize"]
        inputs = [settings["embeddingSize"]] + [self.size] * (settings["encoderLayers"] - 1)
        self.embedding = Embedding(settings, list(range(settings["vocabularySize"])))
        self.layers = nn.ModuleList(
            nn.LSTM(size, self.size // 2, bidirectional=True) for size in inputs
        )
        self.dropout = nn.Dropout(settings["dropout"])

    def forward(self, source: Source) -> tuple[Tensor, Tensor]:
        states = self.embedding(source.pieces).transpose(0, 1)  # [length, sentences, size]
        for layer in self.layers:
            assert isinstance(layer, nn.LSTM)
            if torch.onnx.is_in_onnx_export():
                states, final = _onnx_lstm(layer, states, source.lengths)
            else:
                # PyTorch only ever sees unpadded batches.
                states, (final, _) = layer(self.dropout(states))
        return states.transpose(0, 1), reshape_after(1, final.transpose(0, 1), self.size)


def _onnx_lstm(layer: nn.LSTM, inputs: Tensor, lengths: Tensor) -> tuple[Tensor, Tensor]:
    """One LSTM node that is told the lengths, so that padding changes no result."""
    size = layer.hidden_size

    def both_directions(name: str) -> Tensor:
        stacked = torch.stack([getattr(layer, f"{name}_l0{end}") for end in ("", "_reverse")])
        enter, forget, cell, leave = (stacked[:, at * size : (at + 1) * size] for at in range(4))
        return torch.cat([enter, leave, forget, cell], dim=1)  # ONNX's order of gates

    biases = torch.cat([both_directions("bias_ih"), both_directions("bias_hh")], dim=1)
    length, sentences, _ = inputs.shape
    states, final = torch.onnx.ops.symbolic_multi_out(
        "LSTM",
        [inputs, both_directions("weight_ih"), both_directions("weight_hh"), biases, lengths],
        {"direction": "bidirectional", "hidden_size": size},
        dtypes=[inputs.dtype] * 2,
        shapes=[(length, 2, sentences, size), (2, sentences, size)],
    )
    return reshape_after(2, states.transpose(1, 2), 2 * size), final

"""The question generator of Chali & Baghaee (2018), with a copy gate and the judge."""

from collections.abc import Callable
from typing import NamedTuple

import torch
from torch import Tensor, nn

from bilstm import BiLstm
from embedding import Embedding
from encoder import Encoder, Source
from job import NetworkSettings
from judge import JudgeHead
from minilm import MiniLm

ENCODERS: dict[str, Callable[[NetworkSettings], Encoder]] = {"bilstm": BiLstm, "minilm": MiniLm}


class Encoding(NamedTuple):
    memory: Tensor  # [sentences, length, hidden]
    state: Tensor  # [sentences, state], the decoder's first
    worth: Tensor  # [sentences], the logit of "worth a question"
    vector: Tensor  # [sentences, size], for the judge
    probes: Tensor  # [sentences, 4 * size], for the judge, of a text that is a question


class Step(NamedTuple):
    state: Tensor  # [rows, state]: the output, then each layer's hidden and cell vectors
    attention: Tensor  # [rows, length]
    features: Tensor  # [rows, 2 * hidden]: the output and the context


class DecoderLayer(nn.Module):
    """An LSTM cell as one matrix product, which is what int8 kernels run fastest."""

    def __init__(self, inputs: int, hidden: int) -> None:
        super().__init__()
        self.size = hidden
        self.gates = nn.Linear(inputs + hidden, 4 * hidden)

    def forward(self, inputs: Tensor, hidden: Tensor, cell: Tensor) -> tuple[Tensor, Tensor]:
        gates = self.gates(torch.cat([inputs, hidden], 1))
        enter, forget, fresh, leave = gates.split(self.size, 1)
        cell = (forget + 1).sigmoid() * cell + enter.sigmoid() * fresh.tanh()
        return leave.sigmoid() * cell.tanh(), cell


class Network(nn.Module):
    def __init__(self, settings: NetworkSettings) -> None:
        super().__init__()
        embedding, hidden = settings["embeddingSize"], settings["hiddenSize"]
        layers = settings["decoderLayers"]
        self.hidden_size = hidden
        self.dropout = nn.Dropout(settings["dropout"])
        self.embedding = Embedding(settings, settings["shortlist"])
        self.encoder = ENCODERS[settings["encoder"]](settings)
        self.bridge = nn.Linear(hidden, (1 + 2 * layers) * hidden)
        self.worth = nn.Linear(hidden, 1)
        self.layers = nn.ModuleList(
            DecoderLayer(size, hidden) for size in [embedding + hidden] + [hidden] * (layers - 1)
        )
        self.coverage_weight = nn.Parameter(torch.zeros(hidden))
        self.query = nn.Linear(hidden, hidden, bias=False)
        self.combine = nn.Linear(2 * hidden, hidden)
        self.to_embedding = nn.Linear(hidden, embedding)
        self.shortlist_bias = nn.Parameter(torch.zeros(len(settings["shortlist"])))
        self.write_gate = nn.Linear(2 * hidden, 1)
        self.judge = JudgeHead(hidden)

    def encode(self, source: Source) -> Encoding:
        memory, summary = self.encoder(source)
        summary = self.dropout(summary)
        state, worth = self.bridge(summary).tanh(), self.worth(summary).squeeze(1)
        return Encoding(memory, state, worth, *self.judge(memory, source.padding))

    def step(
        self, embedded: Tensor, state: Tensor, memory: Tensor, coverage: Tensor, padding: Tensor
    ) -> Step:
        """Reads the previous piece. `padding` is added to the attention scores."""
        output, *recurrent = torch.split(state, self.hidden_size, 1)
        hidden = torch.cat([self.dropout(embedded), output], 1)  # input feeding
        carried: list[Tensor] = []
        for layer, old_hidden, cell in zip(
            self.layers, recurrent[::2], recurrent[1::2], strict=True
        ):
            hidden, cell = layer(hidden, old_hidden, cell)
            carried += [hidden, cell]
        # [rows, length, hidden]
        covered = (memory + coverage.unsqueeze(2) * self.coverage_weight.to(memory.dtype)).tanh()
        scores = torch.bmm(covered, self.query(hidden).unsqueeze(2)).squeeze(2)
        attention = (scores + padding).softmax(1)  # [rows, length]
        context = torch.bmm(attention.unsqueeze(1), covered).squeeze(1)
        output = self.dropout(self.combine(torch.cat([context, hidden], 1)).tanh())
        return Step(torch.cat([output, *carried], 1), attention, torch.cat([output, context], 1))

    def shortlist_logits(self, features: Tensor) -> Tensor:
        output = self.to_embedding(features[:, : self.hidden_size])
        return nn.functional.linear(output, self.embedding.table(), self.shortlist_bias)

    def slot_probabilities(
        self, written: Tensor, features: Tensor, attention: Tensor, slots: Tensor
    ) -> Tensor:
        """Mixes the shortlist's probabilities with copying: [rows, shortlist + length]."""
        gate = self.write_gate(features).float().sigmoid()
        copied = (1 - gate) * attention
        # A product, since making zeros of a run-time shape would leave the GPU.
        return torch.cat([gate * written, copied * 0], 1).scatter_add(1, slots, copied)

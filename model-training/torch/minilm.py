"""The first layers of a pretrained MiniLM as the encoder."""

from torch import Tensor, nn

from encoder import Encoder, Source, reshape_after
from job import NetworkSettings
from pretrained import WORD_VECTORS, pretrained_weights

HEAD_SIZE = 32
DROPOUT = 0.1


def _loaded(module: nn.Module, weights: dict[str, Tensor], name: str) -> nn.Module:
    module.load_state_dict({part: weights[f"{name}.{part}"] for part in ("weight", "bias")})
    return module


def _norm(weights: dict[str, Tensor], name: str) -> nn.Module:
    return _loaded(nn.LayerNorm(len(weights[f"{name}.bias"]), eps=1e-12), weights, name)


def _linear(weights: dict[str, Tensor], name: str) -> nn.Module:
    outputs, inputs = weights[f"{name}.weight"].shape
    return _loaded(nn.Linear(inputs, outputs), weights, name)


class Layer(nn.Module):
    def __init__(self, weights: dict[str, Tensor], name: str) -> None:
        super().__init__()
        self.projections = nn.ModuleList(
            _linear(weights, f"{name}.attention.self.{part}") for part in ("query", "key", "value")
        )
        self.merge = _linear(weights, f"{name}.attention.output.dense")
        self.attention_norm = _norm(weights, f"{name}.attention.output.LayerNorm")
        self.expand = _linear(weights, f"{name}.intermediate.dense")
        self.contract = _linear(weights, f"{name}.output.dense")
        self.output_norm = _norm(weights, f"{name}.output.LayerNorm")
        self.dropout = nn.Dropout(DROPOUT)

    def forward(self, states: Tensor, padding: Tensor) -> Tensor:
        size = states.shape[2]
        query, key, value = (  # [sentences, length, heads, head]
            reshape_after(2, projection(states), size // HEAD_SIZE, HEAD_SIZE)
            for projection in self.projections
        )
        scores = query.transpose(1, 2) @ key.permute(0, 2, 3, 1) * HEAD_SIZE**-0.5 + padding
        mixed = (scores.softmax(3) @ value.transpose(1, 2)).transpose(1, 2)
        attended = self.merge(reshape_after(2, mixed, size))
        states = self.attention_norm(states + self.dropout(attended))
        fed = self.contract(nn.functional.gelu(self.expand(states)))
        result: Tensor = self.output_norm(states + self.dropout(fed))
        return result


class MiniLm(Encoder):
    is_pretrained = True
    word_vectors: Tensor
    position_vectors: Tensor

    def __init__(self, settings: NetworkSettings) -> None:
        super().__init__()
        if not settings["pretrained"]:
            raise ValueError('the "minilm" encoder needs a "pretrained" model')
        weights = pretrained_weights(settings["pretrained"])
        first_segment = weights["embeddings.token_type_embeddings.weight"][0]
        positions = weights["embeddings.position_embeddings.weight"] + first_segment
        self.register_buffer("word_vectors", weights[WORD_VECTORS])
        self.register_buffer("position_vectors", positions)
        self.norm = _norm(weights, "embeddings.LayerNorm")
        self.layers = nn.ModuleList(
            Layer(weights, f"encoder.layer.{index}") for index in range(settings["encoderLayers"])
        )

    def forward(self, source: Source) -> tuple[Tensor, Tensor]:
        words = nn.functional.embedding(source.pieces, self.word_vectors)
        states = self.norm(words + nn.functional.embedding(source.positions, self.position_vectors))
        padding = source.padding.unsqueeze(1).unsqueeze(1)
        for layer in self.layers:
            states = layer(states, padding)
        return states, states[:, 0]

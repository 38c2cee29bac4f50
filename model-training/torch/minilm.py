"""The first layers of a pretrained MiniLM as the encoder."""

from torch import Tensor, nn

from encoder import Encoder, Source, reshape_after
from job import NetworkSettings
from pretrained import WORD_VECTORS, pretrained_weights

HEAD_SIZE = 32
DROPOUT = 0.1


def _norm(weights: dict[str, Tensor], name: str) -> nn.Module:
    norm = nn.LayerNorm(len(weights[f"{name}.bias"]), eps=1e-12)
    norm.load_state_dict({part: weights[f"{name}.{part}"] for part in ("weight", "bias")})
    return norm


def linear_of(weight: Tensor, bias: Tensor) -> nn.Linear:
    linear = nn.Linear(weight.shape[1], weight.shape[0], device=weight.device)
    linear.load_state_dict({"weight": weight, "bias": bias})
    return linear


def _linear(weights: dict[str, Tensor], name: str) -> nn.Linear:
    return linear_of(weights[f"{name}.weight"], weights[f"{name}.bias"])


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

    def keep_units(self, units: Tensor | slice) -> None:
        """Drops the feed-forward layer's other units."""
        self.expand = linear_of(self.expand.weight[units], self.expand.bias[units])
        self.contract = linear_of(self.contract.weight[:, units], self.contract.bias)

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
        # On WASM the exact GELU takes twice as long.
        fed = self.contract(nn.functional.gelu(self.expand(states), approximate="tanh"))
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
        layers = [Layer(weights, f"encoder.layer.{at}") for at in range(settings["encoderLayers"])]
        for layer in layers:
            layer.keep_units(slice(settings.get("feedForwardSize")))
        self.layers = nn.ModuleList(layers)

    def forward(self, source: Source) -> tuple[Tensor, Tensor]:
        words = nn.functional.embedding(source.pieces, self.word_vectors)
        states = self.norm(words + nn.functional.embedding(source.positions, self.position_vectors))
        padding = source.padding.unsqueeze(1).unsqueeze(1)
        for layer in self.layers:
            states = layer(states, padding)
        return states, states[:, 0]

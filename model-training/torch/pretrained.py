"""Published BERT-style weights."""

from functools import cache

from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import Tensor

WORD_VECTORS = "embeddings.word_embeddings.weight"


@cache
def pretrained_weights(name: str) -> dict[str, Tensor]:
    return load_file(hf_hub_download(name, "model.safetensors"))

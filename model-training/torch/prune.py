"""Narrows MiniLM's feed-forward layers, which are two thirds of the encoder's work."""

from collections.abc import Iterable

import torch
from torch import Tensor, nn

from encoder import Source
from minilm import Layer, MiniLm, linear_of

DAMPING = 1e-3


def narrow(layer: Layer, products: Tensor, size: int) -> None:
    """Removes the unit that is missed least, lets the others make up for it, and so on.

    This is Optimal Brain Surgeon (Hassibi & Stork 1992), a column at a time. `products` is the sum
    of the outer products of the units' activations, with a constant 1 for the bias.
    """
    weights = torch.cat([layer.contract.weight, layer.contract.bias.unsqueeze(1)], 1).double()
    damping = DAMPING * products.diag().mean() * torch.eye(len(products), device=products.device)
    inverse = torch.linalg.inv((products + damping).double())
    kept = torch.ones(len(products) - 1, dtype=torch.bool, device=products.device)
    for _ in range(len(kept) - size):
        costs = (weights.square().sum(0) / inverse.diag())[:-1]
        unit = int(costs.masked_fill(~kept, torch.inf).argmin())
        shares = inverse[unit] / inverse[unit, unit]
        weights.addr_(weights[:, unit].clone(), shares, alpha=-1)
        inverse.addr_(inverse[:, unit].clone(), shares, alpha=-1)
        kept[unit] = False
    layer.contract = linear_of(weights[:, :-1], weights[:, -1])
    layer.keep_units(kept)


@torch.no_grad()
def prune(encoder: MiniLm, sources: Iterable[Source], size: int) -> None:
    layers = [layer for layer in encoder.layers if isinstance(layer, Layer)]
    products: dict[nn.Module, Tensor] = {}

    def record(contract: nn.Module, inputs: tuple[Tensor]) -> None:
        rows = nn.functional.pad(inputs[0].flatten(0, 1), (0, 1), value=1)
        products[contract] = products.get(contract, 0) + rows.T @ rows

    for layer in layers:
        layer.contract.register_forward_pre_hook(record)
    encoder.eval()
    for source in sources:
        encoder(source)
    for layer in layers:
        narrow(layer, products[layer.contract], size)

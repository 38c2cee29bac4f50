import torch
from conftest import HIDDEN, random_bert

from minilm import Layer
from prune import narrow


@torch.no_grad()
def test_units_that_repeat_others_go_and_nothing_changes():
    layer = Layer(random_bert(layers=1), "encoder.layer.0")
    for part in (layer.expand.weight, layer.expand.bias):
        part[HIDDEN:] = part[:HIDDEN]
    states = torch.randn(2000, HIDDEN)

    def feed_forward():
        return layer.contract(torch.nn.functional.gelu(layer.expand(states)))

    before = feed_forward()
    rows = torch.nn.functional.pad(torch.nn.functional.gelu(layer.expand(states)), (0, 1), value=1)
    narrow(layer, rows.T @ rows, HIDDEN)

    assert layer.expand.out_features == layer.contract.in_features == HIDDEN
    torch.testing.assert_close(feed_forward(), before, atol=0.02, rtol=0)

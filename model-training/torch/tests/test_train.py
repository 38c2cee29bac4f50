import pytest
import torch

import train
from train import Trainer


def test_a_resumed_run_equals_an_uninterrupted_one(make_run, monkeypatch):
    monkeypatch.setattr(train, "STEPS_BETWEEN_CHECKPOINTS", 4)
    whole = Trainer(make_run("whole"))
    whole.train()

    run = make_run("interrupted")
    interrupted = Trainer(run)
    learn = interrupted.learn

    def learn_until_stopped(*args, **kwargs):
        if interrupted.steps_done == 10:
            raise KeyboardInterrupt
        return learn(*args, **kwargs)

    interrupted.learn = learn_until_stopped
    with pytest.raises(KeyboardInterrupt):
        interrupted.train()
    resumed = Trainer(run)
    assert resumed.steps_done == 8
    resumed.train()

    assert resumed.history == whole.history
    torch.testing.assert_close(resumed.network.state_dict(), whole.network.state_dict())

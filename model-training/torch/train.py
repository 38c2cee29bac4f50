"""Trains the run folder given as the argument, going on from its checkpoint if it has one."""

import json
import sys
from collections import defaultdict
from pathlib import Path

import torch
from torch.optim import AdamW, Muon, Optimizer
from tqdm import tqdm

from batches import Example, group_by_length, read_examples, to_batch
from encoder import unpadded
from job import TrainingSettings, read_job
from losses import losses, objective
from minilm import MiniLm
from network import Network
from precision import fast_precision, training_device
from prune import prune

PRUNING_BATCH_SIZE, PRUNING_BATCHES = 16, 150
STEPS_BETWEEN_CHECKPOINTS = 200
STEPS_BETWEEN_ANCHORS = 3
WARM_UP_SHARE = 0.03
PRETRAINED_RATE_SHARE = 0.1


def make_optimizers(network: Network, settings: TrainingSettings) -> list[Optimizer]:
    """Muon for new hidden matrices, since it needs fewer epochs, and AdamW for the rest."""
    pretrained: list[torch.Tensor] = []
    matrices: list[torch.Tensor] = []
    rest: list[torch.Tensor] = []
    for name, weights in network.named_parameters():
        if name.startswith("encoder.") and network.encoder.is_pretrained:
            pretrained.append(weights)
        elif weights.ndim == 2 and min(weights.shape) > 8 and "correction" not in name:
            matrices.append(weights)
        else:
            rest.append(weights)
    rate, decay = settings["learningRate"], settings["weightDecay"]
    groups: list[dict[str, object]] = [
        {"params": rest},
        {"params": pretrained, "lr": rate * PRETRAINED_RATE_SHARE},
    ]
    optimizers: list[Optimizer] = [
        Muon(matrices, lr=rate, weight_decay=decay, adjust_lr_fn="match_rms_adamw"),
        AdamW(groups, lr=rate, weight_decay=decay, betas=(0.9, 0.98), fused=True),
    ]
    for optimizer in optimizers:
        for group in optimizer.param_groups:
            group["peak_lr"] = group["lr"]
    return optimizers


def dev_loss(parts: dict[str, float]) -> float:
    """What the best epoch is chosen by: its questions and its verdicts."""
    return sum(parts.get(name, 0) for name in ("question", "answers", "stance"))


def save(contents: object, path: Path) -> None:
    """Writes beside the target first, so that an interruption leaves the last file whole."""
    partial = path.with_suffix(".partial")
    torch.save(contents, partial)
    partial.replace(path)


class Trainer:
    def __init__(self, run: Path) -> None:
        job = read_job(run)
        self.run = run
        self.settings = job["training"]
        torch.manual_seed(self.settings["seed"])
        self.device = training_device()
        self.network = Network(job["network"]).to(self.device)
        self.anchor = None
        if self.network.encoder.is_pretrained:
            whole = job["network"].copy()
            whole.pop("feedForwardSize", None)
            self.anchor = MiniLm(whole).to(self.device).eval()
        if job["parent"] and not (run / "checkpoint.pt").exists():
            self.start_from(run / job["parent"], job["network"].get("feedForwardSize"))
        self.optimizers = make_optimizers(self.network, self.settings)
        self.steps_done = 0
        self.history: list[dict[str, float]] = []
        if (run / "checkpoint.pt").exists():
            self.resume()

    def start_from(self, parent_run: Path, feed_forward_size: int | None) -> None:
        parent = Network(read_job(parent_run)["network"]).to(self.device)
        parent.load_state_dict(torch.load(parent_run / "best.pt", map_location=self.device))
        if feed_forward_size and isinstance(parent.encoder, MiniLm):
            examples = read_examples(self.run / "train.jsonl")
            groups = group_by_length(examples, PRUNING_BATCH_SIZE, seed=0)[:PRUNING_BATCHES]
            sources = [unpadded(to_batch(group, self.device, seed=0).pieces) for group in groups]
            prune(parent.encoder, sources, feed_forward_size)
        self.network.load_state_dict(parent.state_dict())

    def resume(self) -> None:
        checkpoint = torch.load(self.run / "checkpoint.pt", map_location=self.device)
        self.network.load_state_dict(checkpoint["network"])
        for optimizer, state in zip(self.optimizers, checkpoint["optimizers"], strict=True):
            optimizer.load_state_dict(state)
        self.steps_done, self.history = checkpoint["steps_done"], checkpoint["history"]
        print(f"Resuming after step {self.steps_done}", file=sys.stderr)

    def checkpoint(self) -> None:
        contents = {
            "network": self.network.state_dict(),
            "optimizers": [optimizer.state_dict() for optimizer in self.optimizers],
            "steps_done": self.steps_done,
            "history": self.history,
        }
        save(contents, self.run / "checkpoint.pt")

    def learn(self, group: list[Example], progress: float) -> float:
        # Seeding each step makes a resumed run equal to an uninterrupted one.
        torch.manual_seed(self.settings["seed"] * 1_000_003 + self.steps_done)
        self.network.train()
        anchor = self.anchor if self.steps_done % STEPS_BETWEEN_ANCHORS == 0 else None
        with fast_precision(self.device):
            parts = losses(self.network, to_batch(group, self.device, self.steps_done), anchor)
        total = objective(parts, self.settings)
        torch.autograd.backward(total / self.settings["batchSize"])
        torch.nn.utils.clip_grad_norm_(self.network.parameters(), 5.0)
        schedule = min(progress / WARM_UP_SHARE, 1 - progress)
        for optimizer in self.optimizers:
            for parameters in optimizer.param_groups:
                parameters["lr"] = parameters["peak_lr"] * schedule
            optimizer.step()
            optimizer.zero_grad()
        self.steps_done += 1
        return total.item() / len(group)

    @torch.no_grad()
    def validate(self, dev: list[Example]) -> None:
        """Records the dev losses per sentence, and keeps the weights with the lowest."""
        self.network.eval()
        totals: defaultdict[str, float] = defaultdict(float)
        for seed, group in enumerate(group_by_length(dev, self.settings["batchSize"], seed=0)):
            for name, part in losses(self.network, to_batch(group, self.device, seed)).items():
                totals[name] += part.item() / len(dev)
        if all(dev_loss(totals) < dev_loss(earlier) for earlier in self.history):
            save(self.network.state_dict(), self.run / "best.pt")
        self.history.append(dict(totals))
        (self.run / "history.json").write_text(json.dumps(self.history))

    def train(self) -> None:
        examples = read_examples(self.run / "train.jsonl")
        dev = read_examples(self.run / "dev.jsonl")
        size, seed = self.settings["batchSize"], self.settings["seed"]
        epoch_steps = len(group_by_length(examples, size, seed))
        steps = epoch_steps * self.settings["epochs"]
        with tqdm(total=steps, initial=self.steps_done, unit="step", mininterval=2) as bar:
            while self.steps_done < steps:
                epoch, position = divmod(self.steps_done, epoch_steps)
                for group in group_by_length(examples, size, seed + epoch)[position:]:
                    loss = self.learn(group, progress=(self.steps_done + 0.5) / steps)
                    if self.steps_done % epoch_steps == 0:
                        self.validate(dev)
                    if self.steps_done % STEPS_BETWEEN_CHECKPOINTS == 0 or self.steps_done == steps:
                        self.checkpoint()
                    bar.set_postfix(epoch=epoch + 1, loss=f"{loss:.2f}", refresh=False)
                    bar.update()


if __name__ == "__main__":
    Trainer(Path(sys.argv[1])).train()

"""Has flan-t5 write questions, as published and after one epoch of fine-tuning.

The folder given as the argument holds `train.json` and `sentences.json`, from `flan-t5.ts`.
"""

import json
import random
import sys
from pathlib import Path
from typing import Any

import torch
from tqdm import tqdm
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

from precision import fast_precision, training_device

MODEL = "google/flan-t5-small"
PROMPT = "Write the question a shopper would ask that this product review answers.\nReview: "
TUNED_PROMPT = "Question for: "
BATCH_SIZE = 64
LEARNING_RATE = 1e-3
MAX_PIECES = 64
MAX_QUESTION_PIECES = 24


class Peer:
    def __init__(self) -> None:
        self.device = training_device()
        self.tokenizer: Any = AutoTokenizer.from_pretrained(MODEL)
        self.model: Any = AutoModelForSeq2SeqLM.from_pretrained(MODEL).to(self.device)

    def encode(self, texts: list[str], max_pieces: int) -> Any:
        options = {"padding": True, "truncation": True, "max_length": max_pieces}
        return self.tokenizer(texts, return_tensors="pt", **options).to(self.device)

    def batches(self, texts: list[str]) -> list[list[int]]:
        """Indexes of texts of about one length."""
        lengths = [len(ids) for ids in self.tokenizer(texts)["input_ids"]]
        order = sorted(range(len(texts)), key=lengths.__getitem__)
        return [order[first : first + BATCH_SIZE] for first in range(0, len(order), BATCH_SIZE)]

    @torch.no_grad()
    def write(self, prompt: str, sentences: list[str]) -> list[str]:
        questions = [""] * len(sentences)
        for rows in tqdm(self.batches(sentences), mininterval=5):
            inputs = self.encode([prompt + sentences[row] for row in rows], 2 * MAX_PIECES)
            with fast_precision(self.device):
                outputs = self.model.generate(**inputs, max_new_tokens=MAX_QUESTION_PIECES)
            for row, ids in zip(rows, outputs, strict=True):
                questions[row] = self.tokenizer.decode(ids, skip_special_tokens=True)
        return questions

    def tune(self, pairs: list[dict[str, str]]) -> None:
        """Dropout stays off, since no pair is seen twice."""
        batches = self.batches([pair["text"] for pair in pairs])
        random.Random(1).shuffle(batches)
        self.model.get_input_embeddings().requires_grad_(False)
        optimizer = torch.optim.AdamW(self.model.parameters(), LEARNING_RATE, fused=True)
        for step, rows in enumerate(tqdm(batches, mininterval=5)):
            progress = (step + 0.5) / len(batches)
            optimizer.param_groups[0]["lr"] = LEARNING_RATE * min(progress / 0.05, 1 - progress)
            inputs = self.encode([TUNED_PROMPT + pairs[row]["text"] for row in rows], MAX_PIECES)
            wanted = self.encode([pairs[row]["question"] for row in rows], MAX_QUESTION_PIECES)
            labels = wanted.input_ids.masked_fill(wanted.attention_mask == 0, -100)
            with fast_precision(self.device):
                loss = self.model(**inputs, labels=labels).loss
            loss.backward()
            torch.nn.utils.clip_grad_norm_(self.model.parameters(), 1.0)
            optimizer.step()
            optimizer.zero_grad()


def main(run: Path) -> None:
    peer = Peer()
    sentences = json.loads((run / "sentences.json").read_text())
    prompted = peer.write(PROMPT, sentences)
    peer.tune(json.loads((run / "train.json").read_text()))
    written = {"prompted": prompted, "fineTuned": peer.write(TUNED_PROMPT, sentences)}
    (run / "questions.json").write_text(json.dumps(written))


if __name__ == "__main__":
    main(Path(sys.argv[1]))

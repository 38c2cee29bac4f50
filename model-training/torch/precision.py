"""Where, and in which number format, to compute."""

import torch


def training_device() -> torch.device:
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def fast_precision(device: torch.device) -> torch.autocast:
    """bfloat16 on a processor that has instructions for it. Elsewhere it would be slower."""
    is_fast = device.type == "cpu" and bool(torch.cpu.get_capabilities().get("avx512_bf16"))
    return torch.autocast("cpu", torch.bfloat16, enabled=is_fast)

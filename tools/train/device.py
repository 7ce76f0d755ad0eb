"""Where the trainer's tensors are."""

import warnings
from argparse import ArgumentParser

import torch


def add_device(parser: ArgumentParser) -> None:
    found = "cuda" if torch.cuda.is_available() else "cpu"
    parser.add_argument("--device", choices=("cpu", "cuda"), default=found, help=f"here {found}")


def use(device: str) -> None:
    torch.set_default_device(device)
    torch.set_float32_matmul_precision("high" if device == "cuda" else "highest")
    # The last few rounds of a batch cannot fill a GPU, and Numba would say so at every move.
    warnings.filterwarnings("ignore", ".*Grid size")

"""What the network is asked to do better. Each loss is a mean over lessons."""

import torch
from torch import Tensor

from scout.bots.network import OUTPUTS, SPREAD
from tools.train.batch import Batch

IMPORTANCE = (1.0, 0.25, 0.25, 0.25, 0.25, 0.1)  # of each output


def forecast_loss(batch: Batch, outputs: Tensor) -> Tensor:
    """For the option that was played. It keeps the outputs true, so that the coach can use them."""
    leads = batch.of_played(batch["standing"] + outputs[:, :, :SPREAD])
    spread = batch.of_played(outputs[:, :, SPREAD])
    surprise = (batch["result"] - batch.of_played(batch["forecast"]))[:, 0].abs()
    errors = torch.column_stack([leads - batch["target"], spread - surprise])
    places = torch.arange(OUTPUTS, device=batch.device)
    taken = (places < batch["players"][:, None] - 1) | (places >= SPREAD - 1)
    counted = taken & (batch.of_played(batch["over"]) == 0)[:, None]
    return (errors * counted).square().mean(0) @ errors.new_tensor(IMPORTANCE)


def search_loss(batch: Batch, outputs: Tensor) -> Tensor:
    """For the gaps between the options. They met the same hands, so much luck cancels."""
    leads = batch["standing"][:, :, 0] + outputs[:, :, 0] * (batch["over"] == 0)
    errors = (leads - batch["searched"]) * batch.mask
    common = errors.sum(1, keepdim=True) / batch["count"][:, None]
    return ((errors - common) * batch.mask).square().sum(1).mean()

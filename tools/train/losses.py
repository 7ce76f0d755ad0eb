"""What the network is asked to do better. Each loss is a mean over lessons."""

import torch
from torch import Tensor

from scout.bots.network import OUTPUTS, SPREAD
from tools.train.arrays.rounds import TEMPERATURE
from tools.train.batch import Batch

IMPORTANCE = (1.0, 0.25, 0.25, 0.25, 0.25, 0.1)  # of each output
CLIP = 0.2  # how far one batch of play may change the chance of a move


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


def policy_loss(batch: Batch, outputs: Tensor) -> Tensor:
    """PPO, with the forecast leads as the policy's logits.

    Entropy is weighted by the temperature. At the optimum the logits then differ as the true leads
    do, so the network is still an evaluator.
    """
    leads = batch["standing"][:, :, 0] + outputs[:, :, 0] * (batch["over"] == 0)
    now, then = policy(batch, leads), policy(batch, batch["forecast"][:, :, 0])
    ratio, advantage = batch.of_played(now - then).exp(), batch["advantage"]
    gain = torch.min(ratio * advantage, ratio.clamp(1 - CLIP, 1 + CLIP) * advantage)
    entropy = -(now.exp() * now).sum(1)
    return -(gain + TEMPERATURE * entropy).mean()


def policy(batch: Batch, leads: Tensor) -> Tensor:
    """The logarithm of each option's chance of being played."""
    return (leads / TEMPERATURE).masked_fill(~batch.mask, -1e4).log_softmax(1)

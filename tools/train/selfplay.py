"""Rounds that the network plays against itself, and the decisions that it meets in them."""

from typing import NamedTuple

import torch
from torch import Tensor

from scout.bots.inputs import SLOTS
from scout.bots.shortlist import FULL
from tools.train import tastes
from tools.train.forecaster import Forecaster, Options
from tools.train.rounds import LONGEST, Rounds, of_each

KEPT = 4  # options of a decision, at most
CURIOSITY = 0.6  # points of chance in choosing all but the first, so that poor moves are met too
ALIKE = 0.7  # points off an option for each kept one of its kind, or all might be the same scout
FAR_BEHIND = 3.0  # points; such an option is not kept
TEMPERATURE = 0.25  # points: an option that is this far behind is played e times less often
BLEND = 0.7  # λ: how much of a forecast's target comes from beyond the seat's next forecast


class Decisions(NamedTuple):
    """Leads are in the order of the network's outputs."""

    positions: Tensor  # the words of `Rounds`
    tastes: Tensor  # every seat's
    steps: Tensor  # the options that were kept, best first
    there: Tensor  # which of those there are
    played: Tensor  # and which one was played
    target: Tensor  # the leads that it turned out to be worth, by TD(λ)
    surprise: Tensor  # how far the mover's lead ended from its forecast

    def some(self, which: Tensor) -> "Decisions":
        return Decisions(*(field[which] for field in self))


class _Moment(NamedTuple):
    rounds: Tensor  # the numbers of those that were still being played
    movers: Tensor
    decisions: Decisions  # whose targets are, as yet, the forecasts


def decisions(network: Forecaster, rounds: Rounds, mixed: float) -> Decisions:
    """Plays the rounds to their ends. In a `mixed` share of them, seats have tastes."""
    playing, liked = torch.arange(len(rounds)), tastes.drawn(len(rounds), mixed)
    latest, moments = rounds[playing], list[_Moment]()
    while len(rounds) and len(moments) < LONGEST:
        made = _decide(network, rounds, liked[playing])
        moments.append(_Moment(playing, rounds.mover(), made))
        rounds.advance(of_each(made.steps, made.played))
        latest.words[playing] = rounds.words
        going_on = (~rounds.over()).nonzero()[:, 0]
        rounds, playing = rounds[going_on], playing[going_on]
    _look_back(moments, latest)
    return Decisions(*map(torch.cat, zip(*(each.decisions for each in moments), strict=True)))


def _decide(network: Forecaster, rounds: Rounds, liked: Tensor) -> Decisions:
    steps, leads = network.shortlist(rounds, FULL)
    steps, appeal = _keep(
        Options(steps, leads + tastes.liking(of_each(liked, rounds.mover()), steps))
    )
    played = (appeal + TEMPERATURE * _gumbel(appeal)).argmax(1)
    forecast = network.leads(rounds, of_each(steps, played))
    surprise = torch.empty(len(rounds))
    return Decisions(
        rounds.words.clone(), liked, steps, appeal.isfinite(), played, forecast, surprise
    )


def _keep(options: Options) -> Options:
    """The best option, and a few good ones that differ from it."""
    steps, leads = options
    kinds = steps[:, :, 0] + 4 * steps[:, :, -1].short()  # the end scouted, and the cards shown
    best, place = leads.max(1)
    behind = leads - best[:, None] + CURIOSITY * _gumbel(leads)
    behind[behind < -FAR_BEHIND] = -torch.inf
    places, found = [place], [best]
    for _ in range(KEPT - 1):
        behind.scatter_(1, place[:, None], -torch.inf)
        behind -= ALIKE * (kinds == of_each(kinds, place)[:, None])
        most, place = behind.max(1)
        places.append(place)
        found.append(of_each(leads, place).where(most.isfinite(), -torch.inf))
    return Options(torch.stack([of_each(steps, at) for at in places], 1), torch.stack(found, 1))


def _gumbel(like: Tensor) -> Tensor:
    """With this noise, the greatest of some logits is a draw from their softmax."""
    return -torch.empty_like(like).exponential_().clamp_min(1e-9).log()


def _look_back(moments: list[_Moment], ends: Rounds) -> None:
    """Fills in the targets and surprises, from the last move to the first."""
    results = torch.stack([ends.leads(torch.full((len(ends),), at)) for at in range(SLOTS)], 1)
    ahead = results.clone()
    for rounds, movers, made in reversed(moments):
        forecast = made.target.clone()
        made.surprise[:] = (results[rounds, movers, 0] - forecast[:, 0]).abs()
        made.target[:] = ahead[rounds, movers]
        ahead[rounds, movers] = forecast.lerp(made.target, BLEND)

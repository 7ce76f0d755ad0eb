"""Whom a game is waiting for."""

from scout.online import cuts
from scout.online.history import History


def awaited(history: History) -> list[int]:
    """The seats whose move, flip or part in the deal is due."""
    stage = history.tip
    if not stage.keys or stage.over:
        return []
    if stage.play is None:
        return yet_to_open(history) or [_dealing(history)]
    if stage.play.flips:
        return [stage.play.public.turn]
    return [seat for seat in range(stage.players) if not history.flips(stage, seat)]


def holding_up(history: History) -> list[int]:
    """The people whose devices must act for the awaited seats."""
    return sorted({history.tip.keepers[seat] for seat in awaited(history)})


def yet_to_open(history: History) -> list[int]:
    """Two players' second deal needs to know which cards the first one used."""
    stage = history.tip
    if stage.players > 2 or not stage.done:
        return []
    played = [seat for seat in stage.people if stage.keys[seat] == stage.done[0].keys[seat]]
    return [seat for seat in played if not history.opened(stage.done[0], seat)]


def _dealing(history: History) -> int:
    stage, notes = history.tip, history.notes
    if stage.version == 1:
        return stage.old_dealer
    plan = stage.next_plan()
    to_cut = cuts.dealer_keys(notes, plan.dealer, plan.number) and not cuts.cuts(notes, plan)
    return stage.keys.index(plan.cutter if to_cut else plan.dealer)
